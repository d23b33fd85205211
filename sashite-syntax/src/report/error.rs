//! The report of an error: its headline, the text with carets, perhaps a board, and help.

use core::fmt::{self, Display, Formatter};

use super::diagram::LabelledBoard;
use super::help::{OtherNotation, has_board, move_hint, write_help, write_hint};
use super::shown::Shown;
use crate::declared::{BadDeclared, BadDeclaredMove};
use crate::error::{ParseError, Reason};
use crate::game::{BadPosition, NotInGame, PositionBuf};
use crate::grammar::{Grammar, ReadAs};
use crate::movetext::ignore;
use crate::read;
use crate::rules::BadCastling;
use crate::text::{Excerpt, Field, TextKind, display_with};

impl ParseError {
    /// The message, then `text` with carets under the fault, then a correction or a hint.
    ///
    /// `text` is the text that was parsed. Of a long one, only the part around the fault is shown.
    /// A broken rule is also drawn on the board, if `text` holds the position.
    #[must_use]
    pub fn report<'t>(&self, text: &'t str) -> impl Display + use<'t> {
        let error = *self;
        display_with(move |f| write_report(f, &error, text))
    }
}

fn write_report(f: &mut Formatter<'_>, error: &ParseError, text: &str) -> fmt::Result {
    if !points_into(error, text) {
        return write!(f, "{}", error.headline());
    }
    let excerpt = excerpt(error, text);
    if let Some(other) = OtherNotation::of(error, text) {
        let is_placement = matches!(error.read_as, ReadAs::Position(Grammar::Placement(_)));
        let part = if is_placement { " placement" } else { "" };
        write!(f, "invalid {}{part}: {other}{excerpt}", error.read_as.name())?;
        return other.write_translation(f, error, text);
    }
    write!(f, "{}{excerpt}", error.headline())?;
    write_board_from_text(f, error, text)?;
    write_help(f, error, text)
}

/// True if `error` is about a part of `text`, so that carets can point to it.
fn points_into(error: &ParseError, text: &str) -> bool {
    let field = error.field;
    let is_about_options = field == Field::Options;
    // A text of moves alone does not hold the position that they start from.
    let is_about_start = error.text_kind == TextKind::Moves && field == Field::Position;
    // A caller may pass another text than the one that was parsed.
    let span_fits = text.get(error.span()).is_some();
    span_fits && !is_about_options && !is_about_start
}

/// Draws the board that `error` is about, if there is one. An error is too small to hold a board,
/// so this reads `text` again.
fn write_board_from_text(f: &mut Formatter<'_>, error: &ParseError, text: &str) -> fmt::Result {
    let ReadAs::Position(Grammar::Game(game, options)) = error.read_as else { return Ok(()) };
    if !needs_board(error.reason) {
        return Ok(());
    }
    read::any_game(game, options, text, error.text_kind, &mut ignore, |scanned, position| {
        // A caller may pass another text than the one that was parsed, which has another board.
        let is_same_error = scanned
            .is_err_and(|again| (again.kind(), again.span()) == (error.kind(), error.span()));
        if is_same_error { write_board(f, error, position) } else { Ok(()) }
    })
}

/// The report of an error in moves whose text does not hold their position. `position` is the one
/// that playing them reached.
pub fn of_moves<'a>(
    error: &'a ParseError,
    text: &'a str,
    position: &'a PositionBuf,
) -> impl Display {
    display_with(move |f| {
        write!(f, "{}{}", error.headline(), excerpt(error, text))?;
        if needs_board(error.reason) {
            write_board(f, error, position)?;
        }
        write_hint(f, move_hint(error, text))
    })
}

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

/// True if a board helps to explain a refused move, or a position that breaks its game's rules.
const fn needs_board(reason: Reason) -> bool {
    let is_about_position = matches!(
        reason,
        Reason::Position(BadPosition::Limit(..))
            | Reason::Rule(_)
            | Reason::Position(BadPosition::NotInGame(_, NotInGame::Holder(..)))
            | Reason::Castling(BadCastling::OnlyInChess960 { .. })
            | Reason::Declared(BadDeclared::DeclaredMove(_, BadDeclaredMove::NoPieceToMove(..)))
    );
    is_about_position || has_board(reason)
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
