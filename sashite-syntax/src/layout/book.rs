//! A book: tables of words, then the names of operations, then the records.
//!
//! | Part | Words |
//! |---|---|
//! | the number of records | 1 |
//! | where each record starts | one a record |
//! | where each bucket of the hash index starts in the next table, and where the last ends | one a record, and 1 |
//! | the records' numbers, each under a byte of its hash: by bucket, by that byte, by position, then in the order of the file | one a record |
//!
//! A record is its position, its line, the extras, its text, and its operations. Numbers in it
//! take seven bits a byte, and bytes follow their number.

use core::cmp::Ordering;
use core::iter;
use core::ops::Range;

use super::{BoardView, ExtraFields, HandView, PositionView, VariantFields, WORD, word_at};
use crate::value::{Coordinate, Styles, prefix};

/// The number of words before the names in a book of `records`.
pub const fn index_words(records: usize) -> usize {
    2 + 3 * records
}

/// Enough for a record's number, since a position takes at least 4 bytes of a file of 64 MiB.
const NUMBER_BITS: u32 = 24;

/// What the index holds for the record of this `number`.
pub const fn index_word(number: usize, hash: u64) -> usize {
    ((hash as u8 as usize) << NUMBER_BITS) + number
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
        self.word(0)
    }

    #[inline]
    const fn stream(self, index: usize) -> Stream<'a> {
        Stream(self.0.split_at(self.word(1 + index)).1)
    }

    /// A record that exists, by its place in the file.
    pub const fn record(self, index: usize) -> Record<'a> {
        let mut stream = self.stream(index);
        let (position, line) = (stream.position(), stream.number());
        let (halfmove_clock, move_number) = (stream.number() as u32, stream.number() as u32);
        let en_passant = Coordinate::new(stream.bytes());
        let fields = VariantFields::from_bytes(stream.bytes());
        let (text, rest) = (stream.bytes(), stream.number());
        Record {
            position,
            line,
            extras: ExtraFields { en_passant, halfmove_clock, move_number },
            fields,
            text,
            rest,
            names: self.0.split_at(index_words(self.count()) * WORD).1,
            operations: stream,
        }
    }

    /// The position of a record that exists.
    #[inline]
    pub const fn position(self, index: usize) -> PositionView<'a> {
        self.stream(index).position()
    }

    /// The line of a record that exists.
    #[inline]
    pub const fn line(self, index: usize) -> usize {
        let mut stream = self.stream(index);
        stream.position();
        stream.number()
    }

    /// The bucket for a position's hash.
    #[inline]
    pub const fn bucket(self, hash: u64) -> usize {
        (((hash >> 32) * self.count() as u64) >> 32) as usize
    }

    /// The place in the file of the record that is `rank`th in the index.
    #[inline]
    pub const fn by_key(self, rank: usize) -> usize {
        self.indexed(rank) % (1 << NUMBER_BITS)
    }

    #[inline]
    const fn indexed(self, rank: usize) -> usize {
        self.word(2 + 2 * self.count() + rank)
    }

    /// The arguments of [`by_key`](Self::by_key) that give the records of `position`.
    pub fn search(self, position: &PositionView<'_>) -> Range<usize> {
        let hash = position.hash();
        let bucket = 1 + self.count() + self.bucket(hash);
        // The byte settles most comparisons, without a look at the record.
        let order = |rank| {
            let by_hash = ((self.indexed(rank) >> NUMBER_BITS) as u8).cmp(&(hash as u8));
            by_hash.then_with(|| self.position(self.by_key(rank)).order(position))
        };
        let (mut start, mut end) = (self.word(bucket), self.word(bucket + 1));
        while start < end {
            let middle = start.midpoint(end);
            match order(middle) {
                Ordering::Less => start = middle + 1,
                Ordering::Greater => end = middle,
                Ordering::Equal => {
                    return first(start..middle, &|rank| order(rank).is_eq())
                        ..first(middle + 1..end, &|rank| order(rank).is_gt());
                }
            }
        }
        0..0
    }
}

/// The first of `ranks` from which on `holds` is true, or their end.
fn first(mut ranks: Range<usize>, holds: &dyn Fn(usize) -> bool) -> usize {
    while !ranks.is_empty() {
        let middle = ranks.start.midpoint(ranks.end);
        ranks = if holds(middle) { ranks.start..middle } else { middle + 1..ranks.end };
    }
    ranks.start
}

