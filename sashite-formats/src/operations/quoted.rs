//! Strings in double quotes, as EPD's operations and PGN's tags write them.

/// The offset of the quote that closes the string opened at `start`. With `escapes`, `\"` does not
/// close it.
pub(crate) fn string_end(bytes: &[u8], start: usize, escapes: bool) -> Option<usize> {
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

/// Resolves `\"` and `\\`. Any other backslash stands for itself.
pub(crate) fn unescape(string: &str) -> String {
    let mut value = String::new();
    let mut characters = string.chars().peekable();
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|next| character == '\\' && matches!(next, '"' | '\\'));
        value.push(escaped.unwrap_or(character));
    }
    value
}
