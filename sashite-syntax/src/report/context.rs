//! What a report shows under its headline: the text around the error, and the board.

use core::fmt::{self, Formatter};

use super::diagram::LabelledBoard;
use super::shown::Shown;
use crate::declared::{BadDeclared, BadDeclaredMove};
use crate::error::{ParseError, Reason};
use crate::game::{BadPosition, NotInGame, PositionBuf};
use crate::rules::BadCastling;
use crate::text::{Excerpt, Field};

/// The text with carets under the error. Moves may run over many lines, so for an error in a move
/// only that move's line is shown, unless that line is blank.
pub(crate) fn excerpt<'t>(error: &ParseError, text: &'t str) -> Excerpt<'t> {
    let whole = Excerpt { text, span: error.span() };
    if error.field != Field::Move {
        return whole;
    }
    let line = Excerpt { text, span: error.span() }.line();
    if line.text.is_empty() { whole } else { line }
}

/// True if the text spells a position that breaks its game's rules, which a board helps to explain.
pub(crate) const fn is_about_position(reason: Reason) -> bool {
    matches!(
        reason,
        Reason::Position(BadPosition::Limit(..))
            | Reason::Rule(_)
            | Reason::Position(BadPosition::NotInGame(_, NotInGame::Holder(..)))
            | Reason::Castling(BadCastling::OnlyInChess960 { .. })
            | Reason::Declared(BadDeclared::DeclaredMove(_, BadDeclaredMove::NoPieceToMove(..)))
    )
}

/// Draws `position` after a line break, with brackets around the square that `error` names.
pub(crate) fn write_board(
    f: &mut Formatter<'_>,
    error: &ParseError,
    position: &PositionBuf,
) -> fmt::Result {
    let shown = Shown::Game(position.view());
    let marked = error.reason.square();
    write!(f, "\n{}", LabelledBoard { shown, marked, indent: "  " })
}
