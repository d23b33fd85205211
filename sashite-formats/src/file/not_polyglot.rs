//! Says what a file is instead, once it has been refused as a Polyglot book.

use encoding_rs::Encoding;

use super::decode::{HEAD_BYTES, archive_name};
use super::foreign::LFS_POINTER;

/// How a book of the program Arena starts.
const ARENA_SIGNATURE: &[u8] = b"\x03ABK";

/// The message for `bytes`, if they are text or in another format that is known.
pub(crate) fn explain(bytes: &[u8]) -> Option<String> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    let (found, help) = if let Some(name) = archive_name(head) {
        (format!("a {name} file"), "unpack it, and include the file inside")
    } else if head.starts_with(LFS_POINTER.as_bytes()) {
        ("a Git LFS pointer".to_owned(), "run `git lfs pull`")
    } else if head.starts_with(ARENA_SIGNATURE) {
        ("a book of Arena (ABK)".to_owned(), "include the PGN that it was made from, with `plies`")
    } else if is_text(head) {
        let help = "to cut a book from its games, add `plies`, or `plies = 20` for the first 20 plies of each";
        ("text".to_owned(), help)
    } else {
        return None;
    };
    Some(format!("this is {found}, expected a Polyglot book\nhelp: {help}"))
}

fn is_text(head: &[u8]) -> bool {
    let is_control = |byte: &u8| byte.is_ascii_control() && !b"\t\n\r\x0c\x1a".contains(byte);
    Encoding::for_bom(head).is_some()
        || head.iter().any(u8::is_ascii_graphic) && !head.iter().any(is_control)
}
