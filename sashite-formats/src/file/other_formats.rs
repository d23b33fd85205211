//! Tells a file in a format that cannot be read from one with mistakes, once it has been refused.

use super::decode::HEAD_BYTES;
use crate::book::{Request, lines};
use crate::pgn;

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
