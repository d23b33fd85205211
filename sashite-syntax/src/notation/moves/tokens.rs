//! The tokens of movetext, as PGN's import format has them. Shogi has only words.

use core::ops::Range;

use crate::error::BadMove;
use crate::scan::Cursor;
use crate::value::Source;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveToken {
    /// What must be a move.
    Word,
    Number,
    /// `1.` at the start of a line, where a game with no tags begins.
    FirstNumber,
    Open,
    Close,
    Result,
    /// The end of the text, of a line's moves, or of a game in a file.
    End,
    Bad(BadMove),
}

/// Reads the next token, past blanks, comments and annotations.
pub(super) fn next(cursor: &mut Cursor<'_>, chess: bool) -> (MoveToken, Range<usize>) {
    let (text, in_line) = (cursor.text, matches!(cursor.source, Source::Line));
    loop {
        let start = cursor.at;
        if start == text.len() {
            return (MoveToken::End, start..start);
        }
        cursor.at += 1;
        let token = match text[start] {
            b' ' | b'\t' | b'\r' | b'\n' | 0x0B => continue,
            b';' | b',' | b'|' | b'[' if in_line => MoveToken::End,
            _ if !chess => word(cursor, false),
            b'[' if matches!(cursor.source, Source::Pgn) => MoveToken::End,
            b'.' | b'!' | b'?' => continue,
            b'$' if matches!(cursor.peek(), Some(b'0'..=b'9')) => {
                cursor.number();
                continue;
            }
            b'e' if matches!(text[start..], [_, b'.', b'p', b'.', ..]) => {
                cursor.at += ".p.".len();
                continue;
            }
            first @ (b';' | b'%' | b'#') if first == b';' || starts_line(text, start) => {
                while !matches!(cursor.peek(), None | Some(b'\r' | b'\n')) {
                    cursor.at += 1;
                }
                continue;
            }
            b'{' if skip_comment(cursor) => continue,
            b'{' => return (MoveToken::Bad(BadMove::OpenComment), start..start + 1),
            b'(' => MoveToken::Open,
            b')' => MoveToken::Close,
            b'*' => MoveToken::Result,
            b'0'..=b'9' => {
                word(cursor, true);
                numeric(text, start..cursor.at)
            }
            _ => word(cursor, true),
        };
        if let MoveToken::End = token {
            cursor.at = start;
        }
        return (token, start..cursor.at);
    }
}

fn word(cursor: &mut Cursor<'_>, chess: bool) -> MoveToken {
    let (text, length, mut at) = (cursor.text, cursor.text.len(), cursor.at);
    while at < length {
        match text[at] {
            b' ' | b'\t' | b'\r' | b'\n' | 0x0B | b';' | b',' | b'|' | b'[' => break,
            b'{' | b'(' | b')' | b'$' | b'.' | b'*' if chess => break,
            _ => at += 1,
        }
    }
    cursor.at = at;
    MoveToken::Word
}

fn numeric(text: &[u8], span: Range<usize>) -> MoveToken {
    match (&text[span.clone()], &text[span.end..]) {
        (b"1-0" | b"0-1" | b"1/2-1/2", _) => MoveToken::Result,
        (b"1", [b'.', rest @ ..])
            if starts_line(text, span.start) && !rest.trim_ascii_start().starts_with(b".") =>
        {
            MoveToken::FirstNumber
        }
        (digits @ [b'1'..=b'9', ..], _) if digits.iter().all(u8::is_ascii_digit) => {
            MoveToken::Number
        }
        _ => MoveToken::Word,
    }
}

fn starts_line(text: &[u8], mut at: usize) -> bool {
    while at > 0 && matches!(text[at - 1], b' ' | b'\t') {
        at -= 1;
    }
    at == 0 || matches!(text[at - 1], b'\r' | b'\n')
}

/// Moves past the `}`, if there is one before the next game's tags. Otherwise a comment that is
/// never closed would swallow whole games, up to the end of some later comment.
fn skip_comment(cursor: &mut Cursor<'_>) -> bool {
    while let Some(byte) = cursor.peek() {
        if byte == b'[' && starts_line(cursor.text, cursor.at) && is_tag(cursor.rest()) {
            return false;
        }
        cursor.at += 1;
        if byte == b'}' {
            return true;
        }
    }
    false
}

/// Whether `text` starts like `[Event "`.
pub fn is_tag(text: &[u8]) -> bool {
    let Some(text) = text.strip_prefix(b"[").map(<[u8]>::trim_ascii_start) else { return false };
    let name =
        text.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    name > 0 && text[name..].trim_ascii_start().starts_with(b"\"")
}
