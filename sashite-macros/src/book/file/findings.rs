//! What is wrong with a file, in the words that the compiler shows.

use std::fmt::Display;

use super::lines::Line;

/// More lines than this are counted but not shown.
const MOST_SHOWN: usize = 10;

/// The errors or the warnings of one file.
pub(super) struct Findings<'p> {
    path: &'p str,
    shown: Vec<String>,
    count: usize,
}

impl<'p> Findings<'p> {
    pub(super) const fn new(path: &'p str) -> Self {
        Self { path, shown: Vec::new(), count: 0 }
    }

    pub(super) fn add(&mut self, line: Line<'_>, offset: usize, report: &dyn Display) {
        self.count += 1;
        if self.count <= MOST_SHOWN {
            self.shown.push(format!(
                "{}:{}:{}: {report}",
                self.path,
                line.number,
                line.column(offset)
            ));
        }
    }

    pub(super) fn finish(mut self, noun: &str) -> Vec<String> {
        let rest = self.count - self.shown.len();
        if rest > 0 {
            self.shown.push(format!(
                "{}: and {rest} more {noun}{}",
                self.path,
                if rest == 1 { "" } else { "s" }
            ));
        }
        self.shown
    }
}
