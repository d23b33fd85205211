//! Mistakes that would pass for an operation or for the user's data, and so lose something.
//!
//! Each test is narrow, so that no sound file is refused.

use std::ops::Range;

use sashite_syntax::play::is_shogi_move;
use sashite_syntax::value::{FeenOptions, GameOptions, Grammar, Source};

use crate::Request;
use crate::findings::Refusal;
use crate::rest::{Part, Parts, words};

/// `open` says whether a counter could have stood where the rest of the line starts.
pub(crate) fn check(
    request: &Request<'_>,
    line: &str,
    parts: &Parts<'_>,
    open: bool,
) -> Result<(), Refusal> {
    if let (Some(first), Some(dialect)) =
        (parts.all.first(), request.game().and_then(|(game, _)| game.dialect))
        && first.span.start == parts.rest.start
    {
        check_first(line, first, open, dialect.usi)?;
        if first.name.is_none() {
            check_not_cells(&line[..first.span.start])?;
        }
    }
    if !request.moves.is_empty() {
        parts.all.iter().try_for_each(|part| check_no_hidden_moves(request, line, part))?;
    }
    if line[parts.rest.clone()].contains('/') {
        parts
            .all
            .iter()
            .try_for_each(|part| check_not_joined(request, line, part, parts.rest.start))?;
    }
    Ok(())
}

/// Looks at what directly follows the position.
fn check_first(line: &str, part: &Part<'_>, open: bool, usi: bool) -> Result<(), Refusal> {
    // Most lines can be passed by their first two bytes.
    if !matches!(
        line.as_bytes()[part.span.clone()],
        [b'O' | b'o' | b'l' | b'I' | b'1'..=b'9', ..] | [_, b'1'..=b'9' | b'*', ..]
    ) {
        return Ok(());
    }
    let spans: Vec<Range<usize>> = words(line, part.span.clone()).take(4).collect();
    let texts: Vec<&str> = spans.iter().map(|span| &line[span.clone()]).collect();
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let (first, span) = (texts[0], spans[0].clone());
    let digits = first.replace(['O', 'o'], "0").replace(['l', 'I'], "1");
    let misread = is_number(&digits.as_str())
        && (first.len() == 1 || first.contains(|found: char| found.is_ascii_digit()));
    if open && misread && digits != first && texts.get(1).is_none_or(is_number) {
        let message =
            format!("found \"{first}\" where a counter would be, with a letter for a digit");
        return Err(Refusal::new(span, message).help(format_args!("write \"{digits}\"")));
    }
    match (first.as_bytes(), &texts[1..]) {
        ([b'a'..=b'z', b'1'..=b'9'], [clock, number, ..])
            if !usi && is_number(clock) && is_number(number) =>
        {
            let message = "found a square and two counters after the en passant field";
            Err(Refusal::new(span, message).help(format_args!(
                "if \"{first}\" is the en passant square, remove the field before it"
            )))
        }
        (word, _) if usi && is_shogi_move(word) || !usi && is_uci(word) => {
            let help = "to play moves, write \"moves\" before them; to keep them as data, give them a name such as \"pv\"";
            Err(Refusal::new(span, "found a move where an operation's name would be").help(help))
        }
        _ => Ok(()),
    }
}

/// In `id "a" bm e4;`, the moves that were to be checked would be a part of `id`.
fn check_no_hidden_moves(
    request: &Request<'_>,
    line: &str,
    part: &Part<'_>,
) -> Result<(), Refusal> {
    let after_strings =
        part.strings.last().and_then(|last| words(line, last.end..part.span.end).next());
    match after_strings.filter(|word| request.checks_moves_of(&line[word.clone()])) {
        Some(word) => Err(Refusal::new(word, "found the name of an operation inside another one")
            .help("is a \";\" missing before it?")),
        None => Ok(()),
    }
}

/// Looks for cells of a table that were read as counters. `head` is all that precedes the data.
fn check_not_cells(head: &str) -> Result<(), Refusal> {
    let Some((position, cells)) = head.trim_ascii_start().split_once('\t') else { return Ok(()) };
    let numbers = cells.trim_end_matches('\t');
    if position.contains(' ')
        && cells.ends_with('\t')
        && numbers.split('\t').all(|cell| cell.parse::<u32>().is_ok())
    {
        let start = head.len() - cells.len();
        let message = "these cells could be the position's counters, or data like those after them";
        let help = "write the counters after a space, or add a header and the option `column`";
        return Err(Refusal::new(start..start + numbers.len(), message).help(help));
    }
    Ok(())
}

const fn is_uci(word: &[u8]) -> bool {
    matches!(word, [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', promotion @ ..] if matches!(promotion, [] | [b'q' | b'r' | b'b' | b'n']))
}

/// Looks for the first line of another file, joined to one that did not end in a line break.
fn check_not_joined(
    request: &Request<'_>,
    line: &str,
    part: &Part<'_>,
    rest: usize,
) -> Result<(), Refusal> {
    let (grammar, game) = match request.game() {
        Some((game, _)) => {
            (Grammar::Game(game, GameOptions { partial: true, ..GameOptions::NONE }), Some(game))
        }
        None => (Grammar::Feen(FeenOptions::NONE), None),
    };
    let is_position = |start: usize| {
        line.get(start..).is_some_and(|text| grammar.from(Source::Line).read::<()>(text).is_ok())
    };
    let refuse = |span| {
        let help = "were two files joined? Put a line break before it, or quotes around it";
        Err(Refusal::new(span, "another position seems to start here").help(help))
    };
    let mut strings = part.strings.iter().peekable();
    for word in words(line, part.span.clone()).filter(|word| line[word.clone()].contains('/')) {
        while strings.next_if(|string| string.end < word.end).is_some() {}
        if strings.peek().is_some_and(|string| string.start < word.end) {
            continue;
        }
        if (word.start == rest || line[..word.start].ends_with(';')) && is_position(word.start) {
            return refuse(word);
        }
        let Some(size) =
            game.filter(|game| game.dialect.is_some()).map(|game| game.size.map(usize::from))
        else {
            continue;
        };
        // The board's first rank is the end of whatever precedes its first slash.
        let Some((slash, _)) = line[word.clone()].rmatch_indices('/').nth(size[0] - 2) else {
            continue;
        };
        let slash = word.start + slash;
        let start = (word.start.max(slash.saturating_sub(2 * size[1]))..slash)
            .find(|&start| is_position(start));
        let glued =
            |before: char| before.is_alphanumeric() || matches!(before, ']' | '"' | '#' | '+');
        if let Some(start) = start.filter(|&start| line[word.start..start].ends_with(glued)) {
            return refuse(start..word.end);
        }
    }
    Ok(())
}
