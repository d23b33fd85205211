//! A playing style as one letter.

use core::fmt;

use super::{PartsError, Side, prefix, tri};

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
    /// The style that `side` writes with `letter`.
    ///
    /// # Errors
    ///
    /// If `letter` is not one of `A` to `Z`.
    pub const fn new(letter: char, side: Side) -> Result<Self, PartsError> {
        let letter = tri!(PartsError::check_letter(letter));
        Ok(Self(side.case(letter)))
    }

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
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(prefix(&[self.0], 1))
    }
}
