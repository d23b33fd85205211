//! Makes edited copies of a refused text, and offers each one as a possible correction.

use core::fmt::{self, Display, Write};
use core::ops::Range;

use crate::value::{Field, Grammar, Side, StackText};

/// A text after an edit. A longer one gets no correction: nobody would read it in a message.
pub(super) type EditedText = StackText<256>;

/// How sure an edit is. The less sure variant is the greater, so `max` combines two edits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likelihood {
    /// The meaning is plain, and only its spelling is wrong.
    Certain,
    /// The edit undoes one of several typos that would explain the error.
    Possible,
}

/// A refused text, and where its error is. Each edit starts again from this text.
///
/// An edit whose range is outside the text, or splits a character, is skipped. Callers therefore
/// need no bounds checks: they step back with `wrapping_sub`, which at the start of the text gives
/// an offset that is out of range.
pub(super) struct Editor<'a> {
    pub(super) text: &'a str,
    /// Where the error's span starts.
    pub(super) start: usize,
    /// Where the error's span ends.
    pub(super) end: usize,
    pub(super) grammar: Grammar,
    pub(super) field: Field,
    /// Receives each edited text.
    pub(super) offer: &'a mut dyn FnMut(EditedText, Likelihood),
}

impl<'a> Editor<'a> {
    /// The text before the error's span.
    pub(super) fn before(&self) -> &'a str {
        &self.text[..self.start]
    }

    /// The text in the error's span.
    pub(super) fn spanned(&self) -> &'a str {
        &self.text[self.start..self.end]
    }

    /// The text after the error's span.
    pub(super) fn after(&self) -> &'a str {
        &self.text[self.end..]
    }

    /// The offset of the byte before the span, which is out of range if there is none.
    pub(super) const fn previous(&self) -> usize {
        self.start.wrapping_sub(1)
    }

    /// Where the field that holds the error starts.
    pub(super) fn field_start(&self) -> usize {
        self.before().rfind(' ').map_or(0, |space| space + 1)
    }

    /// Offers the text with `new` in place of `range`.
    pub(super) fn splice(
        &mut self,
        range: Range<usize>,
        new: &dyn Display,
        likelihood: Likelihood,
    ) {
        let Some(before) = self.text.get(..range.start) else { return };
        let Some(after) = self.text.get(range.end..) else { return };
        if let Ok(edited) = EditedText::format(format_args!("{before}{new}{after}")) {
            (self.offer)(edited, likelihood);
        }
    }

    /// Offers the text with `new` in place of the error's span.
    pub(super) fn replace(&mut self, new: &dyn Display, likelihood: Likelihood) {
        self.splice(self.start..self.end, new, likelihood);
    }

    /// Offers the text without the error's span.
    pub(super) fn delete(&mut self, likelihood: Likelihood) {
        self.replace(&"", likelihood);
    }

    /// Offers the text with `new` added at the offset `at`.
    pub(super) fn insert(&mut self, at: usize, new: &str, likelihood: Likelihood) {
        self.splice(at..at, &new, likelihood);
    }

    /// Offers the text with `start..middle` and `middle..end` exchanged, which is never certain.
    pub(super) fn swap(&mut self, start: usize, middle: usize, end: usize) {
        let Some(left) = self.text.get(start..middle) else { return };
        let Some(right) = self.text.get(middle..end) else { return };
        self.splice(start..end, &format_args!("{right}{left}"), Likelihood::Possible);
    }
}

/// Displays a text in upper case for the first side, and in lower case for the second.
pub(super) struct Cased<'t>(pub(super) &'t str, pub(super) Side);

impl Display for Cased<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(text, side) = *self;
        for character in text.chars() {
            f.write_char(match side {
                Side::First => character.to_ascii_uppercase(),
                Side::Second => character.to_ascii_lowercase(),
            })?;
        }
        Ok(())
    }
}
