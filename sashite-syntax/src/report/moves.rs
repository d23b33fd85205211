//! The parts of a report that are special to an error in a move.

use core::fmt::Display;

use super::context;
use crate::error::{ParseError, Reason};
use crate::game::{Game, PositionBuf};
use crate::rules::{BadMove, BadSpelling, is_move};
use crate::text::{ErrorKind, StackText, TextKind, display_with};

/// Room for a word that may be a move. No move is this long.
type MoveText = StackText<16>;

/// The report of an error in moves whose text does not hold their position. `position` is the one
/// that playing them reached.
pub fn of_moves<'a>(
    error: &'a ParseError,
    text: &'a str,
    position: &'a PositionBuf,
) -> impl Display {
    display_with(move |f| {
        write!(f, "{}{}", error.headline(), context::excerpt(error, text))?;
        let reason = error.reason;
        if context::is_about_position(reason) || has_board(reason) {
            context::write_board(f, error, position)?;
        }
        if let Some(hint) = move_hint(error, text) {
            write!(f, "\nhelp: {hint}")?;
        }
        Ok(())
    })
}

/// True if a move was refused.
pub(crate) const fn is_about_move(reason: Reason) -> bool {
    has_board(reason) || matches!(reason, Reason::Move(_) | Reason::Movetext(_) | Reason::Doubt(_))
}

/// True if a move was refused for a reason that a board helps to explain.
pub(crate) const fn has_board(reason: Reason) -> bool {
    match reason {
        Reason::Doubt(doubt) => !doubt.is_about_comment(),
        Reason::Castling(reason) => matches!(reason.kind(), ErrorKind::IllegalMove),
        Reason::Move(BadMove::Spelling(BadSpelling::LookAlike { .. })) => false,
        _ => matches!(reason, Reason::Move(_)),
    }
}

/// Advice for a doubt, a null move or a misspelt move.
pub(crate) fn move_hint(error: &ParseError, text: &str) -> Option<&'static str> {
    let game = error.read_as.game()?;
    let is_run_time = error.text_kind == TextKind::Moves;
    Some(match error.reason {
        Reason::Doubt(_) | Reason::Move(BadMove::Spelling(BadSpelling::NullMove))
            if is_run_time =>
        {
            "if this is meant, `play_lenient` allows it"
        }
        Reason::Doubt(_) => "if this is meant, the option `lenient` allows it",
        Reason::Move(BadMove::Spelling(BadSpelling::NullMove)) => {
            "a variation may have one; the option `lenient` allows it in the main line too"
        }
        Reason::Move(BadMove::Spelling(BadSpelling::LookAlike { .. })) => {
            "type the plain character in its place"
        }
        Reason::Move(BadMove::Spelling(BadSpelling::Chess | BadSpelling::Shogi)) => {
            misspelling_hint(game, text.get(error.span())?)?
        }
        _ => return None,
    })
}

/// Advice for a `word` that starts with a comma, or with a piece's letter in lower case.
fn misspelling_hint(game: &Game, word: &str) -> Option<&'static str> {
    let capital = word.chars().next()?.to_ascii_uppercase();
    if capital == ',' {
        return Some("only blanks stand between moves");
    }
    let rest = word.get(1..)?;
    let capitalised = MoveText::format(format_args!("{capital}{rest}")).ok()?;
    is_move(game, capitalised.as_str().as_bytes())
        .then_some("a piece's letter is in upper case, for both players")
}
