//! A whole position: placement, hands and styles.

use super::{ScannedBoard, ScannedHand};
use crate::cursor::Cursor;
use crate::error::{Expected, Fault};
use crate::layout::Styles;
use crate::notation::{Field, Notation, Source};
use crate::{ParseError, Style};

/// A valid position.
#[derive(Clone, Copy, Debug)]
pub struct Scanned<'t> {
    /// The first field.
    pub board: ScannedBoard<'t>,
    /// The second field, indexed by side.
    pub hands: [ScannedHand<'t>; 2],
    /// The third field.
    pub styles: Styles,
    /// Where the third field ends.
    #[cfg_attr(not(feature = "book"), expect(dead_code, reason = "only a line has more after it"))]
    pub(crate) end: usize,
}

/// Reads a position, and lays its board out in the zeroed `out` if it fits there.
#[inline(always)]
pub fn scan<'t>(text: &'t str, source: Source, out: &mut [u8]) -> Result<Scanned<'t>, ParseError> {
    let cursor = Cursor::bounded(text, Notation::Feen, source)?;
    scan_fields(cursor, out).map_err(|error| blame(cursor, text, error))
}

#[inline(always)]
fn scan_fields<'t>(mut cursor: Cursor<'t>, out: &mut [u8]) -> Result<Scanned<'t>, ParseError> {
    let in_file = matches!(cursor.source, Source::Line);
    if in_file {
        cursor.skip_blanks();
    }
    let board = ScannedBoard::scan(&mut cursor, out)?;
    #[cfg(feature = "book")]
    if in_file && board.header.squares == 0 && cursor.at_field_end() {
        return Err(cursor.fault_since(board.cursor.at, Fault::NoBoard));
    }
    let missing =
        Fault::MissingField("hands and styles are", r#"a space and fields such as "/ C/c""#);
    scan_gap(&mut cursor, Expected::Square, missing)?;

    cursor.field = Field::Hands;
    let first = ScannedHand::scan(&mut cursor)?;
    if !cursor.eat(b'/') {
        return Err(missing_slash(cursor, first.start));
    }
    let second = ScannedHand::scan(&mut cursor)?;
    let missing = Fault::MissingField("styles are", r#"a space and a field such as "C/c""#);
    scan_gap(&mut cursor, Expected::HandItem, missing)?;

    cursor.field = Field::Styles;
    let styles = scan_styles(&mut cursor)?;
    if cursor.at < cursor.text.len() && !(in_file && cursor.at_field_end()) {
        return Err(trailing_text(cursor));
    }
    Ok(Scanned { board, hands: [first, second], styles, end: cursor.at })
}

/// Reads what separates two fields: one space, or in a file any blanks.
#[inline(always)]
fn scan_gap(cursor: &mut Cursor<'_>, in_field: Expected, missing: Fault) -> Result<(), ParseError> {
    if !cursor.at_field_end() {
        return Err(cursor.unexpected(in_field));
    }
    if matches!(cursor.source, Source::Line) {
        cursor.skip_blanks();
    } else if !cursor.eat(b' ') && cursor.at < cursor.text.len() {
        return Err(cursor.unexpected(in_field));
    }
    if !cursor.at_field_end() {
        return Ok(());
    }
    cursor.field = Field::Whole;
    match cursor.peek() {
        None | Some(b';') => Err(cursor.fault_since(cursor.at, missing)),
        Some(_) => Err(cursor.unexpected(Expected::SingleSpace)),
    }
}

#[inline(always)]
fn scan_styles(cursor: &mut Cursor<'_>) -> Result<Styles, ParseError> {
    let start = cursor.at;
    let active = Style::scan(cursor)?;
    if !cursor.eat(b'/') {
        return Err(cursor.unexpected(Expected::StyleSlash));
    }
    let inactive = Style::scan(cursor)?;
    if active.side() as u8 == inactive.side() as u8 {
        return Err(cursor.fault_since(start, Fault::SameSideStyles(active.side())));
    }
    Ok(Styles { active: active.0, inactive: inactive.0 })
}

#[cold]
fn missing_slash(cursor: Cursor<'_>, hands: usize) -> ParseError {
    let field = cursor.moved_to(hands);
    if matches!(field.word(), b"w" | b"b") {
        return Cursor { field: Field::Whole, ..field }.fault_here(Fault::EngineTurn);
    }
    cursor.unexpected(Expected::HandSlash)
}

#[cold]
fn trailing_text(mut cursor: Cursor<'_>) -> ParseError {
    if let Some(b'A'..=b'Z' | b'a'..=b'z') = cursor.peek() {
        return cursor.unexpected(Expected::EndOfStyle);
    }
    cursor.field = Field::Whole;
    let mut next = cursor;
    next.skip_blanks();
    match next.peek() {
        Some(_) if next.at > cursor.at => next.fault(Fault::ExtraField, next.at, next.text.len()),
        _ => cursor.unexpected(Expected::End),
    }
}

/// Empty boards and ranks are valid, so a stray space at the start of the text or of a rank is
/// first noticed in a later field.
#[cold]
fn blame(start: Cursor<'_>, text: &str, error: ParseError) -> ParseError {
    if error.fault == Fault::HandTooLarge {
        return error;
    }
    let mut words = text.split_ascii_whitespace();
    let (board, third) = (words.next().unwrap_or_default(), words.nth(1).unwrap_or_default());
    let indented = start.source != Source::Line
        && text.starts_with(' ')
        && (third.contains('/') || board.matches('/').count() > 1);
    if text.is_empty() || indented {
        start.unexpected(Expected::Position)
    } else if error.field == Field::Hands && board.ends_with('/') && text.starts_with(board) {
        Cursor { field: Field::Placement, ..start.moved_to(board.len()) }
            .unexpected(Expected::Square)
    } else {
        error
    }
}
