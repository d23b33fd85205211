//! The usual text that a picture is translated into, and the way back from it to the picture.

use std::ops::Range;

use super::snippet::Snippet;

/// A translation, with its map of spans.
#[derive(Default)]
pub(super) struct UsualText {
    text: String,
    /// The parts that stand for something in the picture, in order.
    parts: Vec<Respelling>,
}

struct Respelling {
    /// Its bytes in the usual text.
    span: Range<usize>,
    /// Its bytes in the picture.
    origin: Range<usize>,
    /// True if both have the same text, so that a span can be followed to the very character.
    is_copy: bool,
}

impl UsualText {
    pub(super) fn as_str(&self) -> &str {
        &self.text
    }

    /// Adds text that is the same in the picture.
    pub(super) fn copy(&mut self, origin: Snippet<'_>) {
        self.respell(origin, origin.text);
    }

    /// Adds `text`, which the picture spells as `origin`.
    pub(super) fn respell(&mut self, origin: Snippet<'_>, text: &str) {
        let span = self.text.len()..self.text.len() + text.len();
        self.parts.push(Respelling { span, origin: origin.span(), is_copy: text == origin.text });
        self.text.push_str(text);
    }

    /// Adds punctuation or a default, which the picture does not have.
    pub(super) fn insert(&mut self, text: &str) {
        self.text.push_str(text);
    }

    /// The bytes of the picture that `span` came from. If nothing there stands for it, this is the
    /// empty span after what came before.
    pub(super) fn origin_of(&self, span: Range<usize>) -> Range<usize> {
        let first = self.parts.partition_point(|part| part.span.end <= span.start);
        let (earlier, later) = self.parts.split_at(first);
        let previous_end = earlier.last().map_or(0, |part| part.origin.end);
        let origins = later.iter().filter_map(|part| part.origin_of(&span));
        // The lines of a caption are in any order, so a later part may come from an earlier line.
        let joined = origins.reduce(|all, next| all.start.min(next.start)..all.end.max(next.end));
        joined.unwrap_or(previous_end..previous_end)
    }
}

impl Respelling {
    /// The bytes of the picture behind as much of `span` as lies in this part, if any does.
    fn origin_of(&self, span: &Range<usize>) -> Option<Range<usize>> {
        let overlap = self.span.start.max(span.start)..self.span.end.min(span.end);
        if overlap.is_empty() {
            return None;
        }
        if !self.is_copy {
            return Some(self.origin.clone());
        }
        let start = self.origin.start + (overlap.start - self.span.start);
        Some(start..start + overlap.len())
    }
}
