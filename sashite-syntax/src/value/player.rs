//! What a message calls each player.

use core::fmt;

use super::Side;

/// A side, as the messages of one game call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    /// `White` or `Black`.
    Colour(Side),
    /// `the first player` or `the second player`.
    Ordinal(Side),
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colour(Side::First) => f.write_str("White"),
            Self::Colour(Side::Second) => f.write_str("Black"),
            Self::Ordinal(side) => write!(f, "the {side} player"),
        }
    }
}
