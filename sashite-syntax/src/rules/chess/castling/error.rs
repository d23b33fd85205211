//! The two directions of castling, and what can be wrong with a right or a move.

use core::fmt;

use thiserror::Error;

use crate::game::{KindSpec, Player, SquareName};
use crate::rules::bad_move::BadMove;
use crate::text::{Count, ErrorKind};
use crate::token::{Coordinate, Side};

/// The side of its king on which a rook castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wing {
    /// Towards the h-file: short castling.
    King,
    /// Towards the a-file: long castling.
    Queen,
}

impl Wing {
    /// What FEN writes for Black's right on this wing.
    pub(crate) const fn letter(self) -> u8 {
        match self {
            Self::King => b'k',
            Self::Queen => b'q',
        }
    }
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

/// Why a castling right does not fit the board, or why a player cannot castle.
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

    // The rules of a position.
    #[error(
        "{player} has a right to castle on the {wing}, but the king is on {king} and the rook on \
         {rook}; outside Chess960 they stand on the e-file and in the corner"
    )]
    OnlyInChess960 { player: Player, wing: Wing, king: Coordinate, rook: Coordinate },

    // The move.
    #[error("{player} has no right to castle on the {wing}")]
    NoRight { player: Player, wing: Wing },
    #[error("the king cannot castle from or over {square}, which the {attacker} on {from} attacks")]
    ThroughCheck { square: SquareName, attacker: &'static KindSpec, from: SquareName },
}

impl BadCastling {
    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::OnlyInChess960 { .. } => ErrorKind::BrokenRule,
            Self::NoRight { .. } | Self::ThroughCheck { .. } => ErrorKind::IllegalMove,
            _ => ErrorKind::InvalidCastling,
        }
    }

    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Option<Coordinate> {
        match *self {
            Self::OnlyInChess960 { rook, .. } => Some(rook),
            Self::ThroughCheck { from, .. } => Some(from.coordinate()),
            _ => None,
        }
    }
}

/// Why a move of chess is refused: for a reason that any move may have, or for one of castling's.
#[derive(Clone, Copy, Debug, Error)]
#[error(transparent)]
pub(crate) enum BadChessMove {
    Move(#[from] BadMove),
    Castling(#[from] BadCastling),
}
