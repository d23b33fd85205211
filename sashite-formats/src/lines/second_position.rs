//! Finds a second position in the rest of a line, where it would give no entry.

use std::ops::Range;

use sashite_syntax::feen::{FeenOptions, are_styles};
use sashite_syntax::game::{Game, Notation};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::is_move;
use sashite_syntax::text::Source;

use crate::book::FORGIVING;
use crate::operations::{Part, Parts, words};
use crate::refusal::Refusal;

/// A square takes at most this many bytes of a rank, as `+P` does.
const MOST_BYTES_PER_SQUARE: usize = 2;
/// These end a string and a label such as `[0.5]`.
const CLOSING_SIGNS: [char; 2] = ['"', ']'];

/// Looks for the first line of another file, joined to one that did not end in a line break, as in
/// `id "a";4k3/8/...`.
pub(crate) fn check_not_joined(grammar: Grammar, parts: &Parts<'_>) -> Result<(), Refusal> {
    let line = parts.line;
    if !line[parts.rest.clone()].contains('/') {
        return Ok(());
    }
    let refuse = |span| {
        let help = "were two files joined? Put a line break before it, or quotes around it";
        Err(Refusal::new(span, "another position seems to start here").help(help))
    };
    for word in parts.all.iter().flat_map(|part| words_with_slash(line, part, &part.strings)) {
        let follows_position_or_semicolon =
            word.start == parts.rest.start || line[..word.start].ends_with(';');
        if follows_position_or_semicolon && position_starts_at(grammar, line, word.start) {
            return refuse(word);
        }
        if let Grammar::Game(game, _) = grammar
            && !game.notation.is_feen()
            && let Some(start) = position_inside_word(grammar, game, line, word.clone())
        {
            return refuse(start..word.end);
        }
    }
    Ok(())
}

/// The doubt about a position that stands by itself in the rest of `line`.
///
/// Quotes make a position a value, as in `c0 "4k3/..."`, unless the line's own position `is_quoted`
/// too, as in `"8/8/...", "4k3/..."`. That line is a list copied from source code.
pub(crate) fn doubt_about_position(
    grammar: Grammar,
    parts: &Parts<'_>,
    is_quoted: bool,
) -> Option<Refusal> {
    let line = parts.line;
    if !line[parts.rest.clone()].contains('/') {
        return None;
    }
    let board = parts.all.iter().find_map(|part| {
        let is_list = is_quoted && part.name.is_none();
        let mut words = words_with_slash(line, part, if is_list { &[] } else { &part.strings });
        // Reading past the part's end would take quadratic time on a line of many parts.
        words.find_map(|word| board_in_word(grammar, &line[..part.span.end], word))
    })?;
    let message =
        "found a second position on this line, which gives no entry; is a line break missing?";
    Some(Refusal::doubt(board, message))
}

/// The doubt about a second game of chess or shogi in the rest of a line.
///
/// `startpos moves` is one on any line. Other moves are one only if the line `has_moves` of its own,
/// since after a position they are as likely to be its solution, or to say how it arose.
pub(crate) fn doubt_about_game(
    grammar: Grammar,
    parts: &Parts<'_>,
    has_moves: bool,
) -> Option<Refusal> {
    let line = parts.line;
    let Grammar::Game(game @ Game { notation: Notation::Chess | Notation::Shogi, .. }, _) = grammar
    else {
        return None;
    };
    if !has_moves && !line[parts.rest.clone()].contains("startpos") {
        return None;
    }
    let opening = parts.all.iter().find_map(|part| {
        words_outside(line, part, &part.strings).find_map(|word| {
            let start = game_start_in_word(line, part, word, has_moves)?;
            opening_of_game(game, line, start..part.span.end)
        })
    })?;
    let message =
        "found a second game on this line, which gives no entry; is a line break missing?";
    Some(Refusal::doubt(opening, message))
}

/// Where a game could start in a `word` of `part`, if the line break before it were lost.
fn game_start_in_word(
    line: &str,
    part: &Part<'_>,
    word: Range<usize>,
    has_moves: bool,
) -> Option<usize> {
    let text = &line[word.clone()];
    if let Some(before) = text.strip_suffix("startpos") {
        return Some(word.start + before.len());
    }
    if !has_moves {
        return None;
    }
    let before = line[part.span.start..word.start].trim_ascii_end();
    // The first word of a value may start moves of its own, as in `pgn 1. e4 e5`.
    let starts_value = part.name == Some(before);
    if text.starts_with("1.") {
        return (!starts_value).then_some(word.start);
    }
    // The `1.` of `C201. d4` starts a game, but that of `21. d4` does not.
    if let Some(number) = text.rfind("1.")
        && text[..number].contains(|sign: char| !sign.is_ascii_digit())
    {
        return Some(word.start + number);
    }
    // Moves with no number are known only by their place, where no value goes on: at the start of a
    // part, or after a string or a label, as in `id "a"e2e4 e7e5`.
    match text.rfind(CLOSING_SIGNS) {
        Some(closing) => Some(word.start + closing + 1).filter(|&start| start < word.end),
        None => (before.is_empty() || before.ends_with(CLOSING_SIGNS)).then_some(word.start),
    }
}

