//! Reads the books of the shogi engine YaneuraOu, in which each `sfen` line is followed by a line
//! for each move from it: the move, the reply, its value, its depth and its count.
//!
//! ```text
//! sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1
//! 7g7f 3c3d 42 20 100
//! ```

use std::ops::Range;

use sashite_syntax::rules::is_shogi_move;
use sashite_syntax::text::whole_number;

use super::entry::LineEntry;
use super::listed_moves::{self, Listed, check_named, legal_move};
use crate::book::{Collector, Line, Notes, PlyOptions, Reported, Request, lines};
use crate::line::{Refusal, words};

/// The operations that the words of a move's line become, in their order.
const OPERATIONS: [&str; 5] = ["sm", "ponder", "eval", "depth", "count"];

/// Whether `text` has YaneuraOu's own heading, or starts with `sfen` lines and then a move.
pub(crate) fn is_book(request: &Request<'_>, text: &str) -> bool {
    if text.starts_with("#YANEURAOU-DB") {
        return true;
    }
    let content = lines(text).filter(|line| line.has_content(request.grammar)).map(without_comment);
    let mut first_words = content.filter_map(|line| line.text.split_whitespace().next());
    first_words.next() == Some("sfen")
        && first_words.find(|&word| word != "sfen").is_some_and(is_move)
}

/// Whether `word` may stand where a move is expected.
fn is_move(word: &str) -> bool {
    is_absent(word) || ends_game(word) || is_shogi_move(word.as_bytes())
}

/// Whether `word` gives the game up, or claims it by the rule of entering kings.
fn ends_game(word: &str) -> bool {
    matches!(word, "resign" | "win")
}

/// Whether `word` stands for a column with no value. Books written by Python have `None`.
fn is_absent(word: &str) -> bool {
    matches!(word, "" | "none" | "None")
}

/// A move's `line` without the comment after its columns, or any other line as it is.
fn without_comment(line: Line<'_>) -> Line<'_> {
    let before_hash = line.text.split('#').next().unwrap_or_default();
    let text = before_hash.split("//").next().unwrap_or_default();
    let starts_with_move = text.split_whitespace().next().is_some_and(is_move);
    if starts_with_move { Line { text, ..line } } else { line }
}

/// Reads the collector's file as a YaneuraOu book.
pub(crate) fn read(collector: &mut Collector<'_>) {
    if collector.request.plies.is_some_and(|options| options != PlyOptions::ALL) {
        let message = "a YaneuraOu book has no games to cut or to count\n\
            help: leave out `plies` and its options; each move of the book is an entry already";
        collector.refuse(0, &message);
        return;
    }
    collector.mark_as_yaneuraou();
    listed_moves::read(collector, classify, read_move);
}

fn classify(line: Line<'_>) -> Listed<'_> {
    let line = without_comment(line);
    let is_position = line.text.contains('/') || line.text.contains("startpos");
    if is_position { Listed::Position(line) } else { Listed::Move(line) }
}

fn read_move(
    line: Line<'_>,
    entry: &LineEntry<'_>,
    mut notes: Notes<'_>,
    collector: &mut Collector<'_>,
) -> Result<(), Reported> {
    let spans = columns(line.text);
    for (index, span) in spans.iter().enumerate() {
        if let Some(expected) = expected_instead(index, &line.text[span.clone()]) {
            let message = format!("invalid line of a YaneuraOu book: expected {expected}");
            let help = "a move's line is the move, the reply, its value, its depth and its count";
            return Err(collector.refuse_in(line, Refusal::new(span.clone(), message).help(help)));
        }
    }
    if let Some(word) = spans.first()
        && is_shogi_move(line.text[word.clone()].as_bytes())
        && let Some(played) = legal_move(line, word.clone(), entry, collector)?
    {
        notes.add_move(played);
    }
    for (name, span) in OPERATIONS.into_iter().zip(spans).skip(1) {
        let word = &line.text[span.clone()];
        if !is_absent(word) {
            check_named(name, line, span, entry, collector)?;
            notes.add(name, word);
        }
    }
    entry.add_with(line, &notes, collector);
    Ok(())
}

/// The spans of the columns of a move's line.
///
/// Two spaces may stand around an empty column, as in `7g7f  42 20 100`, which has no reply. A line
/// is read so if that gives all five columns, each of its own kind. Otherwise any run of blanks is
/// one separator, as in a book that was aligned.
fn columns(text: &str) -> Vec<Range<usize>> {
    let mut start = text.len() - text.trim_start().len();
    let mut spans = Vec::new();
    for (index, column) in text.trim().split(' ').enumerate() {
        if expected_instead(index, column).is_some() {
            return words(text, 0..text.len()).collect();
        }
        spans.push(start..start + column.len());
        start += column.len() + 1;
    }
    if spans.len() == OPERATIONS.len() { spans } else { words(text, 0..text.len()).collect() }
}

/// What should stand at `index` of a move's line, if `word` may not.
fn expected_instead(index: usize, word: &str) -> Option<&'static str> {
    match index {
        // The move and the reply.
        0 | 1 if !is_move(word) => Some("a move such as \"7g7f\", or \"none\""),
        4 if !is_absent(word) && whole_number(word).is_none() => {
            Some("a whole number from 0 up, or \"none\"")
        }
        // The value and the depth.
        2 | 3 if !is_absent(word) && word.parse::<i64>().is_err() => {
            Some("a whole number, or \"none\"")
        }
        5.. => Some("the end of the line"),
        _ => None,
    }
}
