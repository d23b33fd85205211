//! Splits what follows a position on its line into EPD operations, such as `bm e4; id "a; b";`,
//! and any data of the user's own between them.

use std::iter;
use std::ops::Range;

use sashite_syntax::text::Found;

use super::mistake::Refusal;
use super::words::starts_data;

/// The first byte of a no-break space in UTF-8. That character counts as a blank.
const NBSP_FIRST: u8 = 0xC2;
/// The second byte of a no-break space in UTF-8.
const NBSP_SECOND: u8 = 0xA0;

const UNCLOSED_QUOTE: &str = "invalid operation: this quotation mark is never closed, expected another before the end of the line";

/// The rest of a line, split at its semicolons. Every range is in the whole line.
pub(crate) struct Rest<'t> {
    pub(crate) line: &'t str,
    /// Without blanks at either end.
    pub(crate) span: Range<usize>,
    /// Those that are not empty.
    pub(crate) parts: Vec<Part<'t>>,
    /// Whether `\"` and `\\` are read as escapes.
    pub(crate) escapes: bool,
    /// Whether the user's data had a quote that nothing closes. Later quotes in data are then plain
    /// characters, which saves searching to the end of the line for each of them.
    has_unclosed_quote: bool,
}

/// The text between two semicolons: an operation, or the user's own data.
pub(crate) struct Part<'t> {
    /// Without blanks at either end.
    pub(crate) span: Range<usize>,
    /// The operation's name, or `None` for the user's own data.
    pub(crate) name: Option<&'t str>,
    /// The strings in the part, with their quotes.
    pub(crate) strings: Vec<Range<usize>>,
}

/// A name, and the place of its value. A table's cell and a tag of PGN are operations too.
pub(crate) struct Operation<'t> {
    pub(crate) name: &'t str,
    pub(crate) line: &'t str,
    /// Where the value is in `line`.
    pub(crate) value: Range<usize>,
}

/// What follows an operation's name.
pub(crate) struct OperationValue {
    /// Without the quotes, if the value is one string.
    pub(crate) span: Range<usize>,
    #[cfg_attr(not(feature = "book"), expect(dead_code, reason = "only a book keeps values"))]
    pub(crate) is_string: bool,
}

impl Part<'_> {
    /// What stands before its first string, and after each.
    pub(super) fn outside_strings(&self) -> impl Iterator<Item = Range<usize>> {
        let starts =
            iter::once(self.span.start).chain(self.strings.iter().map(|string| string.end));
        let ends = self.strings.iter().map(|string| string.start).chain([self.span.end]);
        starts.zip(ends).map(|(start, end)| start..end)
    }
}

impl<'t> Rest<'t> {
    /// Splits `line` from `start` on.
    pub(crate) fn split(line: &'t str, start: usize) -> Result<Self, Refusal> {
        let span = trimmed(line, start..line.len());
        // A rest that starts like this is more cells of a table, or a label such as `[0.5]`.
        let is_all_data = line[span.start..].starts_with(|sign| sign != ';' && starts_data(sign));
        let read = |escapes: bool| -> Result<Self, Refusal> {
            let parts = Vec::new();
            let mut rest =
                Self { line, span: span.clone(), parts, escapes, has_unclosed_quote: false };
            let mut at = span.start;
            while at < span.end {
                at = rest.read_part(at, is_all_data)? + 1;
            }
            Ok(rest)
        };
        // Some programs write a backslash as it is, as in `c0 "C:\dir\";`. So a line that fails with
        // escapes is tried without them. If that fails too, the first error is the one reported.
        read(true).or_else(|first_error| read(false).map_err(|_| first_error))
    }

    /// Whether a `;` follows `part`.
    pub(crate) const fn is_closed(&self, part: &Part<'_>) -> bool {
        part.span.end < self.span.end
    }

    /// Whether it follows a tab, while spaces stand between the fields of the position.
    pub(crate) fn is_later_cell(&self) -> bool {
        let before = self.line[..self.span.start].trim_ascii_start();
        let first_cell = before.split_once('\t').map_or("", |(cell, _)| cell);
        before.trim_end_matches(' ').ends_with('\t') && first_cell.contains(' ')
    }

