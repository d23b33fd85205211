//! Draws things for people: an error with carets and help, and a board as a grid.
//!
//! Stable Rust cannot underline part of a literal, so compile errors use this too.

mod corrections;
mod diagram;
mod diff;
mod edits;
mod excerpt;
pub mod grid;
mod help;
mod other_notation;
mod subject;

use core::fmt;

use self::diagram::Labelled;
pub use self::diagram::{Diagram, debug};
pub use self::diff::Diff;
pub use self::excerpt::Excerpt;
use self::other_notation::OtherNotation;
pub use self::subject::Subject;
use crate::error::{Headline, NotInGame, ParseError, Reason, Typo, Warning};
use crate::layout::PositionBuf;
use crate::notation::{moves, scan_game};
use crate::scan::Cursor;
use crate::value::{Field, Grammar, Source};

impl ParseError {
    /// The message, then `text` with carets under the fault, then a correction or a hint.
    ///
    /// `text` is the text that was parsed. Of a long one, only the part around the fault is shown.
    /// A broken rule is also drawn on the board, if `text` holds the position.
    #[must_use]
    pub fn report<'t>(&self, text: &'t str) -> impl fmt::Display + use<'t> {
        Report(*self, text)
    }
}

impl Warning {
    /// The message, then `text` with carets under the likely typo, then how to silence it.
    #[must_use]
    pub fn report<'t>(&self, text: &'t str) -> impl fmt::Display + use<'t> {
        Report(*self, text)
    }
}

/// The report of an error in moves whose text does not hold their position. `buffer` is what
/// playing them left.
pub fn of_moves<'a>(
    error: &'a ParseError,
    text: &'a str,
    buffer: &'a PositionBuf,
) -> impl fmt::Display {
    Report((error, buffer), text)
}

/// Moves may run over many lines, of which only the one at fault is shown.
fn excerpt<'t>(error: &ParseError, text: &'t str) -> Excerpt<'t> {
    let whole = Excerpt { text, span: error.span() };
    if error.detail.field == Field::Move { whole.line() } else { whole }
}

/// Reads `text` again, for the board that the error is about.
fn board_in_text(f: &mut fmt::Formatter<'_>, error: &ParseError, text: &str) -> fmt::Result {
    let Grammar::Game(game, options) = error.grammar else { return Ok(()) };
    let Ok(cursor) = Cursor::bounded(text, error.detail.source) else { return Ok(()) };
    if !has_board(error) {
        return Ok(());
    }
    scan_game(game, options, cursor, text, &mut moves::ignore, |scanned, buffer| {
        // A caller may pass another text than the one that was parsed, which has another board.
        if scanned.err() == Some(error.detail) { board(f, error, buffer) } else { Ok(()) }
    })
}

const fn has_board(error: &ParseError) -> bool {
    match error.detail.reason {
        Reason::Limit(..) | Reason::Rule(_) | Reason::NotInGame(_, NotInGame::Holder(..)) => true,
        Reason::Move(_, bad_move) => bad_move.has_board(),
        _ => false,
    }
}

fn board(f: &mut fmt::Formatter<'_>, error: &ParseError, buffer: &PositionBuf) -> fmt::Result {
    let (subject, marked) = (Subject::Game(buffer.view()), error.detail.reason.square());
    write!(f, "\n{}", Labelled { subject, marked, indent: "  " })
}

impl fmt::Display for Report<'_, (&ParseError, &PositionBuf)> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self((error, buffer), text) = *self;
        write!(f, "{}{}", Headline(error), excerpt(error, text))?;
        if has_board(error) {
            board(f, error, buffer)?;
        }
        help::move_hint(error, text).map_or(Ok(()), |hint| write!(f, "\nhelp: {hint}"))
    }
}

struct Report<'t, T>(T, &'t str);

impl fmt::Display for Report<'_, ParseError> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(error, text) = self;
        let excerpt = excerpt(error, text);
        let of_start =
            (error.detail.source, error.detail.field) == (Source::Moves, Field::Position);
        // A caller may pass another text than the one that was parsed.
        if error.detail.field == Field::Checks || of_start || text.get(error.span()).is_none() {
            write!(f, "{}", Headline(error))
        } else if let Some(other) = OtherNotation::of(error, text) {
            let part = if let Grammar::Placement(_) = error.grammar { " placement" } else { "" };
            write!(f, "invalid {}{part}: {other}{excerpt}", error.grammar.name())?;
            other.help(f, error, text)
        } else {
            write!(f, "{}{excerpt}", Headline(error))?;
            board_in_text(f, error, text)?;
            help::write(f, error, text)
        }
    }
}

impl fmt::Display for Report<'_, Warning> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(warning, text) = self;
        write!(f, "{warning}{}\nhelp: ", Excerpt { text, span: warning.span() })?;
        if warning.typo == Typo::Startpos {
            f.write_str("`fen!` and `sfen!` know \"startpos\"; ")?;
        }
        f.write_str("if this board is meant, the `irregular` option silences this warning")
    }
}
