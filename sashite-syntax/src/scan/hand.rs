//! Scans one hand, which is pieces in any order, each with an optional count before it.

use core::cmp::Reverse;
use core::iter;
use core::ops::Range;

use super::Cursor;
use crate::error::{Reason, TextError};
use crate::layout::{Store, keep_hand};
use crate::value::{Piece, limits};

/// A valid hand, as the span of its text and its number of pieces.
#[derive(Clone, Copy)]
pub(crate) struct ScannedHand {
    pub(crate) start: usize,
    pub(crate) end: usize,
    pub(crate) pieces: usize,
}

impl ScannedHand {
    /// Reads a hand. An empty one, which is the usual case, is recognised without a call.
    #[inline]
    pub(crate) fn scan(cursor: &mut Cursor<'_>) -> Result<Self, TextError> {
        if matches!(cursor.peek(), Some(b'/' | b' ')) {
            return Ok(Self { start: cursor.at, end: cursor.at, pieces: 0 });
        }
        let hand = Self::scan_items(*cursor)?;
        cursor.at = hand.end;
        Ok(hand)
    }

    /// Reads the items. It takes a copy of the cursor, so that the caller's stays in registers.
    fn scan_items(mut cursor: Cursor<'_>) -> Result<Self, TextError> {
        let start = cursor.at;
        let mut pieces = 0;
        while let Some(b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'+' | b'-' | b'^' | b'\'') =
            cursor.peek()
        {
            let item_start = cursor.at;
            pieces += cursor.count_in_hand()?;
            Piece::scan(&mut cursor)?;
            if pieces > limits::HAND_PIECES {
                return Err(cursor.error_since(item_start, Reason::HandTooLarge));
            }
        }
        Ok(Self { start, end: cursor.at, pieces })
    }

    /// Lays the hand out in a new store. Inlining is forced so that an empty hand costs no call.
    #[inline(always)]
    pub(crate) fn keep<S: Store>(&self, text: Cursor<'_>) -> S {
        if self.pieces == 0 {
            return S::copy_of(&[]);
        }
        // Every item takes at least one byte of text.
        let most_items = self.end - self.start;
        keep_hand(most_items, self.items(text).map(|(piece, count, _)| (piece, count)))
    }

    /// Each item in written order, as its piece, its count, and the span of the piece without the
    /// count. `text` is any cursor over the text that the hand was scanned from.
    #[inline]
    pub(crate) fn items<'t>(
        &self,
        text: Cursor<'t>,
    ) -> impl Iterator<Item = (Piece, usize, Range<usize>)> + Clone + use<'t> {
        let mut cursor = text.moved_to(self.start);
        let end = self.end;
        iter::from_fn(move || {
            if cursor.at >= end {
                return None;
            }
            let count = cursor.count_in_hand().ok()?;
            let start = cursor.at;
            let piece = cursor.piece()?;
            Some((piece, count, start..cursor.at))
        })
    }

    /// Whether the items are in canonical order, with no repeated piece and no written count of 1.
    pub(crate) fn is_canonical(&self, text: Cursor<'_>) -> bool {
        let sort_keys = self.items(text).map(|(piece, count, _)| (Reverse(count), piece));
        if !sort_keys.is_sorted() {
            return false;
        }
        let mut seen = [false; Piece::COUNT];
        let mut previous_end = self.start;
        for (piece, count, span) in self.items(text) {
            // Only a count can stand between two pieces.
            let count_is_written = span.start > previous_end;
            let count_is_needed = count > 1;
            if count_is_written != count_is_needed || seen[piece.index()] {
                return false;
            }
            seen[piece.index()] = true;
            previous_end = span.end;
        }
        true
    }
}

impl Cursor<'_> {
    /// Reads the count before a piece in a FEEN or SFEN hand, which is 1 if none is written.
    #[inline]
    pub(crate) fn count_in_hand(&mut self) -> Result<usize, TextError> {
        let Some(b'0'..=b'9') = self.peek() else { return Ok(1) };
        let start = self.at;
        let count = self.count(limits::HAND_PIECES, Reason::HandTooLarge)?;
        if self.at_field_end() || matches!(self.peek(), Some(b'/')) {
            return Err(self.error_since(start, Reason::CountWithoutPiece));
        }
        Ok(count)
    }
}
