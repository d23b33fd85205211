//! What a file says about a position: the rest of its line, and its operations.

use std::ops::Range;

use sashite_syntax::rules::EngineMove;

use super::text::unescape;
use crate::line::Rest;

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
    /// Where `text` has the move of the operation `sm`, as engines write it.
    pub(crate) supplied_move: Option<Range<usize>>,
    /// The notes that come before these, and that other entries have too.
    pub(crate) shared: Option<SharedNotes>,
}

/// Where a book has stored notes that several entries have.
#[derive(Clone, Copy)]
pub(crate) struct SharedNotes(pub(crate) usize);

impl<'t> Notes<'t> {
    /// The rest of a line, and its operations.
    pub(crate) fn of_rest(rest: &Rest<'t>) -> Self {
        let text = rest.line[rest.span.clone()].to_owned();
        let mut notes = Self { rest_len: text.len(), text, ..Self::default() };
        for part in &rest.parts {
            let Some(name) = part.name else { continue };
            let value = rest.value(part, name);
            let written = &rest.line[value.span.clone()];
            if value.is_string && rest.escapes && written.contains('\\') {
                notes.add(name, &unescape(written));
            } else {
                let start = value.span.start - rest.span.start;
                notes.operations.push((name, start..start + written.len()));
            }
        }
        notes
    }

    /// Adds an operation whose value is not a piece of the rest of the line.
    pub(crate) fn add(&mut self, name: &'t str, value: &str) {
        let start = self.text.len();
        self.operations.push((name, start..start + value.len()));
        self.text += value;
    }

    /// Makes `played` the entry's move, where a file has spelt its `sm` in a way of its own.
    pub(crate) fn supply(&mut self, played: EngineMove) {
        let start = self.text.len();
        self.text += played.as_str();
        self.supplied_move = Some(start..self.text.len());
    }

    /// Makes `played` the entry's move, and the value of a new operation `sm`.
    pub(crate) fn add_move(&mut self, played: EngineMove) {
        let start = self.text.len();
        self.supply(played);
        self.operations.push(("sm", start..self.text.len()));
    }
}
