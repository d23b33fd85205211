//! Guesses whether a string was meant as a position.
//!
//! The grammar cannot decide this, since the strings that matter are those that it refuses. So each
//! test here is loose enough to pass a position with one slip.

use sashite_syntax::game::Game;
use sashite_syntax::rules::{CHESS, SHOGI, is_move};

use super::board_like::{
    first_word, starts_with_board, starts_with_board_and_fields, starts_with_split_board_and_fields,
};
use super::notation::FixtureNotation;

/// A command has two keywords, and a slip may repeat one.
const MOST_KEYWORDS: usize = 3;
/// The words that an engine's command puts before a position.
const KEYWORDS: [&str; 3] = ["position", "fen", "sfen"];
/// Those words as they stand before a board.
const BEFORE_BOARD: [&str; 5] = ["position fen ", "position sfen ", "position ", "fen ", "sfen "];
/// What stands before moves that are played from the usual position.
const BEFORE_MOVES: [&str; 2] = ["position startpos moves ", "startpos moves "];
/// A slip can leave two letters of a move, such as `ee` of `e4`, but not this many with no digit.
const FEWEST_LETTERS_OF_PROSE: usize = 3;

/// No move is longer than this, even with its signs.
const LONGEST_MOVE: usize = "Pe7xd8=Q+!?".len();

/// False for most strings of a program, and true for any that has a position, even with a slip.
pub(super) fn may_hold_position(string: &str) -> bool {
    string.contains('/') || string.contains("pos") || string.contains("start")
}

/// Whether a line starts with what was meant as a position, though it may have a mistake.
///
/// Paths, URLs, dates and sentences are not positions.
pub(super) fn is_position(notation: FixtureNotation, line: &str) -> bool {
    let text = line.trim_ascii();
    let position = after_keywords(notation, text);
    starts_with_board(notation, position)
        || is_startpos(notation, position)
        || has_slip_in_keywords(notation, text)
}

/// Like [`is_position`], for text in the middle of a line, where more evidence is needed.
pub(super) fn is_surely_position(notation: FixtureNotation, text: &str) -> bool {
    let position = after_keywords(notation, text);
    let is_command = match (notation, first_word(position)) {
        (FixtureNotation::Game(..), ("startpos", rest)) => {
            matches!(first_word(rest), ("moves", moves) if !starts_with_prose(notation, moves))
        }
        _ => false,
    };
    is_command || starts_with_board_and_fields(notation, position)
}

/// Like [`is_surely_position`], for the start of a cell, where a space may have split the board.
pub(super) fn cell_is_position(notation: FixtureNotation, cell: &str) -> bool {
    is_surely_position(notation, cell)
        || starts_with_split_board_and_fields(notation, after_keywords(notation, cell))
}

/// Whether a name is glued to the start of `line`, as in `--fen=4k3/...` and `"fen":"4k3/...`.
pub(super) fn is_setting(line: &str) -> bool {
    let (word, _) = first_word(line.trim_ascii_start());
    let name = word.split_once(['=', ':']).map_or("", |(name, _)| name);
    // No piece of chess or shogi is a vowel, so this is no board with a slip.
    !name.contains('/') && name.contains(['e', 'i', 'o', 'u', 'E'])
}

/// Whether `text` starts with the word `moves`, or with a slip for it and then a move.
pub(super) fn starts_with_word_moves(text: &str) -> bool {
    match first_word(text) {
        ("moves", _) => true,
        // This is a command of its own in some engines.
        ("move", _) => false,
        _ => after_slip(text, "moves ").any(starts_with_move),
    }
}