/// The first words in a `span` of `line`, if they are `startpos moves`, `1.` and a move, or two
/// moves. A game with an illegal move is lost just as a sound one is, so none is played.
fn opening_of_game(game: &Game, line: &str, span: Range<usize>) -> Option<Range<usize>> {
    let has_form_of_move = |word: &str| is_move(game, word.as_bytes());
    let mut opening = words(line, span);
    let first = opening.next()?;
    if line[first.clone()].strip_prefix("1.").is_some_and(has_form_of_move) {
        return Some(first);
    }
    let second = opening.next()?;
    let is_game = match (&line[first.clone()], &line[second.clone()]) {
        ("startpos", next) => next == "moves",
        ("1.", next) => has_form_of_move(next),
        (word, next) => has_form_of_move(word) && has_form_of_move(next),
    };
    is_game.then_some(first.start..second.end)
}

/// The words of `part` that have a slash, and that do not end in one of `strings`.
fn words_with_slash(
    line: &str,
    part: &Part<'_>,
    strings: &[Range<usize>],
) -> impl Iterator<Item = Range<usize>> {
    words_outside(line, part, strings).filter(|word| line[word.clone()].contains('/'))
}

/// The words of `part` that do not end in one of `strings`.
fn words_outside(
    line: &str,
    part: &Part<'_>,
    strings: &[Range<usize>],
) -> impl Iterator<Item = Range<usize>> {
    // Strings and words both come in order, so one pass over the strings serves every word.
    let mut strings = strings.iter().peekable();
    words(line, part.span.clone()).filter(move |word| {
        while strings.next_if(|string| string.end < word.end).is_some() {}
        let ends_in_string = strings.peek().is_some_and(|string| string.start < word.end);
        !ends_in_string
    })
}

/// The end of `word`, after any separator of cells or opening quote, if a position starts there.
fn board_in_word(grammar: Grammar, line: &str, word: Range<usize>) -> Option<Range<usize>> {
    let before_slash = line[word.clone()].split('/').next()?;
    let start = word.start + before_slash.rfind([',', '|', '"']).map_or(0, |at| at + 1);
    let end = line[start..word.end].find('"').map_or(word.end, |at| start + at);
    // A quoted position is read only up to its closing quote.
    let is_quoted = line[..start].ends_with('"');
    let closing_quote = if is_quoted { line[start..].find('"') } else { None };
    let text = closing_quote.map_or(line, |at| &line[..start + at]);
    let is_meant =
        position_starts_at(grammar, text, start) || has_board_and_turn(grammar, &text[start..]);
    is_meant.then_some(start..end)
}

/// Whether `text` starts with nearly as many ranks as the game has, and then a side to move. A
/// position with a slip is lost just as a sound one is.
fn has_board_and_turn(grammar: Grammar, text: &str) -> bool {
    let mut fields = text.split_ascii_whitespace();
    let board = fields.next().unwrap_or_default();
    let ranks = board.split('/').count();
    match grammar {
        Grammar::Game(game, _) if !game.notation.is_feen() => {
            let has_turn =
                fields.next().is_some_and(|word| game.notation.writes_turn_as(word.as_bytes()));
            has_turn
                && ranks > 2
                && ranks.abs_diff(usize::from(game.size[0])) <= 1
                && !board.contains(['=', ':'])
        }
        _ => {
            let has_hands = fields.next().is_some_and(|hands| hands.contains('/'));
            let styles = fields.next().unwrap_or_default();
            has_hands && are_styles(styles) && !board.contains(['=', ':'])
        }
    }
}

/// Where a position starts inside `word`, if it is glued to the end of a value, as in `254k3/8/…`.
fn position_inside_word(
    grammar: Grammar,
    game: &Game,
    line: &str,
    word: Range<usize>,
) -> Option<usize> {
    let [ranks, files] = game.size.map(usize::from);
    // The value may have slashes too, so the board's first slash is found by counting from the end.
    let board_slashes = ranks - 1;
    let (offset, _) = line[word.clone()].rmatch_indices('/').nth(board_slashes - 1)?;
    let first_slash = word.start + offset;
    // The first rank ends at that slash. Try each offset at which it could start.
    let earliest = word.start.max(first_slash.saturating_sub(MOST_BYTES_PER_SQUARE * files));
    let start = (earliest..first_slash).find(|&start| position_starts_at(grammar, line, start))?;
    // After any other character, such as the `=` of `fen=…`, the position is meant as data.
    let can_end_line = |last: char| last.is_alphanumeric() || matches!(last, ']' | '"' | '#' | '+');
    line[word.start..start].ends_with(can_end_line).then_some(start)
}

/// Whether a position starts at `start` of `line`.
fn position_starts_at(grammar: Grammar, line: &str, start: usize) -> bool {
    let reader = without_checks(grammar).reader(Source::Line);
    line.get(start..).is_some_and(|text| reader.read::<()>(text).is_ok())
}

/// `grammar` with no checks. A position that fails the checks of `grammar` shows just as well that
/// two lines were joined.
const fn without_checks(grammar: Grammar) -> Grammar {
    match grammar {
        Grammar::Game(game, _) => Grammar::Game(game, FORGIVING),
        _ => Grammar::Feen(FeenOptions::NONE),
    }
}
