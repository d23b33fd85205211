//! What a file says about a position: the rest of its line, and its operations.

use std::ops::Range;

/// The text that an entry stores beside its position.
///
/// Most values are a piece of the rest of the line, so an operation holds a range of `text` and the
/// value is stored only once.
#[derive(Default)]
pub(crate) struct Notes<'t> {
    /// The rest of the line, followed by the values that are not a piece of it.
    pub(crate) text: String,
    /// How many bytes at the start of `text` are the rest of the line.
    pub(crate) rest_len: usize,
    /// Each operation's name, and where its value is in `text`.
    pub(crate) operations: Vec<(&'t str, Range<usize>)>,
}

impl<'t> Notes<'t> {
    /// Notes that hold the `rest` of a line, and no operations yet.
    pub(crate) fn of_rest(rest: &str) -> Self {
        Self { text: rest.to_owned(), rest_len: rest.len(), operations: Vec::new() }
    }

    /// Adds an operation whose value is not a piece of the rest of the line.
    pub(crate) fn add(&mut self, name: &'t str, value: &str) {
        let start = self.text.len();
        self.operations.push((name, start..start + value.len()));
        self.text += value;
    }
}
