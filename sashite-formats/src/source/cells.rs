//! Finds the positions that do not start their line, such as those in a table's later cells.

use std::ops::Range;

use sashite_syntax::movetext::is_tag;

use super::board_like::{is_board_alone, may_start_board};
use super::notation::FixtureNotation;
use super::recognise::{cell_is_position, has_slip_in_keywords, is_position, is_surely_position};

/// These may stand between the cells of a table, or between commands.
const SEPARATORS: [char; 4] = [';', ',', '|', '\t'];
/// Some books of openings write this before each position, as in `pos 4k3/...`.
const BOOK_LABEL: &str = "pos";

/// What was meant as a position, in the middle of a line.
pub(super) struct InnerPosition {
    /// From its start to its closing quote, or else to the end of the line. A board alone ends sooner.
    pub(super) span: Range<usize>,
    pub(super) context: Context,
}

/// What stands before a position in the middle of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    /// It starts a cell, as in `rook,4k3/...`.
    Cell,
    /// Other words of its cell come first, as in `it refuses 4k3/...`.
    Sentence,
    /// It is the start of a game of PGN, as in `[FEN "4k3/..."]`.
    FenTag,
}

/// The positions in the part of a line at `span` of `string`, in order.
///
/// Text in quotes is a value, as in `c0 "a note";`, unless the quotes are those of a whole cell or
/// of the tag `FEN`.
pub(super) fn inner_positions(
    notation: FixtureNotation,
    string: &str,
    span: Range<usize>,
) -> Vec<InnerPosition> {
    let line = &string[..span.end];
    let mut positions = Vec::new();
    if !line[span.start..].contains('/') && !line[span.start..].contains("startpos") {
        return positions;
    }
    let mut at = span.start;
    let mut cell_end = at;
    let mut starts_cell = true;
    while let Some(first) = line[at..].chars().next() {
        if first == ' ' || SEPARATORS.contains(&first) {
            starts_cell |= first != ' ';
            at += 1;
        } else if let Some(quoted) = leading_quoted(&line[at..]) {
            let inside = at + 1..at + 1 + quoted.len();
            let is_in_tag = ends_with_fen_tag(&line[span.start..at]);
            at = inside.end + 1;
            if (starts_cell || is_in_tag) && is_position(notation, quoted) {
                let context = if is_in_tag { Context::FenTag } else { Context::Cell };
                positions.push(InnerPosition { span: inside, context });
            }
            starts_cell = false;
        } else {
            // Each cell is measured once, which keeps the time linear.
            if cell_end <= at {
                cell_end = line[at..].find(SEPARATORS).map_or(line.len(), |len| at + len);
            }
            let cell = &line[at..cell_end];
            let follows_quote = line[..at].ends_with('"');
            let is_found = if starts_cell { cell_is_position } else { is_surely_position };
            let word = &cell[..word_len(cell)];
            let is_whole_cell = starts_cell && cell[word.len()..].trim_ascii_start().is_empty();
            if !follows_quote && !is_tag(cell.as_bytes()) && is_found(notation, cell) {
                let context = if starts_cell { Context::Cell } else { Context::Sentence };
                positions.push(InnerPosition { span: at..line.len(), context });
            } else if is_whole_cell && is_board_alone(notation, word) {
                positions.push(InnerPosition { span: at..at + word.len(), context: Context::Cell });
            }
            starts_cell &= word == BOOK_LABEL;
            at += word.len();
        }
    }
    positions
}

/// Whether the first board of `line` has other cells before it, as in `rook,4k3/...`.
///
/// If the string has no other lines, the comma of `4k,3/...` or `fen,4k3/...` is taken for a slip.
pub(super) fn has_cells_before_board(
    notation: FixtureNotation,
    line: &str,
    has_lines: bool,
) -> bool {
    let Some((before_slash, _)) = line.split_once('/') else { return false };
    let Some((cells, _)) = before_slash.rsplit_once(SEPARATORS) else { return false };
    let may_be_slip = || may_start_board(notation, cells) || has_slip_in_keywords(notation, line);
    if cells.contains("startpos") || (!has_lines && may_be_slip()) {
        return false;
    }
    let from_board = line[cells.len() + 1..].trim_start_matches([' ', '"']);
    let cell = from_board.split(SEPARATORS).next().unwrap_or(from_board);
    is_surely_position(notation, cell) || (has_lines && is_board_alone(notation, cell.trim_ascii()))
}

/// The text between the quote that `text` starts with and the next one.
pub(super) fn leading_quoted(text: &str) -> Option<&str> {
    let (quoted, _) = text.strip_prefix('"')?.split_once('"')?;
    Some(quoted)
}

/// Whether `text` ends with `[FEN`, in any case and with any blanks, as a file of PGN may have it.
fn ends_with_fen_tag(text: &str) -> bool {
    let [before @ .., b'F' | b'f', b'E' | b'e', b'N' | b'n'] = text.as_bytes().trim_ascii_end()
    else {
        return false;
    };
    before.trim_ascii_end().ends_with(b"[")
}

/// The length of the first word of `cell`, which ends at a space or where a quote opens.
fn word_len(cell: &str) -> usize {
    let mut ends = cell.match_indices([' ', '"']).map(|(at, _)| at);
    ends.find(|&at| at > 0).unwrap_or(cell.len())
}
