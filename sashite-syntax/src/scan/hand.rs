//! One hand: pieces, each with an optional count, in any order.

use core::cmp::Reverse;
use core::iter;
use core::ops::Range;

use super::Cursor;
use crate::error::{Reason, TextError};
use crate::layout::{Store, keep_hand};
use crate::value::{Piece, limits};

/// A valid hand.
#[derive(Clone, Copy)]
pub(crate) struct ScannedHand {
    pub(crate) start: usize,
    pub(crate) end: usize,
    pub(crate) pieces: usize,
}

impl ScannedHand {
    #[inline]
    pub(crate) fn scan(cursor: &mut Cursor<'_>) -> Result<Self, TextError> {
        let mut hand = Self { start: cursor.at, end: cursor.at, pieces: 0 };
        if !matches!(cursor.peek(), Some(b'/' | b' ')) {
            (hand.end, hand.pieces) = Self::scan_items(*cursor)?;
            cursor.at = hand.end;
        }
        Ok(hand)
    }

    /// Where the items end, and the number of pieces.
    fn scan_items(mut cursor: Cursor<'_>) -> Result<(usize, usize), TextError> {
        let mut pieces = 0;
        while let Some(b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'+' | b'-' | b'^' | b'\'') =
            cursor.peek()
        {
            let item = cursor.at;
            pieces += cursor.count_in_hand()?;
            Piece::scan(&mut cursor)?;
            if pieces > limits::HAND_PIECES {
                return Err(cursor.error_since(item, Reason::HandTooLarge));
            }
        }
        Ok((cursor.at, pieces))
    }

    #[inline(always)]
    pub(crate) fn keep<S: Store>(&self, text: Cursor<'_>) -> S {
        if self.pieces == 0 {
            return S::copy_of(&[]);
        }
        keep_hand(self.end - self.start, self.items(text).map(|(piece, count, _)| (piece, count)))
    }

    /// Each piece as it is written, with its count and its text.
    #[inline]
    pub(crate) fn items<'t>(
        &self,
        text: Cursor<'t>,
    ) -> impl Iterator<Item = (Piece, usize, Range<usize>)> + Clone + use<'t> {
        let (mut cursor, end) = (text.moved_to(self.start), self.end);
        iter::from_fn(move || {
            let count = (cursor.at < end).then(|| cursor.count_in_hand())?.ok()?;
            let start = cursor.at;
            Some((cursor.piece()?, count, start..cursor.at))
        })
    }

    /// Whether it is merged and in order, with no count of 1.
    pub(crate) fn is_canonical(&self, text: Cursor<'_>) -> bool {
        let (mut seen, mut end) = ([false; Piece::COUNT], self.start);
        self.items(text).map(|(piece, count, _)| (Reverse(count), piece)).is_sorted()
            && self.items(text).all(|(piece, count, span)| {
                let counted = span.start > core::mem::replace(&mut end, span.end);
                counted == (count > 1) && !core::mem::replace(&mut seen[piece.index()], true)
            })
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
