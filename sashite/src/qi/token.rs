use alloc::boxed::Box;
use alloc::string::String;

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

    /// Lets `String` refuse long text before it copies it.
    #[cfg(feature = "serde")]
    #[doc(hidden)]
    fn __deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>
    where
        Self: serde::Deserialize<'de>,
    {
        Self::deserialize(deserializer)
    }
}

macro_rules! of_fixed_size {
    ($($token:ty),+) => {
        $(impl Token for $token {})+
    };
}

of_fixed_size!(Piece, Actor, Style, StyleName, Coordinate, Side, State, char);
of_fixed_size!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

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
        super::stored::short_string(deserializer)
    }
}

impl Token for Box<str> {
    fn text_len(&self) -> Option<usize> {
        Some(self.len())
    }

    #[cfg(feature = "serde")]
    fn __deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        super::stored::short_string(deserializer).map(Self::from)
    }
}

/// A pair is as long as the text in it.
impl<A: Token, B: Token> Token for (A, B) {
    fn text_len(&self) -> Option<usize> {
        [self.0.text_len(), self.1.text_len()].into_iter().flatten().reduce(usize::saturating_add)
    }
}
