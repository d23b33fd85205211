//! Splits a file into numbered lines.

/// One line, without its ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'t> {
    /// Counted from 1.
    pub number: usize,
    /// As it is in the file.
    pub text: &'t str,
}

impl Line<'_> {
    /// Whether it is neither blank nor a comment.
    pub fn has_position(&self) -> bool {
        !matches!(self.text.trim_start().as_bytes(), [] | [b'#', ..])
    }

    /// The column of the byte at `offset`, counted in characters from 1.
    pub fn column(&self, offset: usize) -> usize {
        self.text[..offset].chars().count() + 1
    }
}

/// The lines of `text`, each ended by `\n`, `\r\n` or `\r`.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut rest, mut number) = (text, 0);
    core::iter::from_fn(move || {
        let (bytes, mut end) = (rest.as_bytes(), 0);
        let length = bytes.len();
        while end < length && bytes[end] != b'\n' && bytes[end] != b'\r' {
            end += 1;
        }
        let ending = match bytes[end..] {
            [] if end == 0 => return None,
            [] => 0,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        number += 1;
        let line = Line { number, text: &rest[..end] };
        rest = &rest[end + ending..];
        Some(line)
    })
}
