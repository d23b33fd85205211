//! What a report shows under its headline: the text around the error, and the board.

use core::fmt::{self, Formatter};

use super::diagram::LabelledBoard;
use super::excerpt::Excerpt;
use super::subject::Subject;
use crate::error::{BadDeclaredMove, NotInGame, ParseError, Reason};
use crate::layout::PositionBuf;
use crate::value::Field;

/// The text with carets under the error. Moves may run over many lines, so for an error in a move
/// only that move's line is shown, unless that line is blank.
pub(super) fn excerpt<'t>(error: &ParseError, text: &'t str) -> Excerpt<'t> {
    let whole = Excerpt { text, span: error.span() };
    if error.detail.field != Field::Move {
        return whole;
    }
    let line = Excerpt { text, span: error.span() }.line();
    if line.text.is_empty() { whole } else { line }
}

/// True if the text spells a position that breaks its game's rules, which a board helps to explain.
pub(super) const fn is_about_position(reason: Reason) -> bool {
    matches!(
        reason,
        Reason::Limit(..)
            | Reason::Rule(_)
            | Reason::NotInGame(_, NotInGame::Holder(..))
            | Reason::DeclaredMove(_, BadDeclaredMove::NoPieceToMove(..))
    )
}

/// Draws `position` after a line break, with brackets around the square that `error` names.
pub(super) fn write_board(
    f: &mut Formatter<'_>,
    error: &ParseError,
    position: &PositionBuf,
) -> fmt::Result {
    let subject = Subject::Game(position.view());
    let marked = error.detail.reason.square();
    write!(f, "\n{}", LabelledBoard { subject, marked, indent: "  " })
}
