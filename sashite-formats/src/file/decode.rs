//! Turns a file's bytes into text, or says what the file seems to be instead.

use encoding_rs::{DecoderResult, UTF_8};

use crate::book::Encoding;
use crate::location::Location;

/// The bytes that each kind of archive starts with, and its name.
const ARCHIVES: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "zip"),
    (b"\x1f\x8b", "gzip"),
    (b"\x28\xb5\x2f\xfd", "zstd"),
    (b"BZh9", "bzip2"),
    (b"\xfd7zXZ", "xz"),
    (b"7z\xbc\xaf", "7z"),
];

/// A format shows within this many bytes of a file's start.
pub(crate) const HEAD_BYTES: usize = 4096;

/// Old programs end a file with this character.
const CTRL_Z: char = '\u{1a}';

/// The kind of archive that `bytes` are, if they are one.
pub(crate) fn archive_name(bytes: &[u8]) -> Option<&'static str> {
    ARCHIVES.iter().find(|(signature, _)| bytes.starts_with(signature)).map(|&(_, name)| name)
}

/// Decodes `encoding`, or UTF-8 without one. A byte-order mark overrules either. An error starts with
/// `line:column: `.
pub(crate) fn decode(bytes: &[u8], encoding: Option<Encoding>) -> Result<String, String> {
    let mut decoder = encoding.map_or(UTF_8, |encoding| encoding.0).new_decoder();
    // The decoder never grows the string.
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or(bytes.len()));
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    let is_all_decoded = matches!(result, DecoderResult::InputEmpty);
    let first_nul = text.find('\0');
    if is_all_decoded && first_nul.is_none() {
        if text.trim_ascii_end().ends_with(CTRL_Z) {
            text.truncate(text.trim_ascii_end().trim_end_matches(CTRL_Z).len());
        }
        return Ok(text);
    }

    let error_at = |offset: usize, message: &str, help: &str| {
        Err(format!("{}: {message}\nhelp: {help}", Location::of(&text, offset)))
    };
    if let Some(name) = archive_name(bytes) {
        let message = format!("this is a {name} file, expected text");
        error_at(0, &message, "unpack it, and include the file inside")
    } else if is_all_decoded && let Some(offset) = first_nul {
        let help = "remove it; if the file is UTF-16, give `encoding = \"utf-16le\"`";
        error_at(offset, "found a NUL character", help)
    } else if bytes.contains(&0) && text.len() < bytes.len() / 2 {
        let message = "this seems to be a binary file, which cannot be read";
        error_at(
            0,
            message,
            "include the PGN or EPD that it was made from; if it is text in UTF-16, give `encoding = \"utf-16le\"`",
        )
    } else {
        let message = format!("found bytes that are not text in {}", decoder.encoding().name());
        let help = "give the file's encoding, as in `encoding = \"latin1\"` or `encoding = \"shift_jis\"`, or save it as UTF-8";
        error_at(text.len(), &message, help)
    }
}
