//! Finds the records of a book, by their number or by their position.
//!
//! A book is four tables of words, then the names of operations, then the records. For `n` records,
//! the tables are:
//!
//! | Table | Words | Holds |
//! |---|---|---|
//! | head | 1 | `n`, and the [`BookKind`] |
//! | offsets | `n` | the byte at which each record starts, in the order of the file |
//! | buckets | `n + 1` | the slot at which each hash bucket starts, and the end of the last |
//! | slots | `n` | a record's number, and a tag, which is the low byte of its position's hash |
//!
//! The slots are sorted by bucket, then by tag, then by position, then in the order of the file.
//! So a search stays fast even if many positions share a bucket.

use core::cmp::Ordering;
use core::ops::Range;

use super::record::{Record, read_position};
use super::varint::VarintReader;
use crate::board::{BoardView, PositionView, WORD, word_at};
use crate::rules::without_idle_en_passant;

/// The word at which the table of offsets starts.
const OFFSETS_AT: usize = 1;

/// A slot packs a record's number into this many low bits, and the tag above them. That is enough,
/// since a file has at most 64 MiB and a position takes at least 4 bytes of it.
const NUMBER_BITS: u32 = 24;

/// What a look-up must know about a book's file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BookKind {
    /// Positions are found as they are written.
    AsWritten,
    /// A position is filed without an en passant square that no legal move uses.
    Chess,
    /// Moves are chosen as the engine YaneuraOu chooses them.
    YaneuraOu,
}

/// Packs the first word of a book that has this many `records`.
pub const fn head_word(records: usize, kind: BookKind) -> usize {
    ((kind as usize) << NUMBER_BITS) + records
}

/// The number of words in the four tables of a book that has this many `records`.
pub const fn index_words(records: usize) -> usize {
    2 + 3 * records
}

/// Packs the slot for the record of this `number`, whose position has this `hash`.
pub const fn index_word(number: usize, hash: u64) -> usize {
    let tag = hash as u8;
    ((tag as usize) << NUMBER_BITS) + number
}

/// Reads a book's bytes.
#[derive(Clone, Copy)]
pub struct BookView<'a>(pub &'a [u8]);

impl<'a> BookView<'a> {
    #[inline]
    const fn word(self, index: usize) -> usize {
        word_at(self.0, index * WORD)
    }

    /// The number of records.
    #[inline]
    pub const fn count(self) -> usize {
        self.word(0) % (1 << NUMBER_BITS)
    }

    /// Whether the book is of this `kind`.
    #[inline]
    pub const fn is(self, kind: BookKind) -> bool {
        self.word(0) >> NUMBER_BITS == kind as usize
    }

    /// A reader at the start of a record that exists.
    #[inline]
    const fn reader(self, number: usize) -> VarintReader<'a> {
        let offset = self.word(OFFSETS_AT + number);
        VarintReader(self.0.split_at(offset).1)
    }

    /// A record that exists, by its number, which counts from 0 in the order of the file.
    pub const fn record(self, number: usize) -> Record<'a> {
        let names = self.0.split_at(index_words(self.count()) * WORD).1;
        Record::read(self.reader(number), names)
    }

    /// The position that a record is filed under. The record must exist.
    #[inline]
    pub const fn position(self, number: usize) -> PositionView<'a> {
        read_position(&mut self.reader(number))
    }

    /// The line number of a record that exists.
    #[inline]
    pub const fn line(self, number: usize) -> usize {
        let mut reader = self.reader(number);
        // The line number follows the position, which has to be read to be skipped.
        read_position(&mut reader);
        reader.number()
    }

    /// The bucket for a position's hash. There are as many buckets as records.
    #[inline]
    pub const fn bucket(self, hash: u64) -> usize {
        // A multiply and a shift scale the high 32 bits to `0..count`, which avoids a division.
        (((hash >> 32) * self.count() as u64) >> 32) as usize
    }

    /// The number of the record in a slot of the index.
    #[inline]
    pub const fn record_in_slot(self, slot: usize) -> usize {
        self.slot_word(slot) % (1 << NUMBER_BITS)
    }

    /// What [`index_word`] packed for a slot.
    #[inline]
    const fn slot_word(self, slot: usize) -> usize {
        // The slots follow the head (1 word), the offsets (`n`) and the buckets (`n + 1`).
        let slots_at = 2 + 2 * self.count();
        self.word(slots_at + slot)
    }

    /// The slots of the records that have `position`. Pass each to
    /// [`record_in_slot`](Self::record_in_slot).
    #[inline]
    pub fn search(self, position: &PositionView<'_>) -> Range<usize> {
        if self.is(BookKind::Chess) {
            self.search_chess(position)
        } else {
            self.search_as_filed(position)
        }
    }

    fn search_chess(self, position: &PositionView<'_>) -> Range<usize> {
        match without_idle_en_passant(position) {
            Some(board) => {
                self.search_as_filed(&PositionView { board: BoardView(&board), ..*position })
            }
            None => self.search_as_filed(position),
        }
    }

    fn search_as_filed(self, position: &PositionView<'_>) -> Range<usize> {
        let hash = position.hash();
        let wanted_tag = hash as u8;
        // The tag settles most comparisons, so most records are never read.
        let compare = |slot| {
            let tag = (self.slot_word(slot) >> NUMBER_BITS) as u8;
            tag.cmp(&wanted_tag)
                .then_with(|| self.position(self.record_in_slot(slot)).order(position))
        };

        // A binary search of the bucket finds one match, and two more find the ends of its run.
        let buckets_at = OFFSETS_AT + self.count();
        let bucket_at = buckets_at + self.bucket(hash);
        let mut start = self.word(bucket_at);
        let mut end = self.word(bucket_at + 1);
        while start < end {
            let middle = start.midpoint(end);
            match compare(middle) {
                Ordering::Less => start = middle + 1,
                Ordering::Greater => end = middle,
                Ordering::Equal => {
                    let first_match = first_where(start..middle, &|slot| compare(slot).is_eq());
                    let past_matches = first_where(middle + 1..end, &|slot| compare(slot).is_gt());
                    return first_match..past_matches;
                }
            }
        }
        0..0
    }
}

/// Finds by binary search the first of `slots` for which `holds` is true, or else their end.
/// Once `holds` is true for a slot, it must be true for all later ones.
fn first_where(mut slots: Range<usize>, holds: &dyn Fn(usize) -> bool) -> usize {
    while !slots.is_empty() {
        let middle = slots.start.midpoint(slots.end);
        if holds(middle) {
            slots.end = middle;
        } else {
            slots.start = middle + 1;
        }
    }
    slots.start
}
