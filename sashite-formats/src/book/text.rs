//! Splits text into numbered lines, each ended by `\n`, `\r\n` or `\r`.

use std::fmt::{self, Display};

use crate::refusal::Refusal;

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// A place in a file, which is displayed as `line:column`.
pub(crate) struct Location {
    /// Counted from 1.
    line: usize,
    /// Counted from 1, in characters.
    column: usize,
}

impl Location {
    /// Locates the character of `text` that holds the byte at `offset`.
    pub(crate) fn of(text: &str, offset: usize) -> Self {
        // The offset may be inside a character or past the end, so step back to a boundary.
        let before = (0..=offset).rev().find_map(|end| text.get(..end)).unwrap_or_default();
        let last_line = before.rsplit(['\n', '\r']).next().unwrap_or(before);
        Self { line: 1 + line_breaks(before), column: 1 + last_line.chars().count() }
    }
}

impl Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// The number of line breaks in `text`, where `\r\n` counts as one.
pub(crate) fn line_breaks(text: &str) -> usize {
    let mut bytes = text.as_bytes();
    let mut breaks = 0;
    // Slice patterns, because macros run unoptimised, where an iterator costs several calls a byte.
    while let [byte, rest @ ..] = bytes {
        match byte {
            b'\n' => breaks += 1,
            b'\r' if !matches!(rest, [b'\n', ..]) => breaks += 1,
            _ => {}
        }
        bytes = rest;
    }
    breaks
}

/// One line without its ending, or a piece of one that is read like a line, such as a table's cell.
#[derive(Clone, Copy)]
pub(crate) struct Line<'t> {
    /// Counted from 1.
    pub(crate) number: usize,
    /// Where `text` starts in the file.
    pub(crate) start: usize,
    pub(crate) text: &'t str,
}

impl Line<'_> {
    /// An error that points at the whole line.
    pub(crate) fn refusal(self, message: impl Display) -> Refusal {
        Refusal::new(0..self.text.len(), message)
    }

    /// Whether it is neither blank, nor a spreadsheet's empty row, nor a comment.
    pub(crate) fn has_content(&self) -> bool {
        match self.text.as_bytes() {
            [b',' | b';', ..] => !self.text.trim_end_matches([',', ';']).is_empty(),
            _ => !matches!(self.text.trim_start().as_bytes(), [] | [b'#' | b'%', ..]),
        }
    }
}

/// The lines of `text`. A final line break does not start another line.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let bytes = text.as_bytes();
    let length = bytes.len();
    let mut start = 0;
    let mut number = 0;
    std::iter::from_fn(move || {
        if start >= length {
            return None;
        }
        // Each of several files that were joined may have had a byte-order mark.
        if bytes[start] >= 0x80 && text[start..].starts_with(BYTE_ORDER_MARK) {
            start += BYTE_ORDER_MARK.len_utf8();
        }
        let mut end = start;
        // Plain indexing, because macros run unoptimised.
        while end < length && !matches!(bytes[end], b'\n' | b'\r') {
            end += 1;
        }
        number += 1;
        let line = Line { number, start, text: &text[start..end] };
        let ends_in_crlf = end + 1 < length && bytes[end] == b'\r' && bytes[end + 1] == b'\n';
        start = if ends_in_crlf { end + 2 } else { end + 1 };
        Some(line)
    })
}

/// Resolves `\"` and `\\` in a string of EPD or PGN. Any other backslash stands for itself.
pub(crate) fn unescape(string: &str) -> String {
    let mut value = String::new();
    let mut characters = string.chars().peekable();
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|next| character == '\\' && matches!(next, '"' | '\\'));
        value.push(escaped.unwrap_or(character));
    }
    value
}
