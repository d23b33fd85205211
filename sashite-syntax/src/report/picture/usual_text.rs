//! The usual text that a picture is translated into, and the way back from it to the picture.

use core::fmt::Display;
use core::ops::Range;

use super::snippet::Snippet;
use crate::value::StackText;

/// Room for a number, a piece, a word for the turn, or the default of a field.
type ShortText = StackText<64>;

/// Takes each part of the usual text in order, with the snippet of the picture that it stands for.
type PartVisitor<'v> = &'v mut dyn FnMut(&str, Option<Snippet<'_>>);

/// Where a translation goes.
pub(super) struct UsualText<'v>(pub(super) PartVisitor<'v>);

impl UsualText<'_> {
    /// Adds text that is the same in the picture.
    pub(super) fn copy(&mut self, origin: Snippet<'_>) {
        (self.0)(origin.text, Some(origin));
    }

    /// Adds punctuation that the picture does not have.
    pub(super) fn insert(&mut self, text: &str) {
        (self.0)(text, None);
    }

    /// Adds a short value that the picture spells in another way, or leaves out.
    pub(super) fn spell(&mut self, value: impl Display, origin: Option<Snippet<'_>>) {
        let text = ShortText::format(format_args!("{value}")).expect("no such value is longer");
        (self.0)(text.as_str(), origin);
    }
}

/// Follows a translation, to find where one span of the usual text came from.
pub(super) struct SpanFinder {
    wanted: Range<usize>,
    /// The length of the usual text so far.
    offset: usize,
    /// What the parts within `wanted` came from.
    found: Option<Range<usize>>,
    /// The end of the origin of the last part before `wanted`.
    previous_end: usize,
}

impl SpanFinder {
    pub(super) const fn new(wanted: Range<usize>) -> Self {
        Self { wanted, offset: 0, found: None, previous_end: 0 }
    }

    pub(super) fn visit(&mut self, part: &str, origin: Option<Snippet<'_>>) {
        let part_start = self.offset;
        self.offset += part.len();
        let Some(origin) = origin else { return };
        if self.offset <= self.wanted.start {
            self.previous_end = origin.end();
            return;
        }
        let overlap = part_start.max(self.wanted.start)..self.offset.min(self.wanted.end);
        if overlap.is_empty() {
            return;
        }
        // Within a part that was copied, a span can be followed to the very character.
        let span = if part == origin.text {
            origin.start + (overlap.start - part_start)..origin.start + (overlap.end - part_start)
        } else {
            origin.span()
        };
        // The lines of a caption are in any order, so a later part may come from an earlier line.
        self.found = Some(match self.found.take() {
            Some(found) => found.start.min(span.start)..found.end.max(span.end),
            None => span,
        });
    }

    /// The span in the picture. It is empty if nothing there stands for the wanted text.
    pub(super) fn finish(self) -> Range<usize> {
        self.found.unwrap_or(self.previous_end..self.previous_end)
    }
}
