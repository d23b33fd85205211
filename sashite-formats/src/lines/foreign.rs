//! Recognises a line that is no position at all, where the parser's own error would mislead.

use sashite_syntax::error::ParseError;
use sashite_syntax::rules::is_shogi_move;
use sashite_syntax::text::ErrorKind;

use crate::book::Request;
use crate::refusal::Refusal;

/// A date such as `2024/01/31` has this many slashes, so a word needs more to count as a board.
const SLASHES_IN_A_DATE: usize = 2;

/// A better error than `error` for `line`, if the line seems not to start with a position.
pub(crate) fn explain(request: &Request<'_>, line: &str, error: &ParseError) -> Option<Refusal> {
    let text = line.trim_start();
    let start = line.len() - text.len();
    let first_word = text.split_whitespace().next()?;
    let is_feen = request.notation().is_feen();

    let parser_knows_best = matches!(
        error.kind(),
        ErrorKind::InvalidMove
            | ErrorKind::IllegalMove
            | ErrorKind::AmbiguousMove
            | ErrorKind::Doubt
            | ErrorKind::TextTooLong
    );
    if parser_knows_best
        || (!is_feen && is_engine_command(text, first_word))
        || text.starts_with(char::is_control)
    {
        return None;
    }

    if let Some(length) = length_before_position(request, text) {
        let message = "found other text before the position";
        let help =
            "a line starts with its position; for a table, add a header and the option `column`";
        return Some(Refusal::new(start..start + length, message).help(help));
    }

    let possible_board = if is_feen { text } else { first_word };
    let has_ranks = has_board(text) || possible_board.contains('/');
    if has_ranks || request.column.is_some() {
        return None;
    }
    if is_shogi_move(first_word.as_bytes()) && request.notation().is_chess() {
        let message = "this line starts with a move of shogi, expected chess";
        let help = "`include_sfen!` reads a file of shogi";
        return Some(Refusal::new(start..start + first_word.len(), message).help(help));
    }
    let message = "this line seems to be a title or a note, expected a position";
    let help = "write \"#\" before it to make it a comment";
    Some(Refusal::new(start..line.len(), message).help(help))
}

/// Whether `text` starts like the command that gives an engine a position.
fn is_engine_command(text: &str, first_word: &str) -> bool {
    match first_word {
        "startpos" => true,
        // One of these words on its own is more likely a heading.
        "position" | "fen" | "sfen" => text.trim_end() != first_word,
        _ => false,
    }
}

/// The length of any other text that stands before a position, such as the `12` of `12,4k3/...`.
fn length_before_position(request: &Request<'_>, text: &str) -> Option<usize> {
    // The first slash ends the board's first rank, so the board starts at the separator before it.
    let before_slash = text.split('/').next()?;
    let separator = before_slash.rfind([' ', '\t', ',', ';', '|'])?;
    (separator > 0 && request.is_position(&text[separator + 1..])).then_some(separator)
}

/// Whether a word of `text` has enough slashes to be a board.
pub(crate) fn has_board(text: &str) -> bool {
    text.split_whitespace().any(|word| word.matches('/').count() > SLASHES_IN_A_DATE)
}
