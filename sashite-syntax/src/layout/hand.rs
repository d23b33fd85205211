//! A hand: four bytes for each kind of piece, in written order.

use crate::Piece;
use crate::limits::HAND_PIECES;

/// A piece's code under the complement of its count, so that numeric order is written order.
pub(crate) type Item = [u8; 4];

const CODE_BITS: u32 = 10;

#[inline]
const fn item(piece: Piece, count: usize) -> Item {
    ((((HAND_PIECES - count) as u32) << CODE_BITS) + piece.code() as u32).to_le_bytes()
}

#[inline]
const fn contents(item: Item) -> (Piece, usize) {
    let bits = u32::from_le_bytes(item);
    (Piece::from_code((bits % (1 << CODE_BITS)) as u16), HAND_PIECES - (bits >> CODE_BITS) as usize)
}

/// Reads a hand's bytes. `sashite::Hand` documents the methods.
#[derive(Clone, Copy, Debug)]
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

/// Merges and orders pieces into a hand's bytes.
#[derive(Debug)]
pub struct HandWriter<'o> {
    /// Ordered by piece until the end, so that adding one is a binary search.
    items: &'o mut [Item],
    len: usize,
}

impl<'o> HandWriter<'o> {
    /// The bytes that are enough for so many calls of [`add`](Self::add).
    #[inline]
    pub fn room_for(additions: usize) -> usize {
        additions.min(Piece::COUNT) * size_of::<Item>()
    }

    /// An empty hand in `out`.
    #[inline]
    pub fn new(out: &'o mut [u8]) -> Self {
        Self { items: out.as_chunks_mut().0, len: 0 }
    }

    /// Adds at least one of `piece`. The caller keeps the hand within its limit.
    pub fn add(&mut self, piece: Piece, count: usize) {
        match self.items[..self.len].binary_search_by_key(&piece, |&item| contents(item).0) {
            Ok(at) => self.items[at] = item(piece, contents(self.items[at]).1 + count),
            Err(at) => {
                self.items.copy_within(at..self.len, at + 1);
                self.items[at] = item(piece, count);
                self.len += 1;
            }
        }
    }

    /// Puts the hand in written order, and returns the number of bytes that it takes.
    pub fn finish(self) -> usize {
        // By insertion: hands are short, and the library's sort would add to every user's build.
        let key = |item: Item| u32::from_le_bytes(item);
        for sorted in 1..self.len {
            for at in (0..sorted).rev() {
                if key(self.items[at]) <= key(self.items[at + 1]) {
                    break;
                }
                self.items.swap(at, at + 1);
            }
        }
        self.len * size_of::<Item>()
    }
}
