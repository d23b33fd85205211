//! Tells a file in a format that cannot be read from one with mistakes, once it has been refused.

use encoding_rs::Encoding;
use sashite_syntax::book::{PolyglotError, is_polyglot};

use super::foreign::LFS_POINTER;
use crate::book::{Request, lines};
use crate::pgn;

/// A format shows within this many bytes of a file's start.
pub(crate) const HEAD_BYTES: usize = 4096;

const WHAT_IS_READ: &str = "the formats that are read are a position or a game on each line, CSV, TSV, \
    PGN of chess and the books of YaneuraOu; unpack or convert any other file";
const XIANGQI: &str = "this seems to be PGN of xiangqi, which cannot be read\nhelp: write its \
    positions in FEN, one a line, and read them with a declared game's `include_book!`";

/// The messages for a file that was refused with these `errors`, which concern more than one of its
/// lines if `is_widespread`. A file in which no position shows is told what can be read.
pub(crate) fn explain(
    request: &Request<'_>,
    text: &str,
    mut errors: Vec<String>,
    is_widespread: bool,
) -> Vec<String> {
    let head = || lines(text).take_while(|line| line.start < HEAD_BYTES);
    if head().any(|line| request.is_position(line.text)) {
        return errors;
    }
    if head().any(|line| is_xiangqi_pgn(line.text.trim())) {
        return vec![format!("{}:1:1: {XIANGQI}", request.path)];
    }
    let is_known = request.column.is_some()
        || pgn::is_pgn(text)
        || head().any(|line| request.is_meant_as_position(line.text));
    if is_widespread && !is_known {
        errors[0] += &format!("\nhelp: {WHAT_IS_READ}");
    }
    errors
}

fn is_xiangqi_pgn(line: &str) -> bool {
    const TAGS: [&str; 5] = [
        "[game \"chinese chess\"",
        "[variant \"xiangqi\"",
        "[format \"iccs\"",
        "[format \"wxf\"",
        "[red \"",
    ];
    let lower = line.to_ascii_lowercase();
    let first_move = line.strip_prefix("1.").map(str::trim_start);
    TAGS.iter().any(|tag| lower.starts_with(tag)) || first_move.is_some_and(is_xiangqi_move)
}

/// Whether `text` starts with a move in Chinese (`炮二平五`) or in WXF (`C2=5`). A move in ICCS
/// (`H2-E2`) could be one of chess in capitals.
fn is_xiangqi_move(text: &str) -> bool {
    let is_chinese = matches!(text.chars().nth(2), Some('平' | '进' | '進' | '退'));
    let is_wxf =
        matches!(text.as_bytes(), [b'A'..=b'Z', b'1'..=b'9', b'=' | b'.' | b'+', b'1'..=b'9', ..]);
    is_chinese || is_wxf
}

/// The message for `bytes`, in which the check of a Polyglot book has found `error`.
pub(crate) fn explain_polyglot(bytes: &[u8], error: PolyglotError) -> String {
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
