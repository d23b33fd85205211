//! What can be wrong with a declared game's move, apart from its squares.
//!
//! The messages quote the game's table, so they are written by code that is given the game.

use core::fmt::{self, Display, Formatter};

use super::ErrorKind;
use super::choice::write_quoted_list;
use crate::value::{Coordinate, Game, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadDeclaredMove {
    /// What follows the squares is no promotion of the game.
    Promotion,
    /// What stands before the sign of a drop is no kind that can be dropped.
    DroppedKind,
    /// A step starts on a square where the side to move has no piece.
    NoPieceToMove(Coordinate, Side),
}

impl BadDeclaredMove {
    pub(super) const fn kind(self) -> ErrorKind {
        match self {
            Self::Promotion | Self::DroppedKind => ErrorKind::InvalidMove,
            Self::NoPieceToMove(..) => ErrorKind::IllegalMove,
        }
    }

    /// The square that a drawing of the board marks.
    pub(super) const fn square(self) -> Option<Coordinate> {
        if let Self::NoPieceToMove(square, _) = self { Some(square) } else { None }
    }

    pub(super) const fn message(self, game: &'static Game) -> impl Display {
        DeclaredMoveMessage { game, problem: self }
    }
}

struct DeclaredMoveMessage {
    game: &'static Game,
    problem: BadDeclaredMove,
}

impl Display for DeclaredMoveMessage {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let game = self.game;
        match self.problem {
            BadDeclaredMove::Promotion => write_promotions(f, game),
            BadDeclaredMove::DroppedKind => write_dropped_kinds(f, game),
            BadDeclaredMove::NoPieceToMove(square, side) => {
                let mover = game.player(side);
                write!(f, "{mover} is to move, and has no piece on {}", game.square_name(square))
            }
        }
    }
}

fn write_promotions(f: &mut Formatter<'_>, game: &Game) -> fmt::Result {
    f.write_str("expected nothing after the squares")?;
    if game.promoted_kinds().next().is_none() {
        return f.write_str("; no kind has `from`, so nothing promotes");
    }
    if game.promotes_by_sign() {
        return f.write_str(", or \"+\" for a promotion");
    }
    f.write_str(", or a kind to promote to: ")?;
    write_quoted_list(f, game.promoted_kinds().map(|kind| game.promotion_name(kind)), " ")
}

fn write_dropped_kinds(f: &mut Formatter<'_>, game: &Game) -> fmt::Result {
    let mut kinds = game.piece_kinds().iter().filter(|kind| game.may_drop(kind)).peekable();
    if kinds.peek().is_none() {
        return f.write_str("this is a drop, but no kind has `hand`");
    }
    f.write_str("expected a kind that can be dropped: ")?;
    write_quoted_list(f, kinds.map(|kind| kind.written_alone()), " ")
}
