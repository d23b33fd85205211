//! EPD operations, such as `bm e4; id "a; b";`.

use core::ops::Range;

use crate::ParseError;
use crate::cursor::Cursor;
use crate::error::{Expected, Fault};
use crate::notation::{Field, Notation, Source};

pub(super) struct Operation {
    pub(super) name: Range<usize>,
    /// The operands, less the quotes if they are one string.
    pub(super) value: Range<usize>,
}

pub(super) const fn cursor(text: &str, notation: Notation) -> Cursor<'_> {
    Cursor { field: Field::Operation, source: Source::Line, ..Cursor::new(text, notation) }
}

/// Reads the next operation, if there is one.
pub(super) fn scan(cursor: &mut Cursor<'_>) -> Result<Option<Operation>, ParseError> {
    cursor.skip_blanks();
    while cursor.eat(b';') {
        cursor.skip_blanks();
    }
    let start = cursor.at;
    match cursor.peek() {
        None => return Ok(None),
        Some(b'A'..=b'Z' | b'a'..=b'z') => {}
        Some(_) => return Err(cursor.unexpected(Expected::OperationName)),
    }
    while let Some(b'A'..=b'Z' | b'a'..=b'z' | b'0'..=b'9' | b'_') = cursor.peek() {
        cursor.at += 1;
    }
    if !cursor.at_field_end() {
        return Err(cursor.unexpected(Expected::OperationName));
    }
    let name = start..cursor.at;
    cursor.skip_blanks();
    Ok(Some(Operation { name, value: scan_value(cursor)? }))
}

fn scan_value(cursor: &mut Cursor<'_>) -> Result<Range<usize>, ParseError> {
    let (text, start) = (cursor.text, cursor.at);
    let (mut at, length) = (start, text.len());
    let (mut quotes, mut last_quote) = (0, start);
    while at < length && (text[at] != b';' || quotes % 2 == 1) {
        if text[at] == b'"' {
            (quotes, last_quote) = (quotes + 1, at);
        }
        at += 1;
    }
    cursor.at = at;
    if quotes % 2 == 1 {
        return Err(cursor.moved_to(last_quote).fault_here(Fault::OpenQuote));
    }
    let operands = text[start..at].trim_ascii_end();
    Ok(match operands {
        [b'"', .., b'"'] if quotes == 2 => start + 1..last_quote,
        _ => start..start + operands.len(),
    })
}

/// The name and value of each operation in text that has been validated.
#[derive(Clone, Debug)]
pub struct Operations<'t> {
    text: &'t str,
    cursor: Cursor<'t>,
}

impl<'t> Operations<'t> {
    pub(crate) const fn new(text: &'t str) -> Self {
        Self { text, cursor: cursor(text, Notation::Fen) }
    }
}

impl<'t> Iterator for Operations<'t> {
    type Item = (&'t str, &'t str);

    fn next(&mut self) -> Option<Self::Item> {
        let Operation { name, value } = scan(&mut self.cursor).ok()??;
        Some((&self.text[name], &self.text[value]))
    }
}
