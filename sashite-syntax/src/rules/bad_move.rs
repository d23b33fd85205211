//! Why one move cannot be read or played.

use core::fmt;

use thiserror::Error;

use crate::game::{KindSpec, Player, SquareName};
use crate::text::limits::HAND_PIECES;
use crate::text::{ErrorKind, Found, One};
use crate::token::Coordinate;

/// A word that is not a move.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadSpelling {
    #[error(r#"this is not a move, expected one such as "Nf3", "g1f3" or "O-O""#)]
    Chess,
    #[error(r#"this is not a move, expected one such as "7g7f", "8h2b+" or "P*5e""#)]
    Shogi,
    #[error("the board has no square {file}{rank}; its squares run from a1 to h8")]
    ChessSquare { file: char, rank: u16 },
    #[error("the board has no square {file}{rank}; its squares run from 1a to 9i")]
    ShogiSquare { file: char, rank: char },
    #[error(r#"found "{0}", but pieces are written with the letters "KQRBN""#)]
    PieceLetter(char),
    #[error("found {}, expected {}", Found(Some(*.found)), Found(Some(*.meant)))]
    LookAlike { found: char, meant: char },
    #[error("this is a null move, and a player cannot pass")]
    NullMove,
}

/// A move that the rules do not allow.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadMove {
    #[error(transparent)]
    Spelling(#[from] BadSpelling),

    #[error("{player} has no {kind}")]
    NoSuchPiece { player: Player, kind: &'static KindSpec },
    #[error("{player} has no {kind} there")]
    NoSuchPieceThere { player: Player, kind: &'static KindSpec },
    #[error("{player} is to move, and has no piece on {from}")]
    NothingToMove { player: Player, from: SquareName },
    #[error("the {kind} on {from} cannot get to {to}")]
    CannotReach { kind: &'static KindSpec, from: SquareName, to: SquareName },
    #[error("no {kind} of {player}'s can get to {to}")]
    NoneCanReach { player: Player, kind: &'static KindSpec, to: SquareName },
    #[error("the way of the {kind} on {from} is blocked on {by}")]
    Blocked { kind: &'static KindSpec, from: SquareName, by: SquareName },
    #[error("{player}'s own {kind} stands on {to}")]
    OwnPiece { player: Player, kind: &'static KindSpec, to: SquareName },
    #[error("it leaves the king in check from the {attacker} on {from}")]
    LeavesCheck { attacker: &'static KindSpec, from: SquareName },

    // Chess.
    #[error("a pawn changes its file only to take, and there is nothing to take on {to}")]
    NothingToTake { to: SquareName },
    #[error(r#"two {kind}s can make this move; write "{first}" or "{second}""#)]
    Ambiguous { kind: &'static KindSpec, first: PreciseMove, second: PreciseMove },
    #[error(
        r#"the promotion is missing; a pawn reaches {to}, so add "=Q", "=R", "=B" or "=N", or in UCI "q", "r", "b" or "n""#
    )]
    PawnMustPromote { to: SquareName },
    #[error("a pawn cannot be promoted to {}", One(.kind.name))]
    PromotionToKingOrPawn { kind: &'static KindSpec },
    #[error("{} is not promoted on {to}; promotion takes a pawn on the last rank", One(.kind.name))]
    PromotionOffLastRank { kind: &'static KindSpec, to: SquareName },
    // Shogi.
    #[error(r#"the promotion is missing; {} on {to} could never move, so add "+""#, One(.kind.name))]
    MustPromote { kind: &'static KindSpec, to: SquareName },
    #[error(
        "{} is not promoted on {to}; the move must start or end on the last three ranks",
        One(.kind.name)
    )]
    PromotionOutsideZone { kind: &'static KindSpec, to: SquareName },
    #[error("{} cannot be promoted", One(.kind.name))]
    NeverPromoted { kind: &'static KindSpec },
    #[error("{player} holds no {kind}")]
    NotInHand { player: Player, kind: &'static KindSpec },
    #[error("{player} cannot take a piece, since a hand has the limit of {HAND_PIECES} pieces")]
    HandFull { player: Player },
    #[error("a piece stands on {to}, and a drop needs an empty square")]
    DropOnPiece { to: SquareName },
    #[error("{} dropped on {to} could never move", One(.kind.name))]
    DropWithoutMove { kind: &'static KindSpec, to: SquareName },
    #[error("a player may have one pawn on a file, and has one on {other}")]
    SecondPawn { other: SquareName },
    #[error("a pawn dropped on {to} would give mate, which a pawn drop may not")]
    PawnDropMate { to: SquareName },
}

impl BadMove {
    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::Spelling(_) => ErrorKind::InvalidMove,
            Self::Ambiguous { .. } => ErrorKind::AmbiguousMove,
            _ => ErrorKind::IllegalMove,
        }
    }

    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Option<Coordinate> {
        match *self {
            Self::NothingToMove { from: square, .. }
            | Self::CannotReach { to: square, .. }
            | Self::NoneCanReach { to: square, .. }
            | Self::Blocked { by: square, .. }
            | Self::OwnPiece { to: square, .. }
            | Self::LeavesCheck { from: square, .. }
            | Self::NothingToTake { to: square }
            | Self::PawnMustPromote { to: square }
            | Self::PromotionOffLastRank { to: square, .. }
            | Self::MustPromote { to: square, .. }
            | Self::PromotionOutsideZone { to: square, .. }
            | Self::DropOnPiece { to: square }
            | Self::DropWithoutMove { to: square, .. }
            | Self::SecondPawn { other: square }
            | Self::PawnDropMate { to: square } => Some(square.coordinate()),
            _ => None,
        }
    }
}

/// A chess move with as much of its origin as tells it from another, such as `Nbd2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PreciseMove {
    /// The piece's letter, the origin's file and rank, and the target's. A part left out is zero.
    pub(crate) characters: [u8; 5],
}

impl fmt::Display for PreciseMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut written = self.characters.into_iter().filter(|&byte| byte != 0);
        written.try_for_each(|byte| char::from(byte).fmt(f))
    }
}
