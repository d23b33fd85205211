//! The rules of a position that a game's table cannot express, and the options that
//! relax them.

use thiserror::Error;

use crate::game::{KindSpec, Player, SquareName};
use crate::text::One;
use crate::token::Coordinate;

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

    // The option `reachable`.
    #[error("the pieces on {0} and {1} both give check, and no one move can have given both")]
    DoubleCheck(Coordinate, Coordinate),
    #[error(
        "by the en passant square, the last move was a pawn's to {pawn}, but the {attacker} on \
         {from} gave check before it"
    )]
    CheckBeforeDoubleStep { attacker: &'static KindSpec, from: Coordinate, pawn: Coordinate },
    #[error(
        "by the en passant square, the last move was a pawn's to {pawn}, but the halfmove clock is \
         {clock}, expected 0"
    )]
    ClockAfterDoubleStep { pawn: Coordinate, clock: u32 },
}

/// The narrowest change of options under which a refused position would pass.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum Remedy {
    #[error("if this position is meant, leave out the option `reachable`")]
    NotReachable,
    #[error("if this board is meant, the option `partial` allows a side to have no king")]
    Partial,
    #[error("if this is Chess960, add the option `chess960`")]
    Chess960,
    #[error("if this position is meant, add the options `partial` and `chess960`")]
    PartialChess960,
    #[error("if this position is meant, the option `legal = false` allows it")]
    NotLegal,
    #[error(
        "under any option, moves need a position with at most one king a side, and with the waiting side not in check"
    )]
    Impossible,
}

impl BrokenRule {
    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Coordinate {
        match *self {
            Self::WaitingInCheck { from, .. } => from.coordinate(),
            Self::BishopColour(square)
            | Self::TripleCheck(.., square)
            | Self::DoubleCheck(_, square)
            | Self::CheckBeforeDoubleStep { from: square, .. }
            | Self::ClockAfterDoubleStep { pawn: square, .. }
            | Self::PawnOriginOccupied { square, .. } => square,
        }
    }
}