/// One entry of a book.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    /// What the line spells.
    pub position: PositionView<'a>,
    /// Counted from 1.
    pub line: usize,
    /// The defaults, in a FEEN file.
    pub extras: ExtraFields,
    /// The defaults, except in the FEN of a declared game.
    pub fields: VariantFields,
    /// The rest of the line, and then any values that are no part of it.
    text: &'a [u8],
    rest: usize,
    names: &'a [u8],
    operations: Stream<'a>,
}

impl<'a> Record<'a> {
    /// What follows the position on its line.
    pub const fn rest(&self) -> &'a str {
        prefix(self.text, self.rest)
    }

    /// Each operation's name and value.
    pub fn operations(&self) -> impl Iterator<Item = (&'a str, &'a str)> + Clone + use<'a> {
        let Self { text, names, mut operations, .. } = *self;
        iter::repeat_n((), operations.number()).map(move |()| {
            let name = Stream(&names[operations.number()..]).bytes();
            let value = &text[operations.number()..];
            (prefix(name, name.len()), prefix(value, operations.number()))
        })
    }
}

/// The parts of a record, to be written.
#[expect(missing_docs, reason = "they are those of `Record`")]
pub struct RecordWriter<'a> {
    pub position: PositionView<'a>,
    pub line: usize,
    pub extras: ExtraFields,
    pub fields: VariantFields,
    pub text: &'a str,
    pub rest: usize,
    /// Where each one's name is among the names, and its value in `text`.
    pub operations: &'a [(usize, Range<usize>)],
}

impl RecordWriter<'_> {
    /// Hands the record's bytes to `out`, in pieces.
    pub fn write(&self, out: &mut dyn FnMut(&[u8])) {
        let PositionView { board, hands: [first, second], styles } = self.position;
        out(&[styles.active, styles.inactive]);
        write_bytes(board.0, out);
        write_bytes(first.0, out);
        write_bytes(second.0, out);
        write_number(self.line, out);
        write_number(self.extras.halfmove_clock as usize, out);
        write_number(self.extras.move_number as usize, out);
        write_bytes(self.extras.en_passant.as_ref().map_or(&[], Coordinate::indices), out);
        write_bytes(self.fields.trimmed(), out);
        write_bytes(self.text.as_bytes(), out);
        write_number(self.rest, out);
        write_number(self.operations.len(), out);
        for (name, value) in self.operations {
            [*name, value.start, value.len()].into_iter().for_each(|part| write_number(part, out));
        }
    }
}

const MORE: usize = 0x80;

fn write_number(number: usize, out: &mut dyn FnMut(&[u8])) {
    if number < MORE {
        return out(&[number as u8]);
    }
    out(&[(number % MORE + MORE) as u8]);
    write_number(number / MORE, out);
}

/// Writes bytes after their number, which is how a name is held.
pub fn write_bytes(bytes: &[u8], out: &mut dyn FnMut(&[u8])) {
    write_number(bytes.len(), out);
    out(bytes);
}

#[derive(Clone, Copy)]
struct Stream<'a>(&'a [u8]);

impl<'a> Stream<'a> {
    #[inline]
    const fn number(&mut self) -> usize {
        if let [byte @ ..0x80, rest @ ..] = self.0 {
            self.0 = rest;
            return *byte as usize;
        }
        let (mut number, mut shift) = (0, 0);
        while let [byte, rest @ ..] = self.0 {
            (number, shift, self.0) =
                (number + ((*byte as usize % MORE) << shift), shift + 7, rest);
            if (*byte as usize) < MORE {
                break;
            }
        }
        number
    }

    #[inline]
    const fn take(&mut self, len: usize) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(len);
        self.0 = rest;
        taken
    }

    #[inline]
    const fn bytes(&mut self) -> &'a [u8] {
        let len = self.number();
        self.take(len)
    }

    #[inline]
    const fn position(&mut self) -> PositionView<'a> {
        let styles = self.take(2);
        PositionView {
            styles: Styles { active: styles[0], inactive: styles[1] },
            board: BoardView(self.bytes()),
            hands: [HandView(self.bytes()), HandView(self.bytes())],
        }
    }
}
