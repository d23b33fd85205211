//! Scans the three fields of a position, and what stands between them.
//!
//! The path from here to the inner loop is inlined by force. Without that, the cursor leaves the
//! registers, and the run-time benchmark reads a position a third more slowly.

use core::ops::Range;

use super::error::BadFeen;
use crate::board::{BadBoard, OwnedPosition, Place, ScannedBoard, ScannedHand, Spans, Styles};
use crate::text::{Cursor, Expected, Field, Store, TextError, TextKind};
use crate::token::Style;

/// A position whose text has been found valid, and which still refers to that text.
#[derive(Clone, Copy)]
pub(crate) struct ScannedPosition<'t> {
    pub(crate) board: ScannedBoard<'t>,
    pub(crate) hands: [ScannedHand; 2],
    pub(crate) styles: Styles,
    /// Where the third field ends.
    pub(crate) end: usize,
}

impl<'t> ScannedPosition<'t> {
    /// Reads a position, and lays its board out in the zeroed `out` if it fits there.
    #[inline(always)]
    pub(crate) fn scan(
        text: &'t str,
        text_kind: TextKind,
        out: &mut [u8],
    ) -> Result<Self, TextError<BadFeen>> {
        let cursor = Cursor::bounded(text, text_kind)?;
        scan_fields(cursor, out).map_err(|error| trace_to_cause(cursor, text, error))
    }

    /// Like [`scan`](Self::scan), but not inlined by force, so that callers can share its code.
    pub(crate) fn scan_out_of_line(
        text: &'t str,
        text_kind: TextKind,
        out: &mut [u8],
    ) -> Result<Self, TextError<BadFeen>> {
        Self::scan(text, text_kind, out)
    }

    /// Copies the position into a store. `out` must be the bytes that it was scanned into.
    #[inline]
    pub(crate) fn keep<S: Store>(&self, out: &[u8]) -> OwnedPosition<S> {
        let Self { board, hands: [first, second], styles, .. } = self;
        let hands = [first.keep(board.cursor), second.keep(board.cursor)];
        OwnedPosition { board: board.keep(out), hands, styles: *styles }
    }

    /// Where the board and the hands stand in the text.
    pub(crate) const fn spans(&self) -> Spans<'t> {
        Spans { board: self.board.cursor, hands: self.hands }
    }

    /// The span of the part that a failed check names.
    pub(crate) fn span(&self, place: Place) -> Option<Range<usize>> {
        let Place::Style(side) = place else { return self.spans().span(place) };
        // The styles are written as in `C/c`, with that of the side to move first.
        let at = if side == self.styles.turn() { self.end - STYLES_LEN } else { self.end - 1 };
        Some(at..at + 1)
    }
}

#[inline(always)]
fn scan_fields<'t>(
    mut cursor: Cursor<'t>,
    out: &mut [u8],
) -> Result<ScannedPosition<'t>, TextError<BadFeen>> {
    let in_file = matches!(cursor.text_kind, TextKind::Line);
    if in_file {
        cursor.skip_blanks();
    }
    let board = ScannedBoard::scan(&mut cursor, out).map_err(TextError::widen)?;
    // An empty board is valid, but a line cannot hold one, since its leading blanks are skipped.
    if in_file && board.header.squares == 0 && cursor.at_field_end() {
        return Err(cursor.error_since(board.cursor.at, BadFeen::NoBoard));
    }
    scan_gap(&mut cursor, Expected::Square, BadFeen::NoHandsAndStyles)?;

    cursor.field = Field::Hands;
    let first = ScannedHand::scan(&mut cursor).map_err(TextError::widen)?;
    if !cursor.eat(b'/') {
        return Err(missing_slash(cursor, first.start));
    }
    let second = ScannedHand::scan(&mut cursor).map_err(TextError::widen)?;
    scan_gap(&mut cursor, Expected::HandItem, BadFeen::NoStyles)?;

    cursor.field = Field::Styles;
    let styles = scan_styles(&mut cursor)?;
    if cursor.at < cursor.text.len() && !(in_file && cursor.at_field_end()) {
        return Err(trailing_text(cursor));
    }
    Ok(ScannedPosition { board, hands: [first, second], styles, end: cursor.at })
}

