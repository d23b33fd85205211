//! Tells PGN from a file of lines, whose first line may start with `1.` too.
//!
//! The two differ in what follows a `;`: PGN has a comment there, and a line has its operations.

use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::movetext::{WordKind, is_tag, word_kinds};
use sashite_syntax::read;
use sashite_syntax::rules::CHESS;

use crate::book::{Request, lines};
use crate::line::{Rest, first_word, has_board, words};

/// The operations of EPD that suit a line of moves, and that no comment is likely to start with.
const KNOWN_OPERATIONS: [&str; 9] = ["id", "eco", "nic", "bm", "am", "sm", "pv", "ce", "c0"];

/// Whether `text` starts with a tag or a move number.
pub(crate) fn is_pgn(text: &str) -> bool {
    let start = read::pgn_comments(text, 0, &mut drop);
    let first = word_kinds(&CHESS, text, start).next();
    // A wrong key makes the board `4.k3/8/8` start like a move number.
    let is_board =
        has_board(Grammar::Game(&CHESS, GameOptions::DEFAULT), first_word(&text[start..]).0);
    is_tag(&text.as_bytes()[start..]) || (matches!(first, Some((WordKind::Number, _))) && !is_board)
}

/// Whether some line of `text` has an operation, and no line goes on with the game before it.
pub(crate) fn has_operations(request: &Request<'_>, text: &str) -> bool {
    if !text.contains(';') {
        return false;
    }
    let mut found_any = false;
    for line in lines(text).filter(|line| line.has_content(request.grammar)) {
        let found = has_operation(request, line.text);
        if !found && !starts_game(request, line.text.trim_start()) {
            return false;
        }
        found_any |= found;
    }
    found_any
}

fn starts_game(request: &Request<'_>, line: &str) -> bool {
    let has_first_number = line.starts_with("1.") && !line.starts_with("1..");
    let has_position =
        !line.starts_with('[') && (has_board(request.grammar, line) || line.contains("startpos"));
    has_first_number || has_position
}

/// Whether `line` is a whole position, with something after it that a comment would not be: a name
/// with a string, as in `1. e4 ; name "King"`, a closing `;`, a count, or one of EPD's own names,
/// as in `1. e4 ; eco B00`.
fn has_operation(request: &Request<'_>, line: &str) -> bool {
    let trimmed = line.trim_start();
    let has_later_number =
        trimmed.starts_with(|digit: char| digit.is_ascii_digit()) && !starts_game(request, trimmed);
    if !line.contains(';') || has_later_number {
        return false;
    }
    let Ok(parsed) = request.forgiving_reader().read::<()>(line) else { return false };
    let Ok(rest) = Rest::split(line, parsed.end) else { return false };
    rest.parts.iter().any(|part| {
        let Some(name) = part.name else { return false };
        let is_closed = rest.is_closed(part) && line.trim_end().ends_with(';');
        let value = rest.value(part, name);
        let mut value_words = words(line, value.span.clone());
        let is_count = name.eq_ignore_ascii_case("count")
            && line[value.span].contains(|digit: char| digit.is_ascii_digit())
            && value_words.nth(1).is_none();
        is_closed || value.is_string || is_count || KNOWN_OPERATIONS.contains(&name)
    })
}
