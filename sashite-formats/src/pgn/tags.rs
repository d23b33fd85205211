//! The tags of PGN, such as `[Event "Final"]`, and which of a run of them belong to one game.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;

use sashite_syntax::movetext::{is_tag, is_tag_name};

use crate::book::{lines, unescape};
use crate::line::Refusal;

const MALFORMED: &str =
    "invalid PGN tag: expected a name, a string and \"]\", as in [Event \"Final\"]";

pub(crate) struct Tag<'t> {
    pub(crate) name: &'t str,
    pub(crate) value: Cow<'t, str>,
    /// Where the value is in the file, without its quotes.
    pub(crate) value_span: Range<usize>,
    /// Where the whole tag is in the file.
    pub(crate) span: Range<usize>,
}

impl<'t> Tag<'t> {
    /// Reads the tag whose `[` is at `start` of `text`.
    pub(crate) fn read(text: &'t str, start: usize) -> Result<Self, Refusal> {
        Self::scan(text, start).ok_or_else(|| Refusal::new(start..start + 1, MALFORMED))
    }

    fn scan(text: &'t str, start: usize) -> Option<Self> {
        let bytes = text.as_bytes();
        let name_start = skip_blanks(bytes, start + 1);
        let mut name_end = name_start;
        while name_end < bytes.len() && is_tag_name(bytes[name_end]) {
            name_end += 1;
        }
        let open = skip_blanks(bytes, name_end);
        let starts_with_word =
            matches!(bytes[name_start..], [b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_', ..]);
        if !starts_with_word || !matches!(bytes[open..], [b'"', ..]) {
            return None;
        }
        let ValueEnd { close, has_escapes } = value_end(bytes, open)?;
        let written = &text[open + 1..close];
        Some(Self {
            name: &text[name_start..name_end],
            value: if has_escapes { Cow::Owned(unescape(written)) } else { Cow::Borrowed(written) },
            value_span: open + 1..close,
            span: start..skip_blanks(bytes, close + 1) + 1,
        })
    }

    /// Whether it has this name, in any case.
    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.name.len() == name.len() && self.name.as_bytes().eq_ignore_ascii_case(name.as_bytes())
    }

    /// Whether it is `previous` once more, on the very next line of `text`.
    pub(crate) fn repeats(&self, previous: &Self, text: &str) -> bool {
        self.name == previous.name
            && self.value == previous.value
            && Spacing::between(previous, self, text) == Spacing::LineBreak
    }
}

/// The first offset from `at` on that is not a blank or a line break.
const fn skip_blanks(bytes: &[u8], mut at: usize) -> usize {
    while at < bytes.len() && matches!(bytes[at], b' ' | b'\t' | b'\r' | b'\n' | b'\x0C') {
        at += 1;
    }
    at
}

struct ValueEnd {
    /// The offset of the closing quote.
    close: usize,
    /// Whether `\"` or `\\` must be resolved.
    has_escapes: bool,
}

/// Finds the end of the value that opens at `open`: the first quote on its line that a `]` follows.
///
/// Some programs escape nothing, and write `[Event "The "Big" One"]` or `[Site "C:\"]`. So a quote
/// with no `]` after it is a part of the value, and an escaped one ends the value if no other does.
/// The search stops at the next tag, which keeps it linear where a whole file is on one line.
fn value_end(bytes: &[u8], open: usize) -> Option<ValueEnd> {
    let ends_tag = |quote: usize| matches!(bytes[skip_blanks(bytes, quote + 1)..], [b']', ..]);
    let length = bytes.len();
    let mut has_escapes = false;
    let mut escaped_end = None;
    let mut last_bracket = None;
    let mut at = open + 1;
    // Plain indexing, because macros run unoptimised.
    while at < length {
        match bytes[at] {
            b'\r' | b'\n' => break,
            b'"' if ends_tag(at) => return Some(ValueEnd { close: at, has_escapes }),
            b'"' => {
                // Each `[` is looked at once, by the first quote after it.
                let bracket: Option<usize> = last_bracket.take();
                let is_in_next_tag = bracket.is_some_and(|start| is_tag(&bytes[start..=at]));
                let has_passed_the_end = escaped_end.is_some();
                if is_in_next_tag || has_passed_the_end {
                    break;
                }
            }
            b'[' => last_bracket = Some(at),
            b'\\' if matches!(bytes[at + 1..], [b'"' | b'\\', ..]) => {
                has_escapes = true;
                at += 1;
                if escaped_end.is_none() && bytes[at] == b'"' && ends_tag(at) {
                    escaped_end = Some(at);
                }
            }
            _ => {}
        }
        at += 1;
    }
    escaped_end.map(|close| ValueEnd { close, has_escapes: false })
}

/// What stands between two tags.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spacing {
    SameLine,
    LineBreak,
    BlankLine,
}

impl Spacing {
    pub(crate) fn between(first: &Tag<'_>, second: &Tag<'_>, text: &str) -> Self {
        let spacing = &text[first.span.end..second.span.start];
        let unindented = spacing.trim_end_matches([' ', '\t', '\u{feff}']);
        if lines(unindented).skip(1).any(|line| line.text.trim().is_empty()) {
            Self::BlankLine
        } else if unindented.ends_with(['\n', '\r']) {
            Self::LineBreak
        } else {
            Self::SameLine
        }
    }
}

/// How many tags at the start of `run` are its first game's. No moves stand between the tags of a
/// run, but a game may have tags and nothing else.
///
/// The next game starts in one of two places:
///
/// - At a blank line, if a name from before it comes again after it: `Event`, `Site`, a blank line,
///   `Site`.
/// - At a line that repeats the name of the game's first tag: `Event`, `Site`, `Event`.
pub(crate) fn first_game_len(run: &[Tag<'_>], text: &str) -> usize {
    // It is filled only at a blank line, so the usual game pays nothing for it.
    let mut names_before_blank = HashSet::new();
    let mut after_blank = 0;
    for index in 1..run.len() {
        let tag = &run[index];
        let spacing = Spacing::between(&run[index - 1], tag, text);
        if let Spacing::BlankLine = spacing {
            names_before_blank.extend(run[after_blank..index].iter().map(|tag| tag.name));
            after_blank = index;
        }
        if after_blank > 0 && names_before_blank.contains(tag.name) {
            return after_blank;
        }
        if matches!(spacing, Spacing::LineBreak) && tag.name == run[0].name {
            return index;
        }
    }
    run.len()
}
