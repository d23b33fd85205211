//! The rules of `legal` that a game's table cannot express. `play::legal` tests them.

use thiserror::Error;

use super::One;
use crate::value::{Coordinate, KindSpec, Player, SquareName, Wing};

/// Why no game of chess or shogi can reach a position.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BrokenRule {
    #[error(
        "a second bishop on squares of one colour, on {0}, counts as a ninth pawn; a player has at most 8"
    )]
    BishopColour(Coordinate),
    #[error(
        "the {attacker} on {from} gives check to the king on {king}, but it is {mover} who is to move"
    )]
    WaitingInCheck {
        attacker: &'static KindSpec,
        from: SquareName,
        king: SquareName,
        mover: Player,
    },
    #[error("the pieces on {0}, {1} and {2} all give check; a move gives at most 2 checks")]
    TripleCheck(Coordinate, Coordinate, Coordinate),
    #[error(
        "{} stands on {square}, which the pawn that passed the en passant square has just left",
        One(.occupant.name)
    )]
    PawnOriginOccupied { occupant: &'static KindSpec, square: Coordinate },
    #[error(
        "{player} has a right to castle on the {wing}, but the king is on {king} and the rook on \
         {rook}; outside Chess960 they stand on the e-file and in the corner"
    )]
    Chess960Castling { player: Player, wing: Wing, king: Coordinate, rook: Coordinate },
}

impl BrokenRule {
    /// The square that a drawing of the board marks.
    pub(super) const fn square(&self) -> Coordinate {
        match *self {
            Self::WaitingInCheck { from, .. } => from.coordinate(),
            Self::BishopColour(square)
            | Self::TripleCheck(.., square)
            | Self::PawnOriginOccupied { square, .. }
            | Self::Chess960Castling { rook: square, .. } => square,
        }
    }
}
