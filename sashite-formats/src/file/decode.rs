//! Turns a file's bytes into text, or says why they are none.

use encoding_rs::{DecoderResult, UTF_8};

use crate::book::Encoding;
use crate::file_marks::CTRL_Z;
use crate::location::Location;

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
    if is_all_decoded && let Some(offset) = first_nul {
        let help = "remove it; if the file is UTF-16, give `encoding = \"utf-16le\"`";
        error_at(offset, "found a NUL character", help)
    } else if bytes.contains(&0) && text.len() < bytes.len() / 2 {
        let message = "this seems to be a binary file, which cannot be read";
        error_at(0, message, "if it is text in UTF-16, give `encoding = \"utf-16le\"`")
    } else {
        let message = format!("found bytes that are not text in {}", decoder.encoding().name());
        let help = "give the file's encoding, as in `encoding = \"latin1\"` or `encoding = \"shift_jis\"`, or save it as UTF-8";
        error_at(text.len(), &message, help)
    }
}
