//! Scans the three fields of a position, and what stands between them.
//!
//! The path from here to the inner loop is inlined by force. Without that, the cursor leaves the
//! registers, and the run-time benchmark reads a position a third more slowly.

use super::diagnose::{missing_slash, trace_to_cause, trailing_text};
use super::styles::{STYLES_LEN, scan_styles};
use crate::error::{Expected, Missing, Reason, TextError};
use crate::layout::{OwnedPosition, Store};
use crate::scan::{Cursor, ScannedBoard, ScannedHand, Spans};
use crate::value::{Field, Source, Styles};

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
    pub(crate) fn scan(text: &'t str, source: Source, out: &mut [u8]) -> Result<Self, TextError> {
        let cursor = Cursor::bounded(text, source)?;
        scan_fields(cursor, out).map_err(|error| trace_to_cause(cursor, text, error))
    }

    /// Like [`scan`](Self::scan), but not inlined by force, so that callers can share its code.
    pub(crate) fn scan_out_of_line(
        text: &'t str,
        source: Source,
        out: &mut [u8],
    ) -> Result<Self, TextError> {
        Self::scan(text, source, out)
    }

    /// Copies the position into a store. `out` must be the bytes that it was scanned into.
    #[inline]
    pub(crate) fn keep<S: Store>(&self, out: &[u8]) -> OwnedPosition<S> {
        let Self { board, hands: [first, second], styles, .. } = self;
        let hands = [first.keep(board.cursor), second.keep(board.cursor)];
        OwnedPosition { board: board.keep(out), hands, styles: *styles }
    }

    /// Where each field stands in the text, so that a failed check can point at it.
    pub(crate) const fn spans(&self) -> Spans<'t> {
        let styles_start = self.end - STYLES_LEN;
        let styles = Some((styles_start, self.styles.turn()));
        Spans { hands: self.hands, styles, ..Spans::new(self.board.cursor) }
    }
}

#[inline(always)]
fn scan_fields<'t>(
    mut cursor: Cursor<'t>,
    out: &mut [u8],
) -> Result<ScannedPosition<'t>, TextError> {
    let in_file = matches!(cursor.source, Source::Line);
    if in_file {
        cursor.skip_blanks();
    }
    let board = ScannedBoard::scan(&mut cursor, out)?;
    // An empty board is valid, but a line cannot hold one, since its leading blanks are skipped.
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
