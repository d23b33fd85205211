//! A hand: four bytes for each kind of piece, in written order.

use super::{STACK, Store};
use crate::value::Piece;
use crate::value::limits::HAND_PIECES;

/// A piece's code under the complement of its count, so that numeric order is written order.
pub(super) type Item = [u8; 4];

const CODE_BITS: u32 = 10;

const fn item(piece: Piece, count: usize) -> Item {
    ((((HAND_PIECES - count) as u32) << CODE_BITS) + piece.code() as u32).to_le_bytes()
}

#[inline]
const fn contents(item: Item) -> (Piece, usize) {
    let bits = u32::from_le_bytes(item);
    (Piece::from_code((bits % (1 << CODE_BITS)) as u16), HAND_PIECES - (bits >> CODE_BITS) as usize)
}

/// Reads a hand's bytes. `sashite::Hand` documents the methods.
#[derive(Clone, Copy)]
pub struct HandView<'a>(pub &'a [u8]);

#[expect(missing_docs, reason = "they are documented on `sashite::Hand`")]
impl<'a> HandView<'a> {
    #[inline]
    pub const fn kind_count(self) -> usize {
        self.0.len() / size_of::<Item>()
    }

    #[inline]
    pub const fn get(self, index: usize) -> Option<(Piece, usize)> {
        if index < self.kind_count() { Some(contents(self.0.as_chunks().0[index])) } else { None }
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
        let (mut total, mut index) = (0, 0);
        while let Some((_, count)) = self.get(index) {
            total += count;
            index += 1;
        }
        total
    }

    pub fn iter(
        self,
    ) -> impl ExactSizeIterator<Item = (Piece, usize)> + DoubleEndedIterator + Clone + 'a {
        self.0.as_chunks().0.iter().map(|&item| contents(item))
    }
}

/// Changes the count of `piece` in the hand that takes `len` of `bytes`, and returns its new length.
/// The caller keeps the count within its limits, and leaves room for a new item.
#[inline]
pub(super) fn change(bytes: &mut [u8], len: usize, piece: Piece, by: isize) -> usize {
    let (items, mut len) = (bytes.as_chunks_mut().0, len / size_of::<Item>());
    let mut count = 0;
    if let Some(at) = items[..len].iter().position(|&item| contents(item).0 == piece) {
        count = contents(items[at]).1;
        items.copy_within(at + 1..len, at);
        len -= 1;
    }
    if let count @ 1.. = count.saturating_add_signed(by) {
        let (new, mut at) = (item(piece, count), len);
        while at > 0 && u32::from_le_bytes(items[at - 1]) > u32::from_le_bytes(new) {
            (items[at], at) = (items[at - 1], at - 1);
        }
        (items[at], len) = (new, len + 1);
    }
    len * size_of::<Item>()
}

/// Merges and orders pieces into a hand. There are at most `most` items, within the hand's limit.
#[inline]
pub fn keep_hand<S: Store>(most: usize, items: impl Iterator<Item = (Piece, usize)>) -> S {
    if !S::KEEPS {
        return S::copy_of(&[]);
    }
    let add = |bytes: &mut [u8], len, (piece, count)| change(bytes, len, piece, count as isize);
    if most * size_of::<Item>() <= STACK {
        let mut bytes = [0; STACK];
        let len = items.fold(0, |len, item| add(&mut bytes, len, item));
        return S::copy_of(&bytes[..len]);
    }
    // A long text repeats its pieces, so it pays to merge them before they are put in order.
    let mut counts = [None; Piece::COUNT];
    for (piece, count) in items {
        counts[piece.index()].get_or_insert((piece, 0)).1 += count;
    }
    let merged = counts.iter().flatten();
    S::filled(merged.clone().count() * size_of::<Item>(), &mut |bytes| {
        merged.clone().fold(0, |len, &item| add(bytes, len, item));
    })
}
