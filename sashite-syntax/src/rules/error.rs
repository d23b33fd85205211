//! All that can be wrong with a position or a move of chess or shogi.

use thiserror::Error;

use super::bad_move::{BadMove, BadSpelling};
use super::broken_rule::BrokenRule;
use super::chess::{BadCastling, BadChessMove, BadEnPassant};
use crate::game::BadPosition;

/// Why a position or a move is refused.
#[derive(Clone, Copy, Debug, Error)]
#[error(transparent)]
pub(crate) enum BadPlay {
    Position(#[from] BadPosition),
    Castling(#[from] BadCastling),
    EnPassant(#[from] BadEnPassant),
    Rule(#[from] BrokenRule),
    Move(#[from] BadMove),
}

impl From<BadChessMove> for BadPlay {
    fn from(reason: BadChessMove) -> Self {
        match reason {
            BadChessMove::Move(reason) => Self::Move(reason),
            BadChessMove::Castling(reason) => Self::Castling(reason),
        }
    }
}

impl From<BadSpelling> for BadPlay {
    fn from(reason: BadSpelling) -> Self {
        Self::Move(reason.into())
    }
}
