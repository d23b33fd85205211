//! A playing style as a word.

use core::fmt;

use super::limits::NAME_LETTERS;
use super::{Side, prefix};

/// A playing style as a word (SNN): 1 to 64 ASCII letters, all in the case of one side.
///
/// ```
/// use sashite::{Side, StyleName, snn};
///
/// const CHESS: StyleName = snn!("CHESS");
/// assert_eq!(CHESS.side(), Side::First);
/// assert_eq!(CHESS.flip().as_str(), "chess");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StyleName {
    /// Padded with zeros, so the derived order is the order of the text.
    pub(crate) letters: [u8; NAME_LETTERS],
    pub(crate) len: u8,
}

impl StyleName {
    /// The name as it is written.
    #[must_use]
    pub const fn as_str(&self) -> &str {
        prefix(&self.letters, self.len as usize)
    }

    /// Whose style this is.
    #[must_use]
    pub const fn side(&self) -> Side {
        Side::of(self.letters[0])
    }

    /// The same style for `side`.
    #[must_use]
    pub const fn with_side(mut self, side: Side) -> Self {
        match side {
            Side::First => self.letters.make_ascii_uppercase(),
            Side::Second => self.letters.make_ascii_lowercase(),
        }
        self
    }

    /// The same style for the opponent.
    #[must_use]
    pub const fn flip(self) -> Self {
        self.with_side(self.side().flip())
    }
}

impl AsRef<str> for StyleName {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for StyleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
