//! YaneuraOu's books: each `sfen` line is followed by a line for each move from it.

use std::ops::Range;

use sashite_syntax::play::is_shogi_move;

use crate::collector::Collector;
use crate::findings::Refusal;
use crate::lines::{LineEntry, check_comment};
use crate::notes::Notes;
use crate::rest::words;
use crate::text::{Line, lines};

const COLUMNS: [&str; 5] = ["sm", "ponder", "eval", "depth", "count"];

fn has_content(line: &Line<'_>) -> bool {
    line.has_content() && !line.text.trim_start().starts_with("//")
}

fn is_move(word: &str) -> bool {
    matches!(word, "none" | "resign") || is_shogi_move(word.as_bytes())
}

/// Whether a line that starts with `sfen` is followed by one that starts with a move.
pub(crate) fn is_book(text: &str) -> bool {
    let mut first_words =
        lines(text).filter(has_content).filter_map(|line| line.text.split_whitespace().next());
    text.starts_with("#YANEURAOU-DB")
        || first_words.next() == Some("sfen")
            && first_words.find(|&word| word != "sfen").is_some_and(is_move)
}

pub(crate) fn read(collector: &mut Collector<'_>) {
    // The last `sfen` line, its position unless that was refused, and whether a move has followed.
    let mut current: Option<(Line<'_>, Option<LineEntry<'_>>, bool)> = None;
    for line in lines(collector.text) {
        if collector.is_full() {
            return;
        } else if !has_content(&line) {
            check_comment(line, collector);
        } else if line.text.contains('/') || line.text.contains("startpos") {
            add_if_alone(current.take(), collector);
            current = Some((line, LineEntry::read(line, collector), false));
        } else if let Some((_, entry, has_moves)) = &mut current {
            *has_moves = true;
            entry.iter().for_each(|entry| read_move(line, entry, collector));
        } else {
            collector.refuse_in(
                line,
                &Refusal::new(
                    0..line.text.len(),
                    "expected a line that starts with \"sfen\" before any move",
                ),
            );
        }
    }
    add_if_alone(current, collector);
}

/// A position with no moves is an entry too, so that no line is lost.
fn add_if_alone(
    current: Option<(Line<'_>, Option<LineEntry<'_>>, bool)>,
    collector: &mut Collector<'_>,
) {
    if let Some((line, Some(entry), false)) = current {
        entry.add(line, collector);
    }
}

fn read_move(line: Line<'_>, entry: &LineEntry<'_>, collector: &mut Collector<'_>) {
    let spans: Vec<Range<usize>> = words(line.text, 0..line.text.len()).collect();
    let mut notes: Notes<'_> = entry.notes.clone();
    for (place, span) in spans.iter().enumerate() {
        let word = &line.text[span.clone()];
        let expected = match place {
            0 | 1 if !is_move(word) => "a move such as \"7g7f\", or \"none\"",
            2..5 if word != "none" && word.parse::<i64>().is_err() => "a whole number, or \"none\"",
            5.. => "the end of the line",
            _ if word == "none" || place == 0 && word == "resign" => continue,
            _ => {
                notes.add(COLUMNS[place], word);
                continue;
            }
        };
        let message = format!("invalid line of a YaneuraOu book: expected {expected}");
        return collector.refuse_in(
            line,
            &Refusal::new(span.clone(), message)
                .help("a move's line is the move, the reply, its value, its depth and its count"),
        );
    }
    let LineEntry { parsed, position, .. } = entry;
    let played = spans.first().filter(|&span| is_shogi_move(line.text[span.clone()].as_bytes()));
    if played.is_none_or(|span| {
        collector.check_moves(*position, parsed, line, std::slice::from_ref(span))
    }) {
        collector.add(line.number, parsed.position.view(), parsed.extras, parsed.fields, &notes);
    }
}
