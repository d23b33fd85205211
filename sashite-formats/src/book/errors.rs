//! The list of a file's errors, in the words that the compiler shows.

use std::fmt::Display;

use sashite_syntax::text::Count;

use crate::location::Location;

/// Errors after this many are counted but not shown.
const MOST_SHOWN: usize = 10;

/// The errors of one file.
pub(crate) struct FileErrors<'f> {
    path: &'f str,
    /// The whole file.
    text: &'f str,
    shown: Vec<String>,
    /// How many there are, shown or not.
    count: usize,
}

impl<'f> FileErrors<'f> {
    pub(crate) const fn new(path: &'f str, text: &'f str) -> Self {
        Self { path, text, shown: Vec::new(), count: 0 }
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Adds an error at `offset` of the file. Its `report` is drawn only if it will be shown.
    pub(crate) fn add(&mut self, offset: usize, report: &dyn Display) {
        self.count += 1;
        if self.count <= MOST_SHOWN {
            let location = Location::of(self.text, offset);
            self.shown.push(format!("{}:{location}: {report}", self.path));
        }
    }

    /// The messages. If some errors are not shown, a last message counts them.
    pub(crate) fn messages(&self) -> Vec<String> {
        let mut messages = self.shown.clone();
        let hidden = self.count - messages.len();
        if hidden > 0 {
            messages.push(format!("{}: and {}", self.path, Count(hidden, "more bad line")));
        }
        messages
    }
}
