//! Recognises a line that does not start with a position, where the parser's own error would mislead.

use sashite_syntax::error::ParseError;
use sashite_syntax::rules::is_shogi_move;
use sashite_syntax::text::ErrorKind;

use crate::book::Request;
use crate::line::{CELL_SEPARATORS, Finder, Refusal, first_word, is_move, starts_with_moves};

/// A better error than `error` for `line`, if the line seems not to start with a position.
pub(crate) fn explain(request: &Request<'_>, line: &str, error: &ParseError) -> Option<Refusal> {
    let grammar = request.grammar;
    let text = line.trim_start();
    let start = line.len() - text.len();
    let (word, _) = first_word(text);
    let is_about_moves = matches!(
        error.kind(),
        ErrorKind::InvalidMove
            | ErrorKind::IllegalMove
            | ErrorKind::AmbiguousMove
            | ErrorKind::Doubt
    );
    if is_about_moves
        || error.kind() == ErrorKind::TextTooLong
        || text.starts_with(char::is_control)
    {
        return None;
    }
    let after_first_cell = || {
        let separator = line.find(CELL_SEPARATORS)?;
        request.is_position(&line[separator + 1..]).then_some(separator + 1)
    };
    let found = Finder { grammar, line, has_other_lines: true }.next(0);
    if let Some(position) = found.map(|found| found.span.start).or_else(after_first_cell) {
        let before = line[start..position.max(start)].trim_end_matches([' ', '"']);
        let help = match before.chars().next_back()? {
            ',' | ';' | '\t' => {
                "a line starts with its position; for a table, add a header and the option `column`"
            }
            _ => "a line starts with its position; move this behind it, after a \";\"",
        };
        return Some(
            Refusal::new(start..start + before.len(), "found other text before the position")
                .help(help),
        );
    }

    let is_command =
        ["position ", "fen ", "sfen ", "startpos"].iter().any(|words| text.starts_with(words));
    let possible_board = if grammar.notation().is_feen() { text } else { word };
    if is_command || possible_board.contains('/') || request.column.is_some() {
        return None;
    }
    let refuse_word = |message: &str, help: &str| {
        Some(Refusal::new(start..start + word.len(), message).help(help))
    };
    if is_shogi_move(word.as_bytes()) && grammar.notation().is_chess() {
        let message = "this line starts with a move of shogi, expected chess";
        return refuse_word(message, "`include_sfen!` reads a file of shogi");
    }
    let is_two_moves = |len| {
        let halves = word.split_at_checked(len);
        halves.is_some_and(|(first, later)| {
            is_move(grammar, first) && starts_with_moves(grammar, later.get(..len).unwrap_or(later))
        })
    };
    if ["e4".len(), "Nf3".len(), "e2e4".len()].into_iter().any(is_two_moves) {
        return refuse_word(
            "these moves have nothing between them",
            "write a blank after each move",
        );
    }
    let message = "this line seems to be a title or a note, expected a position";
    Some(
        Refusal::new(start..line.len(), message).help("write \"#\" before it to make it a comment"),
    )
}
