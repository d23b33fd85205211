//! Reads chess books in which each `pos` line is followed by a line for each move and its count.
//!
//! ```text
//! pos rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -
//! e2e4 243
//! d2d4 146
//! ```

use sashite_syntax::movetext::Outcome;
use sashite_syntax::rules::CHESS;
use sashite_syntax::text::whole_number;

use super::entry::LineEntry;
use super::listed_moves::{self, Listed, check_named, legal_move};
use crate::book::{Collector, Line, Notes, Reported, Request, lines, respelled};
use crate::line::{Refusal, words};

/// Whether `text` starts with a `pos` line.
pub(crate) fn is_book(request: &Request<'_>, text: &str) -> bool {
    lines(text).find(|line| line.has_content(request.grammar)).and_then(after_keyword).is_some()
}

/// What follows the word `pos`, if `line` starts with that.
fn after_keyword(line: Line<'_>) -> Option<Line<'_>> {
    let text = line.text.trim_start().strip_prefix("pos")?;
    let start = line.start + line.text.len() - text.len();
    text.starts_with([' ', '\t']).then_some(Line { start, text, ..line })
}

/// Reads the collector's file as such a book.
pub(crate) fn read(collector: &mut Collector<'_>) {
    if collector.request.plies.is_some_and(|options| options.depth != usize::MAX) {
        let message =
            "a book of `pos` lines has no games to cut\nhelp: write `plies` with no number";
        collector.refuse(0, &message);
        return;
    }
    listed_moves::read(collector, classify, read_move);
}

fn classify(line: Line<'_>) -> Listed<'_> {
    after_keyword(line).map_or(Listed::Move(line), Listed::Position)
}

fn read_move(
    line: Line<'_>,
    entry: &LineEntry<'_>,
    mut notes: Notes<'_>,
    collector: &mut Collector<'_>,
) -> Result<(), Reported> {
    let mut refuse = |span, expected: &str| {
        let message = format!("invalid line of a book of `pos` lines: expected {expected}");
        let help = "a line is `pos` and a position, or a move and its count, such as \"e2e4 243\"";
        Err(collector.refuse_in(line, Refusal::new(span, message).help(help)))
    };
    let spans: Vec<_> = words(line.text, 0..line.text.len()).take(3).collect();
    let (word, count) = match &spans[..] {
        [word, ..] if line.text[word.clone()].contains('/') => {
            return refuse(word.clone(), "`pos` before the position");
        }
        [word] => (word.clone(), None),
        [word, count] => match whole_number(&line.text[count.clone()]) {
            None => return refuse(count.clone(), "a whole number from 0 up, in digits alone"),
            number => (word.clone(), number),
        },
        [_, _, extra, ..] => return refuse(extra.clone(), "the end of the line"),
        [] => return refuse(0..line.text.len(), "a move"),
    };
    if let Some(span) = spans.get(1) {
        check_named("count", line, span.clone(), entry, collector)?;
    }
    let played = legal_move(line, word, entry, collector)?;
    let before = entry.view(&CHESS);
    if collector.request.plies.is_some() {
        if let Some(played) = played {
            collector.count_move(
                &before,
                played,
                line.number,
                count.unwrap_or(1),
                Outcome::Unstated,
            );
        }
        return Ok(());
    }
    if let Some(played) = played {
        notes.add_move(respelled(played, &before, collector.request.is_chess960()));
    }
    if let Some(count) = count {
        notes.add("count", &count.to_string());
    }
    entry.add_with(line, &notes, collector);
    Ok(())
}
