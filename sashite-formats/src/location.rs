//! The line and the column of an offset in a text, whose lines end with `\n`, `\r\n` or `\r`.

use std::fmt::{self, Display};

/// A place in a text, which is displayed as `line:column`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Location {
    /// Counted from 1.
    pub(crate) line: usize,
    /// Counted from 1, in characters.
    column: usize,
}

impl Location {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// Locates the byte at `offset` of `text`, or else its end.
    pub(crate) fn of(text: &str, offset: usize) -> Self {
        Self::START.after(&text.as_bytes()[..offset.min(text.len())])
    }

    /// The place that is reached from this one by passing `bytes`.
    pub(crate) const fn after(mut self, mut bytes: &[u8]) -> Self {
        // Slice patterns, because macros run unoptimised, where an iterator costs several calls a byte.
        while let [byte, rest @ ..] = bytes {
            match byte {
                b'\r' if matches!(rest, [b'\n', ..]) => {}
                b'\r' | b'\n' => self = Self { line: self.line + 1, column: 1 },
                // In UTF-8, these bytes continue a character that has been counted.
                0x80..=0xBF => {}
                _ => self.column += 1,
            }
            bytes = rest;
        }
        self
    }
}

impl Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}
