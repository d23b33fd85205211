//! Chooses the error for a position that the scanner has refused.

use super::styles::{STYLES_LEN, are_styles};
use crate::error::{Expected, Missing, Reason, TextError};
use crate::scan::Cursor;
use crate::value::{Field, Source};

/// The error for hands that begin at `hands_start` and have no slash at `cursor`.
#[cold]
pub(super) fn missing_slash(cursor: Cursor<'_>, hands_start: usize) -> TextError {
    let hands = cursor.moved_to(hands_start);
    // FEN and SFEN have their side to move where FEEN has its hands.
    if matches!(hands.word(), b"w" | b"b") {
        return hands.within(Field::Whole).error_here(Reason::EngineTurn);
    }
    cursor.unexpected(Expected::HandSlash)
}

/// The error for text that goes on after the styles.
#[cold]
pub(super) fn trailing_text(mut cursor: Cursor<'_>) -> TextError {
    if let Some(b'A'..=b'Z' | b'a'..=b'z') = cursor.peek() {
        return cursor.unexpected(Expected::EndOfStyle);
    }
    cursor.field = Field::Whole;
    let mut next = cursor;
    next.skip_blanks();
    match next.peek() {
        Some(_) if next.at > cursor.at => {
            next.error_at(Reason::ExtraField, next.at, next.text.len())
        }
        _ => cursor.unexpected(Expected::End),
    }
}

/// Moves `error` back to its likely cause, if that lies in an earlier field.
///
/// Empty boards and empty ranks are valid, and styles are also valid hands. So the scanner can read
/// past a stray space or a missing field, and fail only later.
#[cold]
pub(super) fn trace_to_cause(start: Cursor<'_>, text: &str, error: TextError) -> TextError {
    if matches!(error.reason, Reason::HandTooLarge) {
        return error;
    }
    let mut words = text.split_ascii_whitespace();
    let board = words.next().unwrap_or_default();
    let second = words.next().unwrap_or_default();
    let third = words.next().unwrap_or_default();

    // A leading space was read as the end of an empty board, and the real board as the hands.
    let is_indented = start.source != Source::Line
        && text.starts_with(' ')
        && (third.contains('/') || board.matches('/').count() > 1);
    if text.is_empty() || is_indented {
        return start.unexpected(Expected::Position);
    }

    // A blank after a slash ended the board, and the other ranks were read as the hands.
    let has_three_fields = second.contains('/') && are_styles(third);
    let is_split = board.ends_with('/') && text.starts_with(board) && !has_three_fields;
    if error.field == Field::Hands && is_split {
        return start.within(Field::Placement).moved_to(board.len()).unexpected(Expected::Square);
    }

    // The hands were left out, and the styles were read in their place.
    let lacks_styles = matches!(error.reason, Reason::MissingField(Missing::Styles));
    if lacks_styles && are_styles(second.trim_end_matches(';')) {
        let end = text[..error.end].trim_end().len();
        return start.error_at(Reason::MissingField(Missing::Hands), end - STYLES_LEN, end);
    }
    error
}
