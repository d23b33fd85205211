//! Reads and writes a hand, which is one item for each different piece, in canonical order.

use super::{STACK_BUFFER_LEN, Store};
use crate::value::Piece;
use crate::value::limits::HAND_PIECES;

/// The length of a [`PackedItem`].
pub(super) const HAND_ITEM_LEN: usize = 4;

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
#[inline]
pub(super) fn change_count(bytes: &mut [u8], len: usize, piece: Piece, by: isize) -> usize {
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
