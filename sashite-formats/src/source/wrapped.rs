//! Finds the later lines of a string that a position is wrapped onto.

use sashite_syntax::game::Game;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules;

use crate::line::{
    Finder, after_word_moves, first_word, is_comment, is_move, lacks_fields, line_end,
    starts_with_any_field,
};

/// No move is longer than this, even with its signs.
const LONGEST_MOVE: usize = "Pe7xd8=Q+!?".len();
/// Commands of engines that are one slip away from a move or from `moves`, as `go` is from `g6`.
const OTHER_COMMANDS: [&str; 3] = ["go", "d", "move"];

/// What the next line must start with, to be a part of the same position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaited {
    Fields,
    /// The word `moves`, perhaps after the counters.
    WordMoves,
    Moves,
    /// Anything, since a comment in braces is open.
    EndOfComment,
}

/// The length of the position that `text` starts with, whose first line ends at `end`. It goes on until a
/// line that is a position itself, or that is surely something else, as `go` is.
pub(super) fn wrapped_len(grammar: Grammar, text: &str, mut end: usize) -> usize {
    let Some(game) = grammar.game() else { return end };
    let mut awaited = None;
    let mut next_end = end;
    loop {
        let next_start = text.len() - text[next_end..].trim_ascii_start().len();
        let (word, _) = first_word(&text[next_start..]);
        // The usual next line starts with a board, and then no more need be asked.
        let may_be_in_comment =
            || awaited.map_or(text[..end].contains('{'), |now| now == Awaited::EndOfComment);
        if word.is_empty()
            || (word.len() > LONGEST_MOVE && word.contains('/') && !may_be_in_comment())
        {
            return end;
        }
        next_end = line_end(text, next_start);
        let next = &text[next_start..next_end];
        let now = *awaited.get_or_insert_with(|| Awaited::Fields.after(grammar, &text[..end], end));
        // A comment between two lines of moves must not hide the second.
        if now == Awaited::Moves && (next.starts_with(';') || is_comment(grammar, next)) {
            continue;
        }
        if !now.is_met_by(grammar, game, next) {
            return end;
        }
        awaited = Some(now.after(grammar, &text[..next_end], next.len()));
        end = next_end;
    }
}

impl Awaited {
    /// What is awaited after `text`, whose last `added` bytes are a new line.
    fn after(mut self, grammar: Grammar, text: &str, added: usize) -> Self {
        let line = &text[text.len() - added..];
        for (at, byte) in line.bytes().enumerate() {
            self = match (self, byte) {
                (Self::EndOfComment, b'}') => Self::Moves,
                (Self::EndOfComment, _) => self,
                (_, b';') => break,
                (Self::Moves, b'{') => Self::EndOfComment,
                (_, b'm') if line[at..].starts_with("moves") => Self::Moves,
                _ => self,
            };
        }
        if self == Self::Fields && !lacks_fields(grammar, text) { Self::WordMoves } else { self }
    }

    fn is_met_by(self, grammar: Grammar, game: &Game, line: &str) -> bool {
        let (word, _) = first_word(line);
        let may_go_on = match self {
            Self::EndOfComment => return true,
            _ if OTHER_COMMANDS.contains(&word) || word.ends_with(':') => false,
            Self::Fields
                if starts_with_any_field(grammar, line) || word.len() == 1 || is_pieces(word) =>
            {
                true
            }
            Self::Fields | Self::WordMoves => {
                let after_counters =
                    line.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ' ');
                first_word(after_counters).0 == "moves"
                    || after_word_moves(grammar, after_counters).is_some()
            }
            Self::Moves => {
                let has_digit =
                    word.starts_with(char::is_alphanumeric) && word.contains(char::is_numeric);
                has_digit
                    || word.starts_with(['{', '(', ')', '*', '$'])
                    || is_move(grammar, word)
                    || is_one_slip_from_move(game, word.as_bytes())
            }
        };
        may_go_on && Finder { grammar, line, has_other_lines: true }.next(0).is_none()
    }
}

/// Whether `word` may be castling rights or the hands of shogi, as `KQ` and `2Pb` may.
fn is_pieces(word: &str) -> bool {
    word.bytes()
        .all(|byte| byte.is_ascii_digit() || b"KQRBNPGSL".contains(&byte.to_ascii_uppercase()))
}

/// Whether `word` is a move of chess or shogi, or becomes one if a key is left out, added or changed.
pub(super) fn is_one_slip_from_move(game: &Game, word: &[u8]) -> bool {
    /// One key of each sort that such a move has.
    const KEYS: &[u8] = b"a1NOP-*";
    let is_move_with = |at: usize, removed: usize, added: &[u8]| {
        let after = word.get(at + removed..);
        after.is_some_and(|after| rules::is_move(game, &[&word[..at], added, after].concat()))
    };
    let is_mended_at = |at| {
        is_move_with(at, 1, b"")
            || KEYS.chunks(1).any(|key| is_move_with(at, 0, key) || is_move_with(at, 1, key))
    };
    word.len() <= LONGEST_MOVE && (rules::is_move(game, word) || (0..=word.len()).any(is_mended_at))
}
