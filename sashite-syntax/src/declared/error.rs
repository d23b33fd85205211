//! What can be wrong with a declared game's position or move.
//!
//! The messages quote the game's table, so they are written by code that is given the game.

use core::fmt::{self, Display, Formatter};

use thiserror::Error;

use super::moves::{
    DeclaredMove, may_drop, move_text, promoted_kinds, promotes_by_sign, promotion_name,
};
use crate::feen::BadFeen;
use crate::game::{BadPosition, Game, write_quoted_list};
use crate::text::{ErrorKind, display_with};
use crate::token::{Coordinate, Side};

/// Why a text of a declared game is refused.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadDeclared {
    #[error(transparent)]
    Position(#[from] BadPosition),
    #[error(transparent)]
    Feen(#[from] BadFeen),
    #[error("{}", .1.message(.0))]
    DeclaredMove(&'static Game, BadDeclaredMove),
    #[error(
        "a declaration has no rules to play moves by; write the position after them, or leave them \
         unplayed with `split_command`, or with `position_str!` and the option `verbatim`"
    )]
    NoRulesForMoves,
}

impl BadDeclared {
    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::Position(reason) => reason.kind(),
            Self::Feen(reason) => reason.kind(),
            Self::DeclaredMove(_, reason) => reason.kind(),
            Self::NoRulesForMoves => ErrorKind::MovesNotPlayed,
        }
    }
}

/// What is wrong with a move, apart from its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadDeclaredMove {
    /// What follows the squares is no promotion of the game.
    Promotion,
    /// What stands before the sign of a drop is no kind that can be dropped.
    DroppedKind,
    /// It is no drop, under `moves = drops`.
    OnlyDrops,
    /// It is a drop, under `moves = steps`.
    OnlySteps,
    /// A step ends where it starts, and does not promote.
    IdleStep,
    /// A step starts on a square where the side to move has no piece.
    NoPieceToMove(Coordinate, Side),
}

impl BadDeclaredMove {
    pub(crate) const fn kind(self) -> ErrorKind {
        match self {
            Self::NoPieceToMove(..) => ErrorKind::IllegalMove,
            _ => ErrorKind::InvalidMove,
        }
    }

    fn message(self, game: &'static Game) -> impl Display {
        display_with(move |f| match self {
            Self::Promotion => write_promotions(f, game),
            Self::DroppedKind => write_dropped_kinds(f, game),
            Self::OnlyDrops => {
                let kind = game.kinds.iter().position(|kind| may_drop(game, kind)).unwrap_or(0);
                let example = move_text(game, DeclaredMove::Drop { kind: kind as u8, to: 0 });
                write!(
                    f,
                    "the game has `moves = drops`, so expected a drop such as \"{example}\", and a blank before any other move"
                )
            }
            Self::OnlySteps => f.write_str("this is a drop, but the game has `moves = steps`"),
            Self::IdleStep => {
                let pass = move_text(game, DeclaredMove::Pass);
                write!(f, "this step ends where it starts; a pass is \"{pass}\"")
            }
            Self::NoPieceToMove(square, side) => {
                let mover = game.player(side);
                write!(f, "{mover} is to move, and has no piece on {}", game.square_name(square))
            }
        })
    }
}

fn write_promotions(f: &mut Formatter<'_>, game: &Game) -> fmt::Result {
    f.write_str("expected nothing after the squares")?;
    if promoted_kinds(game).next().is_none() {
        return f.write_str("; no kind has `from`, so nothing promotes");
    }
    if promotes_by_sign(game) {
        return f.write_str(", or \"+\" for a promotion");
    }
    f.write_str(", or a kind to promote to: ")?;
    write_quoted_list(f, promoted_kinds(game).map(|kind| promotion_name(game, kind)), " ")
}

fn write_dropped_kinds(f: &mut Formatter<'_>, game: &Game) -> fmt::Result {
    let mut kinds = game.piece_kinds().iter().filter(|kind| may_drop(game, kind)).peekable();
    if kinds.peek().is_none() {
        return f.write_str("this is a drop, but no kind has `hand`");
    }
    f.write_str("expected a kind that can be dropped: ")?;
    write_quoted_list(f, kinds.map(|kind| kind.written_alone()), " ")
}