    /// Reads up to the next `;` outside a string, or the end of the rest, and returns that offset.
    fn read_part(&mut self, start: usize, is_data: bool) -> Result<usize, Refusal> {
        let line = self.line;
        let bytes = line.as_bytes();
        let end = self.span.end;
        // A lone dash stands for a value that is missing, and must not hide the name after it.
        let start = match bytes[trimmed(line, start..end)] {
            [b'-', b' ' | b'\t', ..] if !is_data => trimmed(line, start..end).start + 1,
            _ => start,
        };
        let name = if is_data { None } else { leading_name(&line[trimmed(line, start..end)]) };
        let mut strings = Vec::new();
        let mut at = start;
        // Plain indexing, because macros run unoptimised.
        while at < end && bytes[at] != b';' {
            match bytes[at] {
                b'"' if name.is_some() || !self.has_unclosed_quote => {
                    match string_end(&bytes[..end], at, self.escapes) {
                        Some(close) => {
                            strings.push(at..close + 1);
                            at = close;
                        }
                        None if name.is_none() => self.has_unclosed_quote = true,
                        None => return Err(Refusal::new(at..at + 1, UNCLOSED_QUOTE)),
                    }
                }
                // Printable ASCII and tabs are always allowed. The last range is UTF-8's
                // continuation bytes, whose character was checked at its first byte.
                b' '..=b'~' | b'\t' | 0x80..=0xBF => {}
                _ => check_character(line, at)?,
            }
            at += 1;
        }
        let span = trimmed(line, start..at);
        if span.start < span.end {
            self.parts.push(Part { span, name, strings });
        }
        Ok(at)
    }

    /// Its operations, in order.
    pub(crate) fn operations(&self) -> impl Iterator<Item = Operation<'t>> {
        self.parts.iter().filter_map(|part| {
            let name = part.name?;
            Some(Operation { name, line: self.line, value: self.value(part, name).span })
        })
    }

    /// The value of `part`, which is an operation called `name`.
    pub(crate) fn value(&self, part: &Part<'_>, name: &str) -> OperationValue {
        let span = trimmed(self.line, part.span.start + name.len()..part.span.end);
        match &part.strings[..] {
            [string] if *string == span => {
                OperationValue { span: string.start + 1..string.end - 1, is_string: true }
            }
            _ => OperationValue { span, is_string: false },
        }
    }
}

/// The operation's name that `text` starts with, if a blank, a `;` or the end follows it.
fn leading_name(text: &str) -> Option<&str> {
    let bytes = text.as_bytes();
    if !matches!(bytes, [b'A'..=b'Z' | b'a'..=b'z', ..]) {
        return None;
    }
    let mut len = 1;
    // Plain indexing, because macros run unoptimised.
    while len < bytes.len() && matches!(bytes[len], b'A'..=b'Z' | b'a'..=b'z' | b'0'..=b'9' | b'_')
    {
        len += 1;
    }
    match bytes[len..] {
        [] | [b' ' | b'\t' | b';', ..] | [NBSP_FIRST, NBSP_SECOND, ..] => Some(&text[..len]),
        _ => None,
    }
}

/// Refuses a control character, or one of Unicode's other line breaks, at the offset `at`.
fn check_character(line: &str, at: usize) -> Result<(), Refusal> {
    let Some(found) = line[at..].chars().next() else { return Ok(()) };
    let help = match found {
        '\u{1a}' => "Ctrl-Z is how old programs end a file; were two files joined?",
        '\u{85}' | '\u{2028}' | '\u{2029}' => "only a line feed or a carriage return ends a line",
        _ if found.is_control() => "remove it, or put it in a string",
        _ => return Ok(()),
    };
    let message = format!("found {} after the position", Found(Some(found)));
    Err(Refusal::new(at..at + found.len_utf8(), message).help(help))
}

/// A `span` of `line`, without the blanks at either end.
fn trimmed(line: &str, span: Range<usize>) -> Range<usize> {
    let mut start = span.start;
    let mut end = span.end;
    // This matches bytes and not characters, because macros run unoptimised and every call costs.
    loop {
        match line.as_bytes()[start..end] {
            [b' ' | b'\t', ..] => start += 1,
            [NBSP_FIRST, NBSP_SECOND, ..] => start += 2,
            [.., b' ' | b'\t'] => end -= 1,
            [.., NBSP_FIRST, NBSP_SECOND] => end -= 2,
            _ => return start..end,
        }
    }
}

/// The offset of the quote that closes the string opened at `start`. With `escapes`, `\"` does not
/// close it.
fn string_end(bytes: &[u8], start: usize, escapes: bool) -> Option<usize> {
    let length = bytes.len();
    let mut at = start + 1;
    // Plain indexing, because macros run unoptimised.
    while at < length {
        match bytes[at] {
            b'"' => return Some(at),
            b'\\' if escapes && matches!(bytes[at + 1..], [b'"' | b'\\', ..]) => at += 2,
            _ => at += 1,
        }
    }
    None
}
