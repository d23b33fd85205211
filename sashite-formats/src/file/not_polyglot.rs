//! Says what a file is instead, once it has been refused as a Polyglot book.

use encoding_rs::Encoding;
use sashite_syntax::book::{PolyglotError, is_polyglot};

use super::decode::HEAD_BYTES;
use super::foreign::LFS_POINTER;

/// The message for `bytes`, in which the check of a book has found `error`.
pub(crate) fn explain(bytes: &[u8], error: PolyglotError) -> String {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    if head.starts_with(LFS_POINTER.as_bytes()) {
        "this is a Git LFS pointer, expected a Polyglot book\nhelp: run `git lfs pull`".to_owned()
    } else if is_text(head) {
        let help = "to cut a book from its games, add `plies`, or `plies = 20` for the first 20 plies of each";
        format!("this is text, expected a Polyglot book\nhelp: {help}")
    } else if is_polyglot(head) {
        error.to_string()
    } else {
        let help = "the formats that are read are Polyglot's and, with `plies`, games as text; unpack or convert any other file";
        format!("{error}\nhelp: {help}")
    }
}

fn is_text(head: &[u8]) -> bool {
    let is_control = |byte: &u8| byte.is_ascii_control() && !b"\t\n\r\x0c\x1a".contains(byte);
    Encoding::for_bom(head).is_some()
        || head.iter().any(u8::is_ascii_graphic) && !head.iter().any(is_control)
}
