//! Names the formats of game records that cannot be read, once a file has been refused.

use encoding_rs::SHIFT_JIS;

use super::decode::HEAD_BYTES;
use crate::book::{Line, Request, lines};

const SHOGI_HELP: &str =
    "convert each game to one line of USI, such as `position startpos moves 7g7f 3c3d`";

struct Format {
    name: &'static str,
    /// Whether a line, without its indentation, can only be of this format.
    shows_in: fn(&str) -> bool,
    help: &'static str,
}

/// KIF comes before KI2, whose headers it shares.
const FORMATS: [Format; 5] = [
    Format { name: "KIF, a record of shogi", shows_in: is_kif, help: SHOGI_HELP },
    Format { name: "KI2, a record of shogi", shows_in: is_ki2, help: SHOGI_HELP },
    Format { name: "KIF or KI2, a record of shogi", shows_in: is_kifu_header, help: SHOGI_HELP },
    Format { name: "CSA, a record of shogi", shows_in: is_csa, help: SHOGI_HELP },
    Format {
        name: "PGN of xiangqi",
        shows_in: is_xiangqi_pgn,
        help: "write its positions in FEN, one a line, and read them with a declared game's `include_book!`",
    },
];

/// The message for a refused `text`, if it is in one of the formats.
pub(crate) fn explain(request: &Request<'_>, text: &str) -> Option<String> {
    let head = || lines(text).take_while(|line| line.start < HEAD_BYTES);
    if head().any(|line| request.is_position(line.text)) {
        return None;
    }
    let shows = |format: &&Format| head().any(|line: Line<'_>| (format.shows_in)(line.text.trim()));
    let Format { name, help, .. } = FORMATS.iter().find(shows)?;
    Some(format!("1:1: this seems to be {name}, which cannot be read\nhelp: {help}"))
}

/// Like [`explain`], for `bytes` that could not be decoded. KIF and KI2 are in Shift JIS by
/// definition, and the other formats show in ASCII.
pub(crate) fn explain_bytes(request: &Request<'_>, bytes: &[u8]) -> Option<String> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    explain(request, &SHIFT_JIS.decode(head).0)
}

fn is_kif(line: &str) -> bool {
    let after_number = line.strip_prefix("1 ").map(str::trim_start);
    let is_first_move =
        after_number.is_some_and(|rest| rest.starts_with(|c| ('１'..='９').contains(&c)));
    line.starts_with("#KIF") || line.starts_with("手数--") || is_first_move
}

fn is_ki2(line: &str) -> bool {
    line.starts_with(['▲', '△', '☗', '☖'])
}

fn is_kifu_header(line: &str) -> bool {
    ["手合割：", "先手：", "後手：", "開始日時：", "後手の持駒："]
        .iter()
        .any(|header| line.starts_with(header))
}

fn is_csa(line: &str) -> bool {
    match line.as_bytes() {
        b"V2" | b"V2.1" | b"V2.2" | b"V3.0" | b"PI" | [b'P', b'1', b'-', b'K', b'Y', ..] => true,
        [b'+' | b'-', from_and_to @ .., b'A'..=b'Z', b'A'..=b'Z'] => {
            from_and_to.len() == 4 && from_and_to.iter().all(u8::is_ascii_digit)
        }
        _ => false,
    }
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
