//! The `+` or `-` before a piece.

use core::fmt;

/// The mark before a piece's letter. Each game gives it a meaning of its own.
///
/// States are ordered as in a written hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum State {
    /// `-`, such as a chess pawn that can be taken en passant.
    Diminished,
    /// `+`, such as a promoted shogi piece or a chess rook that may castle.
    Enhanced,
    /// No mark.
    #[default]
    Normal,
}

/// Writes `diminished`, `enhanced` or `normal`.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Diminished => "diminished",
            Self::Enhanced => "enhanced",
            Self::Normal => "normal",
        })
    }
}
