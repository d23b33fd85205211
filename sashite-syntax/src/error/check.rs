//! What a check reports. A check sees a position and no text, so it names a part of the position.

use super::Reason;
use crate::value::{Piece, Side, Wing};

/// A reason, and the part of a position that it is about.
#[derive(Clone, Copy)]
pub(crate) struct CheckError {
    pub(crate) reason: Reason,
    pub(crate) place: Place,
}

/// A part of a position. Ranks and squares are counted from 0 in the order written.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    Board,
    Rank(usize),
    /// The slashes after a rank.
    Separator(usize),
    Square(usize),
    Hands,
    Hand(Side),
    Held(Side, Piece),
    Style(Side),
    /// A castling right, and the file of its rook.
    Right(Side, Wing, u8),
    EnPassant,
}

impl Place {
    /// Fails a check at this place.
    pub(crate) const fn refuse<T>(self, reason: Reason) -> Result<T, CheckError> {
        Err(CheckError { reason, place: self })
    }
}
