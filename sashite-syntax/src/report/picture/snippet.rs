//! A part of a picture's text that knows its place, and the lines of such a part.

use core::fmt::{self, Display, Write};
use core::ops::Range;

/// Some of the text of a picture.
#[derive(Clone, Copy)]
pub(super) struct Snippet<'t> {
    pub(super) text: &'t str,
    /// The offset of `text` in the whole picture.
    pub(super) start: usize,
}

impl<'t> Snippet<'t> {
    pub(super) const fn whole(text: &'t str) -> Self {
        Self { text, start: 0 }
    }

    pub(super) const fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub(super) const fn span(self) -> Range<usize> {
        self.start..self.end()
    }

    /// The snippet for `inner`, which must be a slice of this text. The distance between their
    /// addresses is its offset, so any method of `str` can do the slicing.
    pub(super) fn part(self, inner: &'t str) -> Self {
        let offset = inner.as_ptr().addr() - self.text.as_ptr().addr();
        Self { text: inner, start: self.start + offset }
    }

    /// The text between two offsets of the whole picture.
    pub(super) fn slice(self, span: Range<usize>) -> Self {
        self.part(&self.text[span.start - self.start..span.end - self.start])
    }

    /// All that stands before `inner`.
    pub(super) fn before(self, inner: Self) -> Self {
        self.slice(self.start..inner.start)
    }

    /// All that stands after `inner`.
    pub(super) fn after(self, inner: Self) -> Self {
        self.slice(inner.end()..self.end())
    }

    /// The empty snippet at its end.
    pub(super) fn at_end(self) -> Self {
        self.after(self)
    }

    pub(super) fn trim(self) -> Self {
        self.part(self.text.trim())
    }

    /// The characters at its start that `wanted` picks.
    pub(super) fn leading(self, wanted: impl Fn(char) -> bool) -> Self {
        self.before(self.part(self.text.trim_start_matches(wanted)))
    }

    /// The characters at its end that `wanted` picks.
    pub(super) fn trailing(self, wanted: impl Fn(char) -> bool) -> Self {
        self.after(self.part(self.text.trim_end_matches(wanted)))
    }

    /// Its first character, or nothing if it is empty.
    pub(super) fn first_char(self) -> Self {
        let len = self.text.chars().next().map_or(0, char::len_utf8);
        self.part(&self.text[..len])
    }

    /// Its last character, or nothing if it is empty.
    pub(super) fn last_char(self) -> Self {
        let len = self.text.chars().next_back().map_or(0, char::len_utf8);
        self.part(&self.text[self.text.len() - len..])
    }

    /// The lines that are not blank, with their indentation.
    pub(super) fn lines(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let lines = self.text.split(['\n', '\r']).map(str::trim_end);
        lines.filter(|line| !line.is_empty()).map(move |line| self.part(line))
    }

    /// The lines that have more than a frame, without their indentation.
    pub(super) fn drawn_lines(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let is_frame = |character| is_gap(character) || matches!(character, '+' | '-');
        self.lines().map(Self::trim).filter(move |line| !line.text.chars().all(is_frame))
    }

    /// What follows `word`, if the text starts with it in either case.
    pub(super) fn strip_word(self, word: impl Display) -> Option<Self> {
        let mut matcher = PrefixMatcher { rest: self.text };
        write!(matcher, "{word}").ok()?;
        Some(self.part(matcher.rest))
    }

    /// True if the text is `word`, in either case.
    pub(super) fn is_word(self, word: impl Display) -> bool {
        self.strip_word(word).is_some_and(|rest| rest.text.is_empty())
    }
}

/// True for what may stand between squares or labels: a blank, or a bar of a frame.
pub(super) const fn is_gap(character: char) -> bool {
    character.is_whitespace() || character == '|'
}

/// Compares what is written to it with the start of a text, so that a word of any length can be
/// matched without a buffer. Writing fails where they differ.
struct PrefixMatcher<'t> {
    rest: &'t str,
}

impl Write for PrefixMatcher<'_> {
    fn write_str(&mut self, written: &str) -> fmt::Result {
        let (head, rest) = self.rest.split_at_checked(written.len()).ok_or(fmt::Error)?;
        self.rest = rest;
        if head.eq_ignore_ascii_case(written) { Ok(()) } else { Err(fmt::Error) }
    }
}