/// Reads what separates two fields: one space, or in a file any blanks.
///
/// `in_field` is what could have continued the field before the gap, and `missing` is what the
/// position lacks if the text ends here.
#[inline(always)]
fn scan_gap(
    cursor: &mut Cursor<'_>,
    in_field: Expected,
    missing: BadFeen,
) -> Result<(), TextError<BadFeen>> {
    if !cursor.at_field_end() {
        return Err(cursor.unexpected(in_field));
    }
    if matches!(cursor.text_kind, TextKind::Line) {
        cursor.skip_blanks();
    } else if !cursor.eat(b' ') && cursor.at < cursor.text.len() {
        return Err(cursor.unexpected(in_field));
    }
    if !cursor.at_field_end() {
        return Ok(());
    }
    cursor.field = Field::Whole;
    match cursor.peek() {
        None | Some(b';') => Err(cursor.error_since(cursor.at, missing)),
        Some(_) => Err(cursor.unexpected(Expected::SingleSpace)),
    }
}

/// The length of the field, which is always two letters and a slash.
const STYLES_LEN: usize = "C/c".len();

/// Reads the field. It is inlined by force, so that the caller's cursor stays in registers.
#[inline(always)]
fn scan_styles(cursor: &mut Cursor<'_>) -> Result<Styles, TextError<BadFeen>> {
    let start = cursor.at;
    let active = Style::scan(cursor).map_err(TextError::widen)?;
    if !cursor.eat(b'/') {
        return Err(cursor.unexpected(Expected::StyleSlash));
    }
    let inactive = Style::scan(cursor).map_err(TextError::widen)?;
    // The casts spare unoptimised builds a call to `PartialEq`.
    if active.side() as u8 == inactive.side() as u8 {
        return Err(cursor.error_since(start, BadFeen::SameSideStyles(active.side())));
    }
    Ok(Styles { active: active.0, inactive: inactive.0 })
}

/// Whether all of `word` is a valid field of styles, such as `C/c`.
pub fn are_styles(word: &str) -> bool {
    word.len() == STYLES_LEN && scan_styles(&mut Cursor::new(word)).is_ok()
}

/// The error for hands that begin at `hands_start` and have no slash at `cursor`.
#[cold]
fn missing_slash(cursor: Cursor<'_>, hands_start: usize) -> TextError<BadFeen> {
    let hands = cursor.moved_to(hands_start);
    // FEN and SFEN have their side to move where FEEN has its hands.
    if matches!(hands.word(), b"w" | b"b") {
        return hands.within(Field::Whole).error_here(BadFeen::EngineTurn);
    }
    cursor.unexpected(Expected::HandSlash)
}

/// The error for text that goes on after the styles.
#[cold]
fn trailing_text(mut cursor: Cursor<'_>) -> TextError<BadFeen> {
    if let Some(b'A'..=b'Z' | b'a'..=b'z') = cursor.peek() {
        return cursor.unexpected(Expected::EndOfStyle);
    }
    cursor.field = Field::Whole;
    let mut next = cursor;
    next.skip_blanks();
    match next.peek() {
        Some(_) if next.at > cursor.at => {
            next.error_at(BadFeen::ExtraField, next.at, next.text.len())
        }
        _ => cursor.unexpected(Expected::End),
    }
}

/// Moves `error` back to its likely cause, if that lies in an earlier field.
///
/// Empty boards and empty ranks are valid, and styles are also valid hands. So the scanner can read
/// past a stray space or a missing field, and fail only later.
#[cold]
fn trace_to_cause(start: Cursor<'_>, text: &str, error: TextError<BadFeen>) -> TextError<BadFeen> {
    if matches!(error.own(), Some(BadFeen::Board(BadBoard::HandTooLarge))) {
        return error;
    }
    let mut words = text.split_ascii_whitespace();
    let board = words.next().unwrap_or_default();
    let second = words.next().unwrap_or_default();
    let third = words.next().unwrap_or_default();

    // In `" 8/8 / C/c"`, the leading space was read as the end of an empty board, and the real
    // board as the hands.
    let is_indented = start.text_kind != TextKind::Line
        && text.starts_with(' ')
        && (third.contains('/') || board.matches('/').count() > 1);
    if text.is_empty() || is_indented {
        return start.unexpected(Expected::Position);
    }

    // In `8/ 8/8 / C/c`, the blank ended the board, and the other ranks were read as the hands.
    let has_three_fields = second.contains('/') && are_styles(third);
    let is_split = board.ends_with('/') && text.starts_with(board) && !has_three_fields;
    if error.field == Field::Hands && is_split {
        return start.within(Field::Placement).moved_to(board.len()).unexpected(Expected::Square);
    }

    // In `8/8 C/c`, the hands were left out, and the styles were read in their place.
    let lacks_styles = matches!(error.own(), Some(BadFeen::NoStyles));
    if lacks_styles && are_styles(second.trim_end_matches(';')) {
        let end = text[..error.end].trim_end().len();
        return start.error_at(BadFeen::NoHands, end - STYLES_LEN, end);
    }
    error
}
