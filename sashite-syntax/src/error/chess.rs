//! Castling rights and en passant squares that do not fit the board.

use super::Count;
use crate::value::{Coordinate, Side, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CastlingFault {
    #[error("the right to castle with the rook on {0} is repeated")]
    Repeated(Coordinate),
    #[error("found a second right on the {0}, expected at most one on each side of the king")]
    SecondOnWing(Wing),
    #[error("no rook of {name}'s stands on the {1} of the back rank", name = colour(*.0))]
    NoRookOnWing(Side, Wing),
    #[error("no rook of {name}'s stands on {1}", name = colour(*.0))]
    NoRookOn(Side, Coordinate),
    #[error("{name} has {kings} on the back rank, expected 1 to castle with", name = colour(*.0), kings = Count(*.1 as usize, "king"))]
    Kings(Side, u32),
    #[error("a rook on {0} cannot castle, since it is not on a back rank")]
    OffBackRank(Coordinate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EnPassantFault {
    #[error("found {found}, expected {meant}: with {} to move, a pawn has passed over that rank", colour(*turn))]
    Rank { found: Coordinate, meant: Coordinate, turn: Side },
    #[error("{0} is where a pawn of {name}'s passes, but it is {name} who is to move", name = colour(*.1))]
    Turn(Coordinate, Side),
    #[error("a piece stands on {0}, expected the empty square that a pawn has passed over")]
    Occupied(Coordinate),
    #[error("no pawn of {name}'s stands on {1}, where its double step would have ended", name = colour(*.0))]
    NoPawn(Side, Coordinate),
}

const fn colour(side: Side) -> &'static str {
    match side {
        Side::First => "White",
        Side::Second => "Black",
    }
}
