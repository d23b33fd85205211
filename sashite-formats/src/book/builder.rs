//! Lays entries out as a book with its index, in the format that `BookView` reads.

use std::collections::HashMap;

use sashite_syntax::board::{BoardView, PositionView};
use sashite_syntax::book::{
    BookKind, BookView, CONTINUES, NotesHead, PAYLOAD_BITS, head_word, index_word, index_words,
};
use sashite_syntax::game::{CommonFields, DeclaredFields};
use sashite_syntax::rules::without_idle_en_passant;
use sashite_syntax::token::Coordinate;

use super::notes::{Notes, SharedNotes};

/// The tables at the start of a book are made of little-endian words of this many bytes.
const WORD_BYTES: usize = 4;

/// The entries of a book so far. Each is stored as one record, in the form that `Record` reads.
pub(crate) struct BookBuilder {
    pub(crate) kind: BookKind,
    /// The records, one after another.
    records: Vec<u8>,
    /// Where each record starts in `records`.
    record_starts: Vec<usize>,
    /// The hash of each record's position.
    hashes: Vec<u64>,
    names: Names,
}

impl BookBuilder {
    pub(crate) fn new(kind: BookKind) -> Self {
        Self {
            kind,
            records: Vec::new(),
            record_starts: Vec::new(),
            hashes: Vec::new(),
            names: Names::default(),
        }
    }

    pub(crate) fn add(
        &mut self,
        position: PositionView<'_>,
        line: usize,
        common: CommonFields,
        fields: DeclaredFields,
        notes: &Notes<'_>,
    ) {
        let may_be_marked = common.en_passant.is_some() && self.kind == BookKind::Chess;
        let unmarked = if may_be_marked { without_idle_en_passant(&position) } else { None };
        let (filed, as_written) = match &unmarked {
            Some(board) => (PositionView { board: BoardView(board), ..position }, position.board.0),
            None => (position, &[][..]),
        };
        self.record_starts.push(self.records.len());
        self.hashes.push(filed.hash());

        let out = &mut self.records;
        out.push(filed.styles.active);
        out.push(filed.styles.inactive);
        write_bytes(filed.board.0, out);
        write_bytes(filed.hands[0].0, out);
        write_bytes(filed.hands[1].0, out);
        write_number(line, out);
        write_number(common.halfmove_clock as usize, out);
        write_number(common.move_number as usize, out);
        write_bytes(common.en_passant.as_ref().map_or(&[], Coordinate::indices), out);
        if common.en_passant.is_some() {
            write_bytes(as_written, out);
        }
        write_bytes(fields.trimmed(), out);
        write_notes(notes, &mut self.names, out);
    }

    /// Stores `notes` once, for several entries to point at.
    pub(crate) fn share(&mut self, notes: &Notes<'_>) -> SharedNotes {
        let mut written = Vec::new();
        write_notes(notes, &mut self.names, &mut written);
        let start = self.names.bytes.len();
        self.names.bytes.extend_from_slice(&written);
        SharedNotes(start)
    }

    /// The names of the operations, in any order.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.starts.keys().map(String::as_str)
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.record_starts.is_empty()
    }

    /// The bytes of the book.
    pub(crate) fn finish(self) -> Vec<u8> {
        let count = self.record_starts.len();
        let mut book = vec![0; WORD_BYTES * index_words(count)];
        book.extend_from_slice(&self.names.bytes);
        let first_record = book.len();
        book.extend_from_slice(&self.records);

        set_word(&mut book, 0, head_word(count, self.kind));
        for (record, start) in self.record_starts.iter().enumerate() {
            set_word(&mut book, 1 + record, first_record + start);
        }
        // The records can be read from here on, which sorting the index needs.
        let index = HashIndex::new(BookView(&book), &self.hashes);
        for (offset, word) in index.bucket_starts.into_iter().chain(index.words).enumerate() {
            set_word(&mut book, 1 + count + offset, word);
        }
        book
    }
}

/// What all the records of a book share.
#[derive(Default)]
struct Names {
    /// The names of the operations, each stored once, and any shared notes.
    bytes: Vec<u8>,
    /// Where each name starts in `bytes`.
    starts: HashMap<String, usize>,
}

