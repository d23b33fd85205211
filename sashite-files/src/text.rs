//! From bytes to text, and from text to numbered lines.

use encoding_rs::{DecoderResult, UTF_8};

/// The first bytes of packed files, and what to call them.
const PACKED: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "zip"),
    (b"\x1f\x8b", "gzip"),
    (b"\x28\xb5\x2f\xfd", "zstd"),
    (b"BZh9", "bzip2"),
    (b"\xfd7zXZ", "xz"),
    (b"7z\xbc\xaf", "7z"),
];

/// The text of a file, or where and why it has none.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, String> {
    // UTF-16 takes at most half as much again in UTF-8. The decoder wants room for one more
    // character.
    let mut text = String::with_capacity(bytes.len() / 2 * 3 + 8);
    let (result, _) =
        UTF_8.new_decoder().decode_to_string_without_replacement(bytes, &mut text, true);
    let packed = PACKED.iter().find(|(start, _)| bytes.starts_with(start));
    let (offset, problem) = match (text.find('\0'), result, packed) {
        (None, DecoderResult::InputEmpty, _) => return Ok(text),
        (.., Some((_, name))) => {
            (0, format!("this is a {name} file, expected text\nhelp: unpack it, and include the file inside"))
        }
        (Some(zero), DecoderResult::InputEmpty, _) => {
            (zero, "found a NUL character\nhelp: remove it; if the file is UTF-16, save it as UTF-8".to_owned())
        }
        _ if bytes.contains(&0) && text.len() < bytes.len() / 2 => (
            0,
            "this seems to be a binary file, such as a Polyglot book, which cannot be read\nhelp: include the PGN or EPD that it was made from".to_owned(),
        ),
        _ => (text.len(), "found bytes that are not text\nhelp: save the file as UTF-8".to_owned()),
    };
    let (line, column) = place(&text, offset);
    Err(format!("{line}:{column}: {problem}"))
}

/// The line and the column of the byte at `offset`. Both count from 1, and columns in characters.
pub(crate) fn place(text: &str, offset: usize) -> (usize, usize) {
    let before = (0..=offset).rev().find_map(|end| text.get(..end)).unwrap_or_default();
    let line = before.rsplit(['\n', '\r']).next().unwrap_or(before);
    (1 + line_breaks(before), 1 + line.chars().count())
}

/// The number of `\n`, `\r\n` and `\r` in `text`.
pub(crate) fn line_breaks(text: &str) -> usize {
    let (bytes, mut at, mut breaks) = (text.as_bytes(), 0, 0);
    let length = bytes.len();
    while at < length {
        breaks += (bytes[at] == b'\r' || bytes[at] == b'\n' && (at == 0 || bytes[at - 1] != b'\r'))
            as usize;
        at += 1;
    }
    breaks
}

/// One line, without its ending.
#[derive(Clone, Copy)]
pub(crate) struct Line<'t> {
    /// Counted from 1.
    pub(crate) number: usize,
    /// Where it starts in the file.
    pub(crate) start: usize,
    pub(crate) text: &'t str,
}

impl Line<'_> {
    /// Whether it is neither blank, nor a spreadsheet's empty row, nor a comment.
    pub(crate) fn has_content(&self) -> bool {
        match self.text.as_bytes() {
            [b',' | b';', ..] => !self.text.trim_end_matches([',', ';']).is_empty(),
            [b'$'..=b'~', ..] => true,
            _ => !matches!(self.text.trim_start().as_bytes(), [] | [b'#', ..]),
        }
    }
}

/// The lines of `text`, each ended by `\n`, `\r\n` or `\r`.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let (bytes, length, mut start, mut number) = (text.as_bytes(), text.len(), 0, 0);
    std::iter::from_fn(move || {
        let mut end = start;
        while end < length && !matches!(bytes[end], b'\n' | b'\r') {
            end += 1;
        }
        if start >= length {
            return None;
        }
        number += 1;
        let line = Line { number, start, text: &text[start..end] };
        start =
            end + 1 + (end + 1 < length && bytes[end] == b'\r' && bytes[end + 1] == b'\n') as usize;
        Some(line)
    })
}
