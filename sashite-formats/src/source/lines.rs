//! Where a position ends in a string of several lines, and where the next one on its line starts.

use sashite_syntax::value::{GameOptions, Grammar, Source};

use super::board_like::{FixtureNotation, first_word};
use super::recognise::{is_position, is_surely_position, starts_with_move};

/// These may stand between the cells of a table, or between commands.
const SEPARATORS: [char; 4] = [';', ',', '|', '\t'];
/// The longest word of fields that has only letters is `KQkq`.
const LONGEST_FIELD_OF_LETTERS: usize = 4;

/// The offset at which the line that holds `at` ends.
pub(super) fn line_end(string: &str, at: usize) -> usize {
    // A search for one character is fast even unoptimised.
    let end = string[at..].find('\n').map_or(string.len(), |len| at + len);
    string[at..end].find('\r').map_or(end, |len| at + len)
}

/// Where the position ends that starts the line at `start`. Its fields and moves may be wrapped, so
/// it goes on until a line that is a position itself, or that is surely something else, as `go` is.
pub(super) fn wrapped_end(notation: FixtureNotation, string: &str, start: usize) -> usize {
    let mut end = line_end(string, start);
    let FixtureNotation::Game(game, _) = notation else { return end };
    if string[end..].trim_ascii_start().is_empty() {
        return end;
    }
    let first_line = &string[start..end];
    let mut has_moves = first_line.contains("moves");
    let mut is_in_comment = has_moves && ends_in_comment(first_line, false);
    let reader = Grammar::Game(game, GameOptions::FORM_ONLY).from(Source::Line);
    let has_all_fields = !has_moves
        && reader
            .read::<()>(first_line)
            .is_ok_and(|read| !read.counter_may_follow || read.end < first_line.len());
    loop {
        let next_start = string.len() - string[end..].trim_ascii_start().len();
        let next = &string[next_start..line_end(string, next_start)];
        let (word, _) = first_word(next);
        let goes_on = if next.is_empty() || is_in_comment {
            is_in_comment && !next.is_empty()
        } else if has_all_fields && !has_moves {
            word == "moves" || starts_with_move(next)
        } else {
            may_be_field_or_move(word) && !is_position(notation, next)
        };
        if !goes_on {
            return end;
        }
        has_moves |= next.contains("moves");
        is_in_comment = has_moves && ends_in_comment(next, is_in_comment);
        end = next_start + next.len();
    }
}

/// Whether a `{` is open at the end of `line`.
fn ends_in_comment(line: &str, was_in_comment: bool) -> bool {
    line.rfind(['{', '}']).map_or(was_in_comment, |at| line[at..].starts_with('{'))
}

/// False for a command such as `go` or `d`, a label, and a comment of the user's.
fn may_be_field_or_move(word: &str) -> bool {
    let name = word.trim_end_matches([':', ',', '.']);
    if name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_') {
        let is_pieces = name.bytes().all(|byte| b"KQRBNPGSL".contains(&byte.to_ascii_uppercase()));
        return matches!(word, "w" | "moves")
            || (is_pieces && name.len() <= LONGEST_FIELD_OF_LETTERS);
    }
    word == "-"
        || word.starts_with(|first: char| first.is_alphanumeric() || "{()*$".contains(first))
}

/// Where a position starts in the middle of `line`, at or after `from`: in a later cell or, if the
/// line `has_position` already, at any word outside quotes.
pub(super) fn next_on_line(
    notation: FixtureNotation,
    line: &str,
    from: usize,
    has_position: bool,
) -> Option<usize> {
    let mut cell_start = from;
    let mut is_quoted = false;
    for (index, cell) in line[from..].split(SEPARATORS).enumerate() {
        let mut rest = cell.trim_ascii_start();
        while !rest.is_empty() && (index > 0 || has_position) {
            if !is_quoted && is_surely_position(notation, rest) {
                return Some(cell_start + cell.len() - rest.len());
            }
            if !has_position {
                break;
            }
            let (word, after) = first_word(rest);
            is_quoted ^= word.matches('"').count() % 2 == 1;
            rest = after;
        }
        cell_start += cell.len() + 1;
    }
    None
}