/// Whether `text` was meant as moves of `game`: each word is a move but for one slip, or a number.
pub(super) fn looks_like_moves(game: &Game, text: &str) -> bool {
    let is_near_move = |word: &str| {
        // A number may be glued to its move, as in `1.e4`.
        let word = if starts_with_move_number(word) {
            word.rsplit('.').next().unwrap_or(word)
        } else {
            word
        };
        // A slip that leaves no digit, and no dash of castling, could be any short word.
        let could_be = word.contains(|sign: char| sign.is_ascii_digit() || sign == '-')
            && word.contains(char::is_alphabetic);
        // Openings have codes such as `B01`.
        let is_code = matches!(word.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']);
        could_be && !is_code && is_one_slip_from_move(game, word.as_bytes())
    };
    let mut words = text.split_ascii_whitespace();
    match (words.next(), words.next()) {
        (Some(first), Some(second)) if starts_with_move_number(first) && first.ends_with('.') => {
            is_near_move(second)
        }
        (Some(first), None) => is_near_move(first),
        (Some(first), Some(second)) => {
            let is_number = starts_with_move_number(second) && second.ends_with('.');
            is_near_move(first) && (is_number || is_near_move(second))
        }
        (None, _) => false,
    }
}

/// Whether `word` is a move, or becomes one if a key is left out, added or changed.
pub(super) fn is_one_slip_from_move(game: &Game, word: &[u8]) -> bool {
    /// One key of each sort that a move of chess or shogi has.
    const KEYS: &[u8] = b"a1NOP-*";
    if word.len() > LONGEST_MOVE {
        return false;
    }
    let is_move_with = |at: usize, removed: usize, added: &[u8]| {
        let after = word.get(at + removed..);
        after.is_some_and(|after| is_move(game, &[&word[..at], added, after].concat()))
    };
    is_move(game, word)
        || (0..=word.len()).any(|at| {
            is_move_with(at, 1, b"")
                || KEYS.chunks(1).any(|key| is_move_with(at, 0, key) || is_move_with(at, 1, key))
        })
}

/// Whether `word` starts like `1.`, `12...` or `3.e4`.
fn starts_with_move_number(word: &str) -> bool {
    let Some((number, _)) = word.split_once('.') else { return false };
    !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())
}

/// What follows a `;` is not a part of the position.
fn before_semicolon(text: &str) -> &str {
    text.split_once(';').map_or(text, |(before, _)| before)
}

fn after_keywords(notation: FixtureNotation, mut text: &str) -> &str {
    for _ in 0..MOST_KEYWORDS {
        match first_word(text) {
            (word, rest) if KEYWORDS.contains(&word) => text = rest,
            // Only a declared game has commands in FEEN.
            ("feen", rest) if notation.declared().is_some() => text = rest,
            _ => break,
        }
    }
    text
}

/// Whether `text` is `startpos` and what may follow it, and not a sentence such as "startpos has 20
/// moves".
fn is_startpos(notation: FixtureNotation, text: &str) -> bool {
    let ("startpos", rest) = first_word(before_semicolon(text)) else { return false };
    match first_word(rest) {
        ("", _) => notation.has_start(),
        ("moves", moves) => !starts_with_prose(notation, moves),
        // The word `moves` was forgotten.
        (word, _) => starts_with_move(rest) || notation.is_move(word),
    }
}

fn starts_with_prose(notation: FixtureNotation, text: &str) -> bool {
    let (word, _) = first_word(text);
    let is_lower_case = word.bytes().all(|byte| byte.is_ascii_lowercase());
    // A declared game has the move `pass`.
    word.len() >= FEWEST_LETTERS_OF_PROSE && is_lower_case && !notation.is_move(word)
}

pub(super) fn starts_with_move(text: &str) -> bool {
    let (word, _) = first_word(text);
    starts_with_move_number(word)
        || is_move(&CHESS, word.as_bytes())
        || is_move(&SHOGI, word.as_bytes())
}

/// Whether `text` is a command whose one slip is in its words, as in `positon startpos`.
///
/// `startpos` alone gets no such allowance, because `start_pos` is more likely a name than a slip.
pub(super) fn has_slip_in_keywords(notation: FixtureNotation, text: &str) -> bool {
    // A colon makes a label of the words, as in the `fen: ...` that an engine prints.
    let is_labelled = |rest: &str| text[..text.len() - rest.len()].trim_ascii_end().ends_with(':');
    let is_board = |rest| starts_with_board(notation, rest) && !is_labelled(rest);
    let before_board = |words| after_slip(text, words).any(is_board);
    let before_moves = |words| after_slip(text, words).any(starts_with_move);
    BEFORE_BOARD.into_iter().any(before_board)
        || BEFORE_MOVES.into_iter().any(before_moves)
        || after_slip(text, "position startpos").any(str::is_empty)
}

/// What follows `words` in `text`, for each way in which `text` starts with them but for one slip.
/// For the words `"fen "`, both `fn 4k3` and `fenn 4k3` give `4k3`.
fn after_slip<'t>(text: &'t str, words: &'static str) -> impl Iterator<Item = &'t str> {
    // `words` is ASCII, so the part in common ends between two characters of `text`.
    let in_common = text.bytes().zip(words.bytes()).take_while(|(typed, meant)| typed == meant);
    let slip_at = in_common.count();
    let typed = &text[slip_at..];
    let meant = &words[slip_at..];

    let key_added = without_first(typed).strip_prefix(meant);
    let key_left_out = typed.strip_prefix(without_first(meant));
    let key_mistaken = without_first(typed).strip_prefix(without_first(meant));
    [key_added, key_left_out, key_mistaken].into_iter().flatten()
}

fn without_first(text: &str) -> &str {
    let mut characters = text.chars();
    characters.next();
    characters.as_str()
}
