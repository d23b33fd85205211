//! Finds typing errors that would pass for an operation or for the user's data, and so lose
//! something in silence.
//!
//! Each test is narrow, so that no sound file is refused.

use std::ops::Range;

use sashite_syntax::play::{is_move, is_shogi_move};
use sashite_syntax::value::Dialect;

use crate::refusal::Refusal;
use crate::request::Request;
use crate::rest::{Part, Parts, words};

/// The longest slip right after a position has this many words: a square and two counters.
const MOST_SLIP_WORDS: usize = 3;

/// Checks the `parts` of the rest of `line`. `counter_may_follow` is true if the position ended
/// before its optional counters, so that the first word may have been meant as one.
pub(crate) fn check(
    request: &Request<'_>,
    line: &str,
    parts: &Parts<'_>,
    counter_may_follow: bool,
) -> Result<(), Refusal> {
    // Only a part with no `;` before it could have been meant as more fields of the position.
    if let Some(dialect) = request.dialect()
        && let Some(first) = parts.all.first()
        && first.span.start == parts.rest.start
    {
        // A name with a `;` after its value is an operation, whatever else it looks like.
        let is_operation = first.name.is_some() && first.span.end < parts.rest.end;
        if !is_operation {
            check_first_part(request, line, first, counter_may_follow, dialect)?;
        }
        if first.name.is_none() {
            check_counters_are_not_cells(&line[..first.span.start])?;
        }
    }
    if request.checks_moves() {
        for part in &parts.all {
            check_no_hidden_moves(request, line, part)?;
        }
    }
    Ok(())
}

/// Checks that the part right after the position is not a mistyped counter, an extra field or a
/// move.
fn check_first_part(
    request: &Request<'_>,
    line: &str,
    part: &Part<'_>,
    counter_may_follow: bool,
    dialect: &Dialect,
) -> Result<(), Refusal> {
    // A fast path, which passes most lines without allocating. A mistyped counter starts with a
    // digit or a letter like one, and the second byte of a square or a move is a digit or a `*`.
    let may_be_slip = matches!(
        line.as_bytes()[part.span.clone()],
        [b'O' | b'o' | b'l' | b'I' | b'1'..=b'9', ..] | [_, b'1'..=b'9' | b'*', ..]
    );
    if !may_be_slip {
        return Ok(());
    }
    let spans: Vec<Range<usize>> = words(line, part.span.clone()).take(MOST_SLIP_WORDS).collect();
    let span = spans[0].clone();
    let first = &line[span.clone()];
    let following: Vec<&str> = spans[1..].iter().map(|span| &line[span.clone()]).collect();

    if counter_may_follow
        && let Some(digits) = intended_number(first)
        && following.first().is_none_or(|word| is_number(word))
    {
        let message =
            format!("found \"{first}\" where a counter would be, with a letter for a digit");
        return Err(Refusal::new(span, message).help(format_args!("write \"{digits}\"")));
    }

    let is_square = matches!(first.as_bytes(), [b'a'..=b'z', b'1'..=b'9']);
    let two_counters_follow =
        matches!(following[..], [clock, number] if is_number(clock) && is_number(number));
    if counter_may_follow && !dialect.usi && is_square && two_counters_follow {
        let message = "found a square and two counters after the en passant field";
        let help = format!("if \"{first}\" is the en passant square, remove the field before it");
        return Err(Refusal::new(span, message).help(help));
    }

    let is_engine_move = |word: &str| {
        if dialect.usi { is_shogi_move(word.as_bytes()) } else { is_uci_move(word.as_bytes()) }
    };
    // A move with another kind of value, as in `e2e4 20`, is how perft's counts are written.
    if is_engine_move(first) && following.first().is_none_or(|word| is_engine_move(word)) {
        let message = "found a move where an operation's name would be";
        let help = match request.built_in() {
            Some(_) => {
                "to play moves, write \"moves\" before them; to keep them as data, give them a name such as \"pv\""
            }
            None => "give the moves a name, such as \"bm\" or \"pv\"",
        };
        return Err(Refusal::new(span, message).help(help));
    }
    Ok(())
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The number that `word` was meant to be, if it has a letter in place of a digit, as `1O` has.
fn intended_number(word: &str) -> Option<String> {
    let digits = word.replace(['O', 'o'], "0").replace(['l', 'I'], "1");
    // Several letters and no digit, as in `lo`, are more likely a name.
    let could_be_number = word.len() == 1 || word.contains(|found: char| found.is_ascii_digit());
    (could_be_number && is_number(&digits) && digits != word).then_some(digits)
}

/// Whether `word` is a chess move as engines write it, such as `e2e4` or `a7a8q`.
const fn is_uci_move(word: &[u8]) -> bool {
    match word {
        [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', promotion @ ..] => {
            matches!(promotion, [] | [b'q' | b'r' | b'b' | b'n'])
        }
        _ => false,
    }
}

/// Looks for a missing `;`. In `id "a" bm e4;` the move would be a part of `id`, and go unchecked.
fn check_no_hidden_moves(
    request: &Request<'_>,
    line: &str,
    part: &Part<'_>,
) -> Result<(), Refusal> {
    if let Some(last_string) = part.strings.last()
        && let Some(word) = words(line, last_string.end..part.span.end).next()
        && request.checks_moves_of(&line[word.clone()])
    {
        let message = "found the name of an operation inside another one";
        return Err(Refusal::new(word, message).help("is a \";\" missing before it?"));
    }
    Ok(())
}

/// Looks for cells of a table that were read as counters: numbers between tabs, after a position
/// whose own fields are between spaces. `before_data` is the line up to the user's data.
fn check_counters_are_not_cells(before_data: &str) -> Result<(), Refusal> {
    let Some((position, cells)) = before_data.trim_ascii_start().split_once('\t') else {
        return Ok(());
    };
    let numbers = cells.trim_end_matches('\t');
    if position.contains(' ')
        && cells.ends_with('\t')
        && numbers.split('\t').all(|cell| cell.parse::<u32>().is_ok())
    {
        let start = before_data.len() - cells.len();
        let message = "these cells could be the position's counters, or data like those after them";
        let help = "write the counters after a space, or add a header and the option `column`";
        return Err(Refusal::new(start..start + numbers.len(), message).help(help));
    }
    Ok(())
}

/// Looks for a comma between moves, as in `e2e4,e7e5`. The rest of `line` starts at `rest_start`,
/// after at least one move.
pub(crate) fn check_no_more_moves(
    request: &Request<'_>,
    line: &str,
    rest_start: usize,
) -> Result<(), Refusal> {
    let Some(after_comma) = line[rest_start..].strip_prefix(',') else { return Ok(()) };
    let Some((game, _)) = request.game() else { return Ok(()) };
    // A dot ends a move number, as in `1. e4 e5, 2. Nf3`.
    let mut words =
        after_comma.split([' ', '\t', ',', ';', '"', '.']).filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default();
    let after_digits =
        after_comma.trim_ascii_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let is_move_number = is_number(first) && after_digits.starts_with('.');
    let word = if is_move_number { words.next().unwrap_or_default() } else { first };
    if !is_move(game, word.as_bytes()) {
        return Ok(());
    }
    let message =
        "found a comma between moves, which may be a list of them or the cells of a table";
    let help = "write a list with spaces; give a table a header, and the option `column`";
    Err(Refusal::new(rest_start..rest_start + 1, message).help(help))
}
