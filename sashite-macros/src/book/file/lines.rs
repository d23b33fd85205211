//! From bytes to numbered lines.

use encoding_rs::{DecoderResult, UTF_8};

/// One line, without its ending.
#[derive(Clone, Copy)]
pub(super) struct Line<'t> {
    /// Counted from 1.
    pub(super) number: usize,
    /// As it is in the file.
    pub(super) text: &'t str,
}

impl Line<'_> {
    /// Whether it is neither blank nor a comment.
    pub(super) fn has_position(&self) -> bool {
        !matches!(self.text.trim_start().as_bytes(), [] | [b'#', ..])
    }

    /// The column of the byte at `offset`, counted in characters from 1.
    pub(super) fn column(&self, offset: usize) -> usize {
        self.text[..offset].chars().count() + 1
    }
}

/// The lines of `text`, each ended by `\n`, `\r\n` or `\r`.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut rest, mut number) = (text, 0);
    std::iter::from_fn(move || {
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

/// The text of a file, or where and why it has none.
pub(super) fn decode(bytes: &[u8]) -> Result<String, String> {
    // UTF-16 takes at most half as much again in UTF-8. The decoder wants room for one more
    // character.
    let mut text = String::with_capacity(bytes.len() / 2 * 3 + 8);
    let (result, _) =
        UTF_8.new_decoder().decode_to_string_without_replacement(bytes, &mut text, true);
    // UTF-16 without its byte-order mark is well-formed UTF-8, full of zeros.
    let end = match (text.find('\0'), result) {
        (None, DecoderResult::InputEmpty) => return Ok(text),
        (zero, _) => zero.unwrap_or(text.len()),
    };
    // A stand-in for the bad bytes makes theirs the last line, even if they start it.
    text.replace_range(end.., "?");
    let line = lines(&text).last().expect("the text is not empty");
    let (number, column) = (line.number, line.column(line.text.len() - 1));
    Err(format!("{number}:{column}: found bytes that are not text\nhelp: save the file as UTF-8"))
}
