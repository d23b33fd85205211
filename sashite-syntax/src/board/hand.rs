//! A hand: its bytes, which are an item for each different piece in canonical order, and the scanner
//! of its text, which is pieces in any order, each with an optional count before it.

use core::cmp::Reverse;
use core::iter;
use core::ops::Range;

use super::error::BadBoard;
use crate::text::limits::{self, HAND_PIECES};
use crate::text::{Cursor, STACK_BUFFER_LEN, Store, TextError};
use crate::token::Piece;

/// The length of a [`PackedItem`].
pub(crate) const HAND_ITEM_LEN: usize = 4;

/// A piece and its count, bit-packed into a little-endian `u32`.
///
/// The low bits hold the piece's code, and the high bits hold `HAND_PIECES - count`. A hand is
/// written by falling count and then by piece, so sorting the numbers gives the canonical order.
type PackedItem = [u8; HAND_ITEM_LEN];

/// The low bits of an item, which hold `Piece::code`.
const CODE_BITS: u32 = 10;

const fn pack(piece: Piece, count: usize) -> PackedItem {
    let inverted_count = (HAND_PIECES - count) as u32;
    ((inverted_count << CODE_BITS) + piece.code() as u32).to_le_bytes()
}

#[inline]
const fn unpack(item: PackedItem) -> (Piece, usize) {
    let bits = u32::from_le_bytes(item);
    let code = (bits % (1 << CODE_BITS)) as u16;
    let inverted_count = (bits >> CODE_BITS) as usize;
    (Piece::from_code(code), HAND_PIECES - inverted_count)
}

/// Reads a hand's bytes. `sashite::Hand` documents the methods.
#[derive(Clone, Copy)]
pub struct HandView<'a>(pub &'a [u8]);

#[expect(missing_docs, reason = "they are documented on `sashite::Hand`")]
impl<'a> HandView<'a> {
    #[inline]
    pub const fn kind_count(self) -> usize {
        self.0.len() / HAND_ITEM_LEN
    }

    #[inline]
    pub const fn get(self, index: usize) -> Option<(Piece, usize)> {
        if index < self.kind_count() { Some(unpack(self.0.as_chunks().0[index])) } else { None }
    }

    pub const fn count(self, piece: Piece) -> usize {
        let mut index = 0;
        while let Some((held, count)) = self.get(index) {
            if held.code() == piece.code() {
                return count;
            }
            index += 1;
        }
        0
    }

    pub const fn piece_count(self) -> usize {
        let mut total = 0;
        let mut index = 0;
        while let Some((_, count)) = self.get(index) {
            total += count;
            index += 1;
        }
        total
    }

    pub fn iter(
        self,
    ) -> impl ExactSizeIterator<Item = (Piece, usize)> + DoubleEndedIterator + Clone + 'a {
        self.0.as_chunks().0.iter().map(|&item| unpack(item))
    }
}

/// Adds `by` to the count of `piece` in the hand `bytes[..len]`, and returns the hand's new length.
/// The caller keeps the count within its limits, and leaves room in `bytes` for one more item.
pub(crate) fn change_count(bytes: &mut [u8], len: usize, piece: Piece, by: isize) -> usize {
    let (items, _) = bytes.as_chunks_mut();
    let mut item_count = len / HAND_ITEM_LEN;

    // The piece's item is taken out first, because a new count changes its place in the order.
    let mut old_count = 0;
    if let Some(at) = items[..item_count].iter().position(|&item| unpack(item).0 == piece) {
        old_count = unpack(items[at]).1;
        items.copy_within(at + 1..item_count, at);
        item_count -= 1;
    }

    // One step of an insertion sort puts it back, unless none of the piece is left.
    let new_count = old_count.saturating_add_signed(by);
    if new_count > 0 {
        let new_item = pack(piece, new_count);
        let mut at = item_count;
        while at > 0 && u32::from_le_bytes(items[at - 1]) > u32::from_le_bytes(new_item) {
            items[at] = items[at - 1];
            at -= 1;
        }
        items[at] = new_item;
        item_count += 1;
    }
    item_count * HAND_ITEM_LEN
}

/// Merges and sorts pieces with their counts into a hand, in a new store.
///
/// `most_items` is an upper bound on the number of `items`. The counts must add up to no more than
/// the limit for a hand.
#[inline]
pub fn keep_hand<S: Store>(most_items: usize, items: impl Iterator<Item = (Piece, usize)>) -> S {
    if !S::KEEPS {
        return S::copy_of(&[]);
    }
    if most_items * HAND_ITEM_LEN > STACK_BUFFER_LEN {
        return keep_long_hand(items);
    }
    let mut bytes = [0; STACK_BUFFER_LEN];
    let mut len = 0;
    for (piece, count) in items {
        len = change_count(&mut bytes, len, piece, count as isize);
    }
    S::copy_of(&bytes[..len])
}

/// Keeps a hand that may not fit on the stack. A long text repeats its pieces, so their counts are
/// added up in a table first, and each piece is sorted into the hand only once.
fn keep_long_hand<S: Store>(items: impl Iterator<Item = (Piece, usize)>) -> S {
    let mut totals = [None; Piece::COUNT];
    for (piece, count) in items {
        let (_, total) = totals[piece.index()].get_or_insert((piece, 0));
        *total += count;
    }
    let merged = totals.iter().flatten();
    S::filled(merged.clone().count() * HAND_ITEM_LEN, &mut |bytes| {
        let mut len = 0;
        for &(piece, count) in merged.clone() {
            len = change_count(bytes, len, piece, count as isize);
        }
    })
}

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
    pub(crate) fn scan(cursor: &mut Cursor<'_>) -> Result<Self, TextError<BadBoard>> {
        if matches!(cursor.peek(), Some(b'/' | b' ')) {
            return Ok(Self { start: cursor.at, end: cursor.at, pieces: 0 });
        }
        let hand = Self::scan_items(*cursor)?;
        cursor.at = hand.end;
        Ok(hand)
    }

    /// Reads the items. It takes a copy of the cursor, so that the caller's stays in registers.
    fn scan_items(mut cursor: Cursor<'_>) -> Result<Self, TextError<BadBoard>> {
        let start = cursor.at;
        let mut pieces = 0;
        while let Some(b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'+' | b'-' | b'^' | b'\'') =
            cursor.peek()
        {
            let item_start = cursor.at;
            pieces += count_in_hand(&mut cursor)?;
            Piece::scan(&mut cursor).map_err(TextError::widen)?;
            if pieces > limits::HAND_PIECES {
                return Err(cursor.error_since(item_start, BadBoard::HandTooLarge));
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
            let count = count_in_hand(&mut cursor).ok()?;
            let start = cursor.at;
            let piece = Piece::rescan(&mut cursor)?;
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

/// Reads the count before a piece in a FEEN or SFEN hand, which is 1 if none is written.
#[inline]
pub(crate) fn count_in_hand(cursor: &mut Cursor<'_>) -> Result<usize, TextError<BadBoard>> {
    let Some(b'0'..=b'9') = cursor.peek() else { return Ok(1) };
    let start = cursor.at;
    let count = cursor.count(limits::HAND_PIECES, BadBoard::HandTooLarge)?;
    if cursor.at_field_end() || matches!(cursor.peek(), Some(b'/')) {
        return Err(cursor.error_since(start, BadBoard::CountWithoutPiece));
    }
    Ok(count)
}
