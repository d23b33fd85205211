//! Finds the records of a book, by their number or by their position and its [`Standing`].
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

use super::record::{Record, VarintReader, read_position};
use crate::board::{BoardView, PositionView, WORD, word_at};
use crate::game::{CheckCounts, DeclaredFields};
use crate::rules::without_idle_en_passant;
use crate::token::Side;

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
    /// A move is chosen by its `eval` too, and a position is also sought with the colours swapped.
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
    #[inline(always)]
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
    pub fn search(self, position: &PositionView<'_>) -> Range<usize> {
        let Some(Range { start: first, mut end }) = self.slots_from(position) else { return 0..0 };
        // A second binary search finds where the run of equal positions ends.
        let found = self.position(self.record_in_slot(first));
        let tag = self.tag(first);
        let mut start = first + 1;
        while start < end {
            let middle = start.midpoint(end);
            if self.compare(middle, tag, &found).is_eq() {
                start = middle + 1
            } else {
                end = middle
            }
        }
        first..end
    }

    /// The slots from the first record that has `position` to the end of its bucket.
    ///
    /// Inlining is forced here and in what it calls, which keeps the positions in registers.
    #[inline(always)]
    pub fn slots_from(self, position: &PositionView<'_>) -> Option<Range<usize>> {
        let unmarked =
            if self.is(BookKind::Chess) { without_idle_en_passant(position) } else { None };
        let board = unmarked.as_ref().map_or(position.board, |board| BoardView(board));
        let filed = PositionView { board, ..*position };
        let hash = filed.hash();
        let bucket_at = OFFSETS_AT + self.count() + self.bucket(hash);
        let bucket_end = self.word(bucket_at + 1);
        let mut start = self.word(bucket_at);
        let mut end = bucket_end;
        let mut found = None;
        while start < end {
            let middle = start.midpoint(end);
            match self.compare(middle, hash as u8, &filed) {
                Ordering::Less => start = middle + 1,
                Ordering::Greater => end = middle,
                Ordering::Equal => {
                    found = Some(middle..bucket_end);
                    end = middle;
                }
            }
        }
        found
    }

    #[inline]
    const fn tag(self, slot: usize) -> u8 {
        (self.slot_word(slot) >> NUMBER_BITS) as u8
    }

    /// Where a slot stands beside a `position` of its bucket. The `tag` settles most comparisons, so
    /// most records are never read.
    #[inline(always)]
    fn compare(self, slot: usize, tag: u8, position: &PositionView<'_>) -> Ordering {
        match self.tag(slot).cmp(&tag) {
            Ordering::Equal => self.position(self.record_in_slot(slot)).order(position),
            by_tag => by_tag,
        }
    }
}

/// The checks that win a game of three-check.
const CHECKS_TO_WIN: u8 = 3;

/// The fields of a declared game's FEN that decide which moves a position has: the castling rights
/// and the counts of checks. Each is `None` where a text leaves it out.
#[derive(Clone, Copy)]
pub struct Standing {
    /// For each side, a bit for each letter of its rights, so that their order plays no part.
    castling: Option<[u32; 2]>,
    checks_left: Option<[u8; 2]>,
}

impl Standing {
    /// That of a position with these `fields`.
    pub fn of(fields: &DeclaredFields) -> Self {
        let mut castling = [0; 2];
        for letter in fields.castling().bytes() {
            castling[Side::of(letter) as usize] |= 1 << (letter.to_ascii_lowercase() - b'a');
        }
        let left_after = |given: [u8; 2]| given.map(|count| CHECKS_TO_WIN.wrapping_sub(count));
        let from_given = fields.checks(CheckCounts::Given).map(left_after);
        Self {
            castling: (!fields.omits_pair()).then_some(castling),
            checks_left: fields.checks(CheckCounts::Left).or(from_given),
        }
    }

    /// Whether the two are equal in each part that both have.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let castling = self.castling.zip(other.castling);
        let checks = self.checks_left.zip(other.checks_left);
        castling.is_none_or(|(ours, theirs)| ours == theirs)
            && checks.is_none_or(|(ours, theirs)| ours == theirs)
    }
}
