//! The three fields of a position, and what stands between them.
//!
//! The path from here to the inner loop is inlined by force. Without that, the cursor leaves the
//! registers, and the run-time benchmark reads a position a third more slowly.

use crate::error::{Expected, Missing, Reason, TextError};
use crate::layout::{OwnedPosition, Store};
use crate::scan::{Cursor, ScannedBoard, ScannedHand, Spans};
use crate::value::{Field, Source, Style, Styles};

/// A valid position.
#[derive(Clone, Copy)]
pub(crate) struct Scanned<'t> {
    pub(crate) board: ScannedBoard<'t>,
    pub(crate) hands: [ScannedHand; 2],
    pub(crate) styles: Styles,
    /// Where the third field ends.
    pub(crate) end: usize,
}

impl<'t> Scanned<'t> {
    /// Reads a position, and lays its board out in the zeroed `out` if it fits there.
    #[inline(always)]
    pub(crate) fn scan(text: &'t str, source: Source, out: &mut [u8]) -> Result<Self, TextError> {
        let cursor = Cursor::bounded(text, source)?;
        scan_fields(cursor, out).map_err(|mistake| blame(cursor, text, mistake))
    }

    /// Like [`scan`](Self::scan), for the callers that need no copy of their own.
    pub(crate) fn scan_apart(
        text: &'t str,
        source: Source,
        out: &mut [u8],
    ) -> Result<Self, TextError> {
        Self::scan(text, source, out)
    }

    #[inline]
    pub(crate) fn keep<S: Store>(&self, out: &[u8]) -> OwnedPosition<S> {
        let Self { board, hands: [first, second], styles, .. } = self;
        let hands = [first.keep(board.cursor), second.keep(board.cursor)];
        OwnedPosition { board: board.keep(out), hands, styles: *styles }
    }

    pub(crate) const fn spans(&self) -> Spans<'t> {
        let styles = Some((self.end - "C/c".len(), self.styles.turn()));
        Spans { hands: self.hands, styles, ..Spans::new(self.board.cursor) }
    }
}

#[inline(always)]
fn scan_fields<'t>(mut cursor: Cursor<'t>, out: &mut [u8]) -> Result<Scanned<'t>, TextError> {
    let in_file = matches!(cursor.source, Source::Line);
    if in_file {
        cursor.skip_blanks();
    }
    let board = ScannedBoard::scan(&mut cursor, out)?;
    if in_file && board.header.squares == 0 && cursor.at_field_end() {
        return Err(cursor.error_since(board.cursor.at, Reason::MissingField(Missing::Board)));
    }
    scan_gap(&mut cursor, Expected::Square, Missing::HandsAndStyles)?;

    cursor.field = Field::Hands;
    let first = ScannedHand::scan(&mut cursor)?;
    if !cursor.eat(b'/') {
        return Err(missing_slash(cursor, first.start));
    }
    let second = ScannedHand::scan(&mut cursor)?;
    scan_gap(&mut cursor, Expected::HandItem, Missing::Styles)?;

    cursor.field = Field::Styles;
    let styles = scan_styles(&mut cursor)?;
    if cursor.at < cursor.text.len() && !(in_file && cursor.at_field_end()) {
        return Err(trailing_text(cursor));
    }
    Ok(Scanned { board, hands: [first, second], styles, end: cursor.at })
}

/// Reads what separates two fields: one space, or in a file any blanks.
#[inline(always)]
fn scan_gap(
    cursor: &mut Cursor<'_>,
    in_field: Expected,
    missing: Missing,
) -> Result<(), TextError> {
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
        None | Some(b';') => Err(cursor.error_since(cursor.at, Reason::MissingField(missing))),
        Some(_) => Err(cursor.unexpected(Expected::SingleSpace)),
    }
}

#[inline(always)]
fn scan_styles(cursor: &mut Cursor<'_>) -> Result<Styles, TextError> {
    let start = cursor.at;
    let active = Style::scan(cursor)?;
    if !cursor.eat(b'/') {
        return Err(cursor.unexpected(Expected::StyleSlash));
    }
    let inactive = Style::scan(cursor)?;
    if active.side() as u8 == inactive.side() as u8 {
        return Err(cursor.error_since(start, Reason::SameSideStyles(active.side())));
    }
    Ok(Styles { active: active.0, inactive: inactive.0 })
}

#[cold]
fn missing_slash(cursor: Cursor<'_>, hands: usize) -> TextError {
    let field = cursor.moved_to(hands);
    if matches!(field.word(), b"w" | b"b") {
        return field.within(Field::Whole).error_here(Reason::EngineTurn);
    }
    cursor.unexpected(Expected::HandSlash)
}

#[cold]
fn trailing_text(mut cursor: Cursor<'_>) -> TextError {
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

/// Empty boards and ranks are valid, and styles are valid hands, so some mistakes are first noticed
/// in a later field.
#[cold]
fn blame(start: Cursor<'_>, text: &str, mistake: TextError) -> TextError {
    let mut words = text.split_ascii_whitespace();
    let [board, second, third] = [(); 3].map(|()| words.next().unwrap_or_default());
    let indented = start.source != Source::Line
        && text.starts_with(' ')
        && (third.contains('/') || board.matches('/').count() > 1);
    let three_fields = second.contains('/') && are_styles(third);
    let split_board = board.ends_with('/') && text.starts_with(board) && !three_fields;
    match mistake.reason {
        Reason::HandTooLarge => mistake,
        _ if text.is_empty() || indented => start.unexpected(Expected::Position),
        _ if mistake.field == Field::Hands && split_board => {
            start.within(Field::Placement).moved_to(board.len()).unexpected(Expected::Square)
        }
        Reason::MissingField(Missing::Styles) if are_styles(second.trim_end_matches(';')) => {
            let end = text[..mistake.end].trim_end().len();
            start.error_at(Reason::MissingField(Missing::Hands), end - "C/c".len(), end)
        }
        _ => mistake,
    }
}

fn are_styles(word: &str) -> bool {
    word.len() == 3 && scan_styles(&mut Cursor::new(word)).is_ok()
}
