//! Reads the layouts that go line by line. In the usual one, a line is blank, a comment, or one
//! position.

mod entry;
mod foreign;
mod listed_moves;
mod losses;
pub(crate) mod pos;
pub(crate) mod yaneuraou;

pub(crate) use self::entry::LineEntry;
use self::entry::check_comment;
use crate::book::{Collector, lines};

/// Reads the collector's file as one position a line.
pub(crate) fn read(collector: &mut Collector<'_>) {
    for line in lines(collector.text) {
        if collector.is_full() {
            return;
        }
        if !line.has_content(collector.request.grammar) {
            check_comment(line, collector);
        } else if let Ok(entry) = LineEntry::read(line, collector) {
            entry.add(line, collector);
        }
    }
}
