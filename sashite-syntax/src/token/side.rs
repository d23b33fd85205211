//! The two players.

use core::fmt;
use core::ops::Not;

/// One of the two players. Notation writes the first in upper case and the second in lower case.
///
/// `side as usize` is 0 or 1, for tables with an entry a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The player who moves first: White in chess, sente in shogi.
    First,
    /// The other player.
    Second,
}

impl Side {
    /// Both players, in the order in which they move.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[must_use]
    #[inline]
    pub const fn flip(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The side that writes in the case of `letter`.
    #[inline]
    pub(crate) const fn of(letter: u8) -> Self {
        if letter.is_ascii_lowercase() { Self::Second } else { Self::First }
    }

    /// `letter` in this side's case.
    #[inline]
    pub(crate) const fn case(self, letter: u8) -> u8 {
        match self {
            Self::First => letter.to_ascii_uppercase(),
            Self::Second => letter.to_ascii_lowercase(),
        }
    }

    /// What messages call this side's case.
    pub(crate) const fn case_name(self) -> &'static str {
        match self {
            Self::First => "upper",
            Self::Second => "lower",
        }
    }
}

/// The opponent.
impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        self.flip()
    }
}

/// Writes `first` or `second`.
impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Second => "second",
        })
    }
}
