//! Castling rights and en passant squares that do not fit the board.

use thiserror::Error;

use super::Count;
use crate::value::{Coordinate, Player, Side, Wing};

/// Why a castling right does not fit the board.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadCastling {
    #[error("the right to castle with the rook on {0} is repeated")]
    Repeated(Coordinate),
    #[error("found a second right on the {0}, expected at most one on each side of the king")]
    SecondOnWing(Wing),
    #[error("no rook of {owner}'s stands on the {1} of the back rank", owner = Player::Colour(*.0))]
    NoRookOnWing(Side, Wing),
    #[error("no rook of {owner}'s stands on {1}", owner = Player::Colour(*.0))]
    NoRookOn(Side, Coordinate),
    #[error(
        "{owner} has {kings} on the back rank, expected 1 to castle with",
        owner = Player::Colour(*.0),
        kings = Count(*.1 as usize, "king")
    )]
    Kings(Side, u32),
    #[error("a rook on {0} cannot castle, since it is not on a back rank")]
    OffBackRank(Coordinate),
}

/// Why an en passant square does not fit the board.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadEnPassant {
    #[error(
        "found {found}, expected {meant}: with {mover} to move, a pawn has passed over that rank",
        mover = Player::Colour(*.turn)
    )]
    Rank { found: Coordinate, meant: Coordinate, turn: Side },
    #[error(
        "{0} is where a pawn of {mover}'s passes, but it is {mover} who is to move",
        mover = Player::Colour(*.1)
    )]
    Turn(Coordinate, Side),
    #[error("a piece stands on {0}, expected the empty square that a pawn has passed over")]
    Occupied(Coordinate),
    #[error(
        "no pawn of {owner}'s stands on {1}, where its double step would have ended",
        owner = Player::Colour(*.0)
    )]
    NoPawn(Side, Coordinate),
}
