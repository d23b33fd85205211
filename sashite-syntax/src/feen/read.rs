//! Reads a position, a placement or a hand, and keeps its bytes.

use super::check::{check_board, check_position, locate};
use super::error::BadFeen;
use super::options::FeenOptions;
use super::scan::ScannedPosition;
use super::typo::{Outline, outline_of};
use crate::board::{BadBoard, OwnedPosition, ScannedBoard, ScannedHand, Spans};
use crate::text::{Cursor, Expected, Field, STACK_BUFFER_LEN, Store, TextError, TextKind};

/// A position or a placement that has met its options.
pub(crate) struct CheckedFeen<S> {
    pub(crate) position: OwnedPosition<S>,
    /// Where its text ends.
    pub(crate) end: usize,
    pub(crate) outline: Outline,
}

/// Reads a position by the grammar alone.
#[inline]
pub(crate) fn read_feen<S: Store>(text: &str) -> Result<OwnedPosition<S>, TextError<BadFeen>> {
    let mut stack = [0; STACK_BUFFER_LEN];
    // A caller that only validates keeps nothing, so its board need not be laid out.
    let out: &mut [u8] = if S::KEEPS { &mut stack } else { &mut [] };
    let scanned = ScannedPosition::scan(text, TextKind::Bare, out)?;
    Ok(scanned.keep(&stack))
}

/// Reads a position that must meet `options`.
pub(crate) fn read_checked_feen<S: Store>(
    text: &str,
    text_kind: TextKind,
    options: &FeenOptions,
) -> Result<CheckedFeen<S>, TextError<BadFeen>> {
    let mut stack = [0; STACK_BUFFER_LEN];
    let scanned = ScannedPosition::scan_out_of_line(text, text_kind, &mut stack)?;
    if !matches!(*options, FeenOptions::NONE) {
        check_position(&scanned, options)
            .map_err(|error| locate(scanned.spans(), error, scanned.span(error.place)))?;
    }
    let outline = outline_of(&scanned.board, options);
    Ok(CheckedFeen { position: scanned.keep(&stack), end: scanned.end, outline })
}

/// Reads a placement alone, which must meet `options`.
#[inline]
pub(crate) fn read_placement<S: Store>(
    text: &str,
    options: &FeenOptions,
) -> Result<CheckedFeen<S>, TextError<BadFeen>> {
    let mut cursor = Cursor::bounded(text, TextKind::Bare)?;
    let mut stack = [0; STACK_BUFFER_LEN];
    let board =
        ScannedBoard::scan_out_of_line(&mut cursor, &mut stack).map_err(TextError::widen)?;
    cursor.end(Expected::Square)?;
    let spans = Spans::new(board.cursor);
    check_board(&board, options).map_err(|error| locate(spans, error, spans.span(error.place)))?;
    let outline = outline_of(&board, options);
    let position = OwnedPosition::of_board(board.keep(&stack));
    Ok(CheckedFeen { position, end: text.len(), outline })
}

/// Reads one hand alone.
#[inline]
pub(crate) fn read_hand<S: Store>(text: &str) -> Result<S, TextError<BadBoard>> {
    let mut cursor = Cursor::bounded(text, TextKind::Bare)?.within(Field::Hand);
    let hand = ScannedHand::scan(&mut cursor)?;
    cursor.end(Expected::HandItem)?;
    Ok(hand.keep(cursor))
}
