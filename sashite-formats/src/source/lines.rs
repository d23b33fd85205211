//! Where a position ends in a string of several lines.

use sashite_syntax::game::{Game, GameOptions};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::text::Source;

use super::board_like::first_word;
use super::notation::FixtureNotation;
use super::recognise::{
    cell_is_position, is_one_slip_from_move, is_position, starts_with_move, starts_with_word_moves,
};

/// The longest field that has only letters is `KQkq`.
const LONGEST_FIELD_OF_LETTERS: usize = 4;
/// Commands of engines that are one slip away from a move, as `go` is from `g6`.
const COMMANDS_LIKE_MOVES: [&str; 2] = ["go", "d"];

/// The offset at which the line that holds `at` ends.
pub(super) fn line_end(string: &str, at: usize) -> usize {
    let bytes = string.as_bytes();
    let mut end = at;
    // A plain loop, since macros run this unoptimised for every line.
    while end < bytes.len() && !matches!(bytes[end], b'\n' | b'\r') {
        end += 1;
    }
    end
}

/// Whether `line` is a comment of the user's, which may hold a position that was taken out.
pub(super) fn is_comment_line(notation: FixtureNotation, line: &str) -> bool {
    let text = line.trim_ascii_start();
    // A game may write a wall as `#`.
    let sign = if notation.declares(b'#') { "# " } else { "#" };
    text.starts_with(sign) || text.starts_with("// ")
}

/// Where the position ends that starts the line at `start`. Its fields and moves may be wrapped, so
/// it goes on until a line that is a position itself, or that is surely something else, as `go` is.
pub(super) fn wrapped_end(notation: FixtureNotation, string: &str, start: usize) -> usize {
    let mut end = line_end(string, start);
    let FixtureNotation::Game(game, _) = notation else { return end };
    if string[end..].trim_ascii_start().is_empty() {
        return end;
    }
    let mut awaited = Awaited::after_first_line(game, &string[start..end]);
    let mut next_end = end;
    loop {
        let next_start = string.len() - string[next_end..].trim_ascii_start().len();
        next_end = line_end(string, next_start);
        let next = &string[next_start..next_end];
        // A comment between two lines of moves must not hide the second.
        if awaited == Awaited::Moves && (next.starts_with(';') || is_comment_line(notation, next)) {
            continue;
        }
        if next.is_empty() || !awaited.is_met_by(notation, game, next) {
            return end;
        }
        awaited = awaited.after(next);
        end = next_end;
    }
}

/// What the next line must start with, to be a part of the same position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaited {
    Fields,
    /// The word `moves`, since all the fields are there.
    WordMoves,
    Moves,
    /// Anything, since a comment in braces is open.
    EndOfComment,
}

impl Awaited {
    fn after_first_line(game: &'static Game, line: &str) -> Self {
        let before_moves = line.split_once("moves").map_or(line, |(before, _)| before);
        let reader = Grammar::Game(game, GameOptions::FORM_ONLY).reader(Source::Line);
        match reader.read::<()>(before_moves) {
            // Data follows the fields, as in `w - - c0 "two moves";`, and the word `moves` in it
            // means nothing.
            Ok(read) if read.end < before_moves.len() => Self::WordMoves,
            Ok(read) if !read.counter_may_follow => Self::WordMoves.after(line),
            _ => Self::Fields.after(line),
        }
    }

    /// What is awaited once `line` has been added.
    fn after(mut self, line: &str) -> Self {
        for (at, byte) in line.bytes().enumerate() {
            self = match (self, byte) {
                (Self::EndOfComment, b'}') => Self::Moves,
                (Self::EndOfComment, _) => self,
                // The rest of the line is data or a comment.
                (_, b';' | b',' | b'|' | b'[') => break,
                (Self::Moves, b'{') => Self::EndOfComment,
                (_, b'm') if line[at..].starts_with("moves") => Self::Moves,
                _ => self,
            };
        }
        self
    }

    fn is_met_by(self, notation: FixtureNotation, game: &Game, line: &str) -> bool {
        let (word, _) = first_word(line);
        let may_go_on = match self {
            Self::EndOfComment => return true,
            Self::WordMoves => {
                starts_with_word_moves(line) || (starts_with_move(line) && !is_row_of_book(line))
            }
            Self::Fields => starts_with_word_moves(line) || may_be_field_or_move(word),
            Self::Moves => {
                may_be_field_or_move(word) || notation.is_move(word) || is_mistyped_move(game, word)
            }
        };
        may_go_on && !is_position(notation, line) && !is_row_with_position(notation, line)
    }
}

/// Whether `line` ends with a count, as `e2e4 243` does under a position in a book of openings.
fn is_row_of_book(line: &str) -> bool {
    line.split_ascii_whitespace().next_back().is_some_and(|word| word.parse::<u64>().is_ok())
}

/// Whether `line` is like `1,4k3/8/8/8/8/8/8/4K3 w - -`.
fn is_row_with_position(notation: FixtureNotation, line: &str) -> bool {
    line.split([',', '|', '\t']).any(|cell| cell_is_position(notation, cell.trim_ascii_start()))
}

fn is_mistyped_move(game: &Game, word: &str) -> bool {
    !COMMANDS_LIKE_MOVES.contains(&word) && is_one_slip_from_move(game, word.as_bytes())
}

/// Whether `word` may go on with a position, as `w`, `KQkq`, `0` and `e2e4` may. It is false for a
/// command such as `isready`, a label such as `Fen:`, and a comment of the user's.
fn may_be_field_or_move(word: &str) -> bool {
    let name = word.trim_end_matches([':', ',', '.']);
    if name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_') {
        let is_pieces = name.bytes().all(|byte| b"KQRBNPGSL".contains(&byte.to_ascii_uppercase()));
        return word == "w" || (is_pieces && name.len() <= LONGEST_FIELD_OF_LETTERS);
    }
    word == "-"
        || word.starts_with(|first: char| first.is_alphanumeric() || "{()*$".contains(first))
}
