//! Castling rights and en passant squares that do not fit the board.

use core::fmt;

use super::Count;
use crate::value::{Coordinate, Side, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadCastling {
    Repeated(Coordinate),
    SecondOnWing(Wing),
    NoRookOnWing(Side, Wing),
    NoRookOn(Side, Coordinate),
    Kings(Side, u32),
    OffBackRank(Coordinate),
}

impl core::error::Error for BadCastling {}
impl core::error::Error for BadEnPassant {}
impl fmt::Display for BadCastling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Repeated(rook) => {
                write!(f, "the right to castle with the rook on {rook} is repeated")
            }
            Self::SecondOnWing(wing) => write!(
                f,
                "found a second right on the {wing}, expected at most one on each side of the king"
            ),
            Self::NoRookOnWing(side, wing) => {
                write!(f, "no rook of {}'s stands on the {wing} of the back rank", colour(side))
            }
            Self::NoRookOn(side, square) => {
                write!(f, "no rook of {}'s stands on {square}", colour(side))
            }
            Self::Kings(side, kings) => write!(
                f,
                "{} has {} on the back rank, expected 1 to castle with",
                colour(side),
                Count(kings as usize, "king")
            ),
            Self::OffBackRank(rook) => {
                write!(f, "a rook on {rook} cannot castle, since it is not on a back rank")
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadEnPassant {
    Rank { found: Coordinate, meant: Coordinate, turn: Side },
    Turn(Coordinate, Side),
    Occupied(Coordinate),
    NoPawn(Side, Coordinate),
}

impl fmt::Display for BadEnPassant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Rank { found, meant, turn } => write!(
                f,
                "found {found}, expected {meant}: with {} to move, a pawn has passed over that rank",
                colour(turn)
            ),
            Self::Turn(square, side) => write!(
                f,
                "{square} is where a pawn of {name}'s passes, but it is {name} who is to move",
                name = colour(side)
            ),
            Self::Occupied(square) => write!(
                f,
                "a piece stands on {square}, expected the empty square that a pawn has passed over"
            ),
            Self::NoPawn(side, square) => write!(
                f,
                "no pawn of {}'s stands on {square}, where its double step would have ended",
                colour(side)
            ),
        }
    }
}

const fn colour(side: Side) -> &'static str {
    match side {
        Side::First => "White",
        Side::Second => "Black",
    }
}
