//! SIN: a playing style as one letter.

use core::fmt;

use super::error::BadToken;
use super::side::Side;
use crate::text::{Cursor, Expected, TextError, debug_as_text, prefix, tri};

/// A playing style as one letter (SIN), such as `C` for the first player's chess.
///
/// ```
/// use sashite::{Side, Style, sin};
///
/// const SHOGI: Style = sin!("s");
/// assert_eq!((SHOGI.letter(), SHOGI.side()), ('S', Side::Second));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Style(pub(crate) u8);

impl Style {
    /// The letter, in upper case for either side.
    #[must_use]
    pub const fn letter(self) -> char {
        self.0.to_ascii_uppercase() as char
    }

    /// Whose style this is.
    #[must_use]
    #[inline]
    pub const fn side(self) -> Side {
        Side::of(self.0)
    }

    /// The same style for `side`.
    #[must_use]
    pub const fn with_side(self, side: Side) -> Self {
        Self(side.case(self.0))
    }

    /// The same style for the opponent.
    #[must_use]
    pub const fn flip(self) -> Self {
        self.with_side(self.side().flip())
    }

    pub(crate) const fn scan_whole(cursor: &mut Cursor<'_>) -> Result<Self, TextError<BadToken>> {
        let style = tri!(Self::scan(cursor));
        tri!(cursor.end(Expected::EndOfStyle));
        Ok(style)
    }

    #[inline]
    pub(crate) const fn scan(cursor: &mut Cursor<'_>) -> Result<Self, TextError<BadToken>> {
        let Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) = cursor.peek() else {
            return Err(cursor.unexpected(Expected::StyleLetter));
        };
        cursor.at += 1;
        Ok(Self(letter))
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(prefix(&[self.0], 1))
    }
}

debug_as_text!(Style);
