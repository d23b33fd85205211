//! [`Token`], the trait of a `Qi`'s pieces and styles, and its implementations.

use alloc::boxed::Box;
use alloc::string::String;

use super::error::QiError;
use super::limits::{MAX_PIECE_BYTESIZE, MAX_STYLE_BYTESIZE};
use crate::{Actor, Coordinate, Piece, Side, State, Style, StyleName};

/// What a [`Qi`](crate::Qi) can have as its pieces and styles. Your own type takes one line:
///
/// ```
/// #[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
/// enum Stone { Black, White }
///
/// impl sashite::Token for Stone {}
/// ```
pub trait Token: Clone + Ord {
    /// The length in bytes, for a type that is text of any length. `Qi` allows at most 255.
    fn text_len(&self) -> Option<usize> {
        None
    }

    /// Deserializes a token. The string types override this to refuse long text before copying it.
    #[cfg(feature = "serde")]
    #[doc(hidden)]
    fn __deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>
    where
        Self: serde::Deserialize<'de>,
    {
        Self::deserialize(deserializer)
    }
}

/// Implements `Token` for types of a fixed size, which have no length to limit.
macro_rules! impl_token_without_text {
    ($($token:ty),+) => {
        $(impl Token for $token {})+
    };
}

impl_token_without_text!(Piece, Actor, Style, StyleName, Coordinate, Side, State, char);
impl_token_without_text!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl Token for &str {
    fn text_len(&self) -> Option<usize> {
        Some(self.len())
    }
}

impl Token for String {
    fn text_len(&self) -> Option<usize> {
        Some(self.len())
    }

    #[cfg(feature = "serde")]
    fn __deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        super::bounded::deserialize_short_string(deserializer)
    }
}

impl Token for Box<str> {
    fn text_len(&self) -> Option<usize> {
        Some(self.len())
    }

    #[cfg(feature = "serde")]
    fn __deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        super::bounded::deserialize_short_string(deserializer).map(Self::from)
    }
}

/// A pair is as long as the text in it.
impl<A: Token, B: Token> Token for (A, B) {
    fn text_len(&self) -> Option<usize> {
        let Some(first) = self.0.text_len() else { return self.1.text_len() };
        let second = self.1.text_len().unwrap_or(0);
        Some(first.saturating_add(second))
    }
}

/// Refuses a piece whose text is too long. `entry` is its place in a diff, if it came from one.
#[inline]
pub(super) fn check_piece(piece: &impl Token, entry: Option<usize>) -> Result<(), QiError> {
    let limit = MAX_PIECE_BYTESIZE;
    match piece.text_len() {
        Some(bytes) if bytes > limit => Err(QiError::PieceTooLong { entry, bytes, limit }),
        _ => Ok(()),
    }
}

/// Refuses a style whose text is too long.
pub(super) fn check_styles(styles: &[impl Token; 2]) -> Result<(), QiError> {
    let limit = MAX_STYLE_BYTESIZE;
    for side in Side::ALL {
        let Some(bytes) = styles[side as usize].text_len() else { continue };
        if bytes > limit {
            return Err(QiError::StyleTooLong { side, bytes, limit });
        }
    }
    Ok(())
}
