//! Reads the usual layout of file, in which a line is blank, a comment, or one position.

use sashite_syntax::text::Found;

use super::collector::Collector;
use super::line_entry::LineEntry;
use crate::refusal::Refusal;
use crate::text::{Line, lines};

/// Reads the collector's file as one position a line.
pub(crate) fn read(collector: &mut Collector<'_>) {
    for line in lines(collector.text) {
        if collector.is_full() {
            return;
        }
        if !line.has_content() && !collector.request.starts_with_own_sign(line.text) {
            check_comment(line, collector);
        } else if let Ok(entry) = LineEntry::read(line, collector) {
            entry.add(line, collector);
        }
    }
}

/// Refuses a comment that holds one of Unicode's other line breaks. An editor may show what follows
/// it as a line of its own, and a position there would be dropped in silence.
pub(crate) fn check_comment(line: Line<'_>, collector: &mut Collector<'_>) {
    let mut characters = line.text.trim().char_indices();
    let line_break =
        characters.find(|(_, found)| matches!(found, '\u{85}' | '\u{2028}' | '\u{2029}'));
    let Some((offset, found)) = line_break else { return };
    let indent = line.text.len() - line.text.trim_start().len();
    let start = indent + offset;
    let message = format!("found {} in a comment", Found(Some(found)));
    let help = "only a line feed or a carriage return ends a line";
    collector.refuse_in(line, &Refusal::new(start..start + found.len_utf8(), message).help(help));
}
