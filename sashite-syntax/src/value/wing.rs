//! The two directions of castling.

use core::fmt;

/// The side of its king on which a rook castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wing {
    /// Towards the h-file: short castling.
    King,
    /// Towards the a-file: long castling.
    Queen,
}

/// Writes `king side` or `queen side`.
impl fmt::Display for Wing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::King => "king side",
            Self::Queen => "queen side",
        })
    }
}
