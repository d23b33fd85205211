//! What a file says about a position.

use std::ops::Range;

#[derive(Clone, Default)]
pub(crate) struct Notes<'t> {
    /// The rest of the line, and then the values that are no part of it.
    pub(crate) text: String,
    /// The length of the rest of the line.
    pub(crate) rest: usize,
    /// Each operation's name, and where its value is in `text`.
    pub(crate) operations: Vec<(&'t str, Range<usize>)>,
}

impl<'t> Notes<'t> {
    pub(crate) fn of_rest(rest: &str) -> Self {
        Self { text: rest.to_owned(), rest: rest.len(), operations: Vec::new() }
    }

    pub(crate) fn add(&mut self, name: &'t str, value: &str) {
        self.operations.push((name, self.text.len()..self.text.len() + value.len()));
        self.text += value;
    }
}
