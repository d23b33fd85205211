//! Splits text into numbered lines, each ended by `\n`, `\r\n` or `\r`.

use std::fmt::Display;

use sashite_syntax::grammar::Grammar;

use crate::file_marks::BYTE_ORDER_MARK;
use crate::line::{Refusal, is_comment, line_end};
use crate::location::Location;

/// The number of line breaks in `text`.
pub(crate) const fn line_breaks(text: &str) -> usize {
    Location::START.after(text.as_bytes()).line - 1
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
    pub(crate) fn has_content(&self, grammar: Grammar) -> bool {
        match self.text.as_bytes() {
            [b',' | b';', ..] => !self.text.trim_end_matches([',', ';']).is_empty(),
            _ => !self.text.trim_start().is_empty() && !is_comment(grammar, self.text),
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
        let end = line_end(text, start);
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