impl Names {
    /// Stores `name` if it is new, and returns where it starts.
    fn start_of(&mut self, name: &str) -> usize {
        if let Some(&start) = self.starts.get(name) {
            return start;
        }
        let start = self.bytes.len();
        write_bytes(name.as_bytes(), &mut self.bytes);
        self.starts.insert(name.to_owned(), start);
        start
    }
}

fn write_notes(notes: &Notes<'_>, names: &mut Names, out: &mut Vec<u8>) {
    write_bytes(notes.text.as_bytes(), out);
    write_number(notes.rest_len, out);
    let has_shared = if notes.shared.is_some() { NotesHead::HAS_SHARED } else { 0 };
    let has_move = if notes.supplied_move.is_some() { NotesHead::HAS_MOVE } else { 0 };
    write_number(NotesHead::PER_OPERATION * notes.operations.len() + has_shared + has_move, out);
    if let Some(SharedNotes(start)) = notes.shared {
        write_number(start, out);
    }
    if let Some(span) = &notes.supplied_move {
        write_number(span.start, out);
        write_number(span.end - span.start, out);
    }
    for (name, value) in &notes.operations {
        write_number(names.start_of(name), out);
        write_number(value.start, out);
        write_number(value.end - value.start, out);
    }
}

/// Writes `number` as a varint.
fn write_number(mut number: usize, out: &mut Vec<u8>) {
    while number >= CONTINUES as usize {
        out.push(number as u8 | CONTINUES);
        number >>= PAYLOAD_BITS;
    }
    out.push(number as u8);
}

/// Writes the length of `bytes`, and then the bytes.
fn write_bytes(bytes: &[u8], out: &mut Vec<u8>) {
    write_number(bytes.len(), out);
    out.extend_from_slice(bytes);
}

/// Writes `value` as the word at `index` of `book`.
fn set_word(book: &mut [u8], index: usize, value: usize) {
    let at = WORD_BYTES * index;
    let bytes = (value as u32).to_le_bytes();
    // Plain indexing, because macros run unoptimised, where copying a slice costs several calls.
    book[at] = bytes[0];
    book[at + 1] = bytes[1];
    book[at + 2] = bytes[2];
    book[at + 3] = bytes[3];
}

/// The two tables by which a book finds a position. There are as many buckets as records.
struct HashIndex {
    /// Where each bucket starts in `words`, and then where the last one ends.
    bucket_starts: Vec<usize>,
    /// An `index_word` for each record, in the order in which `BookView::search` expects them.
    words: Vec<usize>,
}

impl HashIndex {
    fn new(book: BookView<'_>, hashes: &[u64]) -> Self {
        let count = hashes.len();

        // A counting sort groups the records by bucket. First, running totals of the buckets' sizes
        // give where each bucket ends.
        let mut bucket_starts = vec![0; count + 1];
        for &hash in hashes {
            bucket_starts[book.bucket(hash)] += 1;
        }
        for bucket in 0..count {
            bucket_starts[bucket + 1] += bucket_starts[bucket];
        }
        // Then each bucket is filled from the back, which moves its end down to its start and keeps
        // its records in the order of the file.
        let mut records = vec![0; count];
        for record in (0..count).rev() {
            let start = &mut bucket_starts[book.bucket(hashes[record])];
            *start -= 1;
            records[*start] = record;
        }

        // A bucket is ordered by the low byte of the hash, and then by position. The sort is stable,
        // so equal positions keep the order of the file.
        let order = |&left: &usize, &right: &usize| {
            let by_hash = (hashes[left] as u8).cmp(&(hashes[right] as u8));
            by_hash.then_with(|| book.position(left).order(&book.position(right)))
        };
        for bucket in 0..count {
            let start = bucket_starts[bucket];
            let end = bucket_starts[bucket + 1];
            if end - start > 1 {
                records[start..end].sort_by(order);
            }
        }

        // Each record's number becomes its word in place, which saves a second table.
        for record in &mut records {
            *record = index_word(*record, hashes[*record]);
        }
        Self { bucket_starts, words: records }
    }
}
