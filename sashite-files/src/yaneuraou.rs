//! Reads YaneuraOu's books, in which each `sfen` line is followed by a line for each move from it.

use std::ops::Range;

use sashite_syntax::play::is_shogi_move;

use crate::collector::Collector;
use crate::line_entry::LineEntry;
use crate::lines::check_comment;
use crate::notes::Notes;
use crate::refusal::Refusal;
use crate::rest::words;
use crate::text::{Line, lines};

/// The operations that the words of a move's line become, in their order.
const OPERATIONS: [&str; 5] = ["sm", "ponder", "eval", "depth", "count"];

/// Whether `text` has YaneuraOu's own heading, or starts with `sfen` lines and then a move.
pub(crate) fn is_book(text: &str) -> bool {
    if text.starts_with("#YANEURAOU-DB") {
        return true;
    }
    let mut first_words =
        lines(text).filter(has_content).filter_map(|line| line.text.split_whitespace().next());
    first_words.next() == Some("sfen")
        && first_words.find(|&word| word != "sfen").is_some_and(is_move)
}

/// In these books, `//` starts a comment too.
fn has_content(line: &Line<'_>) -> bool {
    line.has_content() && !line.text.trim_start().starts_with("//")
}

/// Whether `word` may stand where a move is expected.
fn is_move(word: &str) -> bool {
    matches!(word, "none" | "resign") || is_shogi_move(word.as_bytes())
}

/// The `sfen` line whose moves are being read.
struct SfenLine<'t> {
    line: Line<'t>,
    /// `None` if the position was refused, in which case its moves are skipped.
    entry: Option<LineEntry<'t>>,
    has_moves: bool,
}

/// Reads the collector's file as a YaneuraOu book.
pub(crate) fn read(collector: &mut Collector<'_>) {
    let mut current: Option<SfenLine<'_>> = None;
    for line in lines(collector.text) {
        if collector.is_full() {
            return;
        }
        if !has_content(&line) {
            check_comment(line, collector);
        } else if line.text.contains('/') || line.text.contains("startpos") {
            add_if_without_moves(current.take(), collector);
            let entry = LineEntry::read(line, collector);
            current = Some(SfenLine { line, entry, has_moves: false });
        } else if let Some(sfen) = &mut current {
            sfen.has_moves = true;
            if let Some(entry) = &sfen.entry {
                read_move(line, entry, collector);
            }
        } else {
            let message = "expected a line that starts with \"sfen\" before any move";
            collector.refuse_in(line, &Refusal::of_line(line, message));
        }
    }
    add_if_without_moves(current, collector);
}

/// A position with no moves is an entry too, so that no line is lost.
fn add_if_without_moves(sfen: Option<SfenLine<'_>>, collector: &mut Collector<'_>) {
    if let Some(SfenLine { line, entry: Some(entry), has_moves: false }) = sfen {
        entry.add(line, collector);
    }
}

/// Reads the `line` of one move from the position of `entry`, and adds it as an entry of its own.
fn read_move(line: Line<'_>, entry: &LineEntry<'_>, collector: &mut Collector<'_>) {
    let spans: Vec<Range<usize>> = words(line.text, 0..line.text.len()).collect();
    let mut notes: Notes<'_> = entry.notes.clone();
    for (index, span) in spans.iter().enumerate() {
        let word = &line.text[span.clone()];
        if let Some(expected) = expected_instead(index, word) {
            let message = format!("invalid line of a YaneuraOu book: expected {expected}");
            let help = "a move's line is the move, the reply, its value, its depth and its count";
            collector.refuse_in(line, &Refusal::new(span.clone(), message).help(help));
            return;
        }
        let is_absent = word == "none" || (index == 0 && word == "resign");
        if !is_absent {
            notes.add(OPERATIONS[index], word);
        }
    }
    let LineEntry { parsed, position, .. } = entry;
    if let Some(played) = spans.first()
        && is_shogi_move(line.text[played.clone()].as_bytes())
        && !collector.check_moves(*position, parsed, line, std::slice::from_ref(played))
    {
        return;
    }
    collector.add(line.number, parsed.position.view(), parsed.extras, parsed.fields, &notes);
}

/// What should stand at `index` of a move's line, if `word` may not.
fn expected_instead(index: usize, word: &str) -> Option<&'static str> {
    match index {
        // The move and the reply.
        0 | 1 if !is_move(word) => Some("a move such as \"7g7f\", or \"none\""),
        // The value, the depth and the count.
        2..5 if word != "none" && word.parse::<i64>().is_err() => {
            Some("a whole number, or \"none\"")
        }
        5.. => Some("the end of the line"),
        _ => None,
    }
}
