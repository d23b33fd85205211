//! Lays entries out as a book with its index, in the format that `BookView` reads.

use std::collections::HashMap;
use std::ops::Range;

use sashite_syntax::board::PositionView;
use sashite_syntax::book::{
    BookView, NotesWriter, RecordWriter, index_word, index_words, write_bytes,
};
use sashite_syntax::game::{ExtraFields, VariantFields};

use super::notes::{Notes, SharedNotes};

/// The tables at the start of a book are made of little-endian words of this many bytes.
const WORD_BYTES: usize = 4;

/// The entries of a book so far. Each is stored as one record.
#[derive(Default)]
pub(crate) struct BookBuilder {
    /// The records, one after another.
    records: Vec<u8>,
    /// Where each record starts in `records`.
    record_starts: Vec<usize>,
    /// The hash of each record's position.
    hashes: Vec<u64>,
    /// The names of the operations, each stored once, and any shared notes.
    names: Vec<u8>,
    /// Where each name starts in `names`.
    name_starts: HashMap<String, usize>,
}

impl BookBuilder {
    pub(crate) fn add(
        &mut self,
        position: PositionView<'_>,
        line: usize,
        extras: ExtraFields,
        fields: VariantFields,
        notes: &Notes<'_>,
    ) {
        let operations = self.operations_of(notes);
        self.record_starts.push(self.records.len());
        self.hashes.push(position.hash());
        RecordWriter { position, line, extras, fields, notes: notes_writer(notes, &operations) }
            .write(&mut |part| self.records.extend_from_slice(part));
    }

    /// Stores `notes` once, for several entries to point at.
    pub(crate) fn share(&mut self, notes: &Notes<'_>) -> SharedNotes {
        let operations = self.operations_of(notes);
        let start = self.names.len();
        notes_writer(notes, &operations).write(&mut |part| self.names.extend_from_slice(part));
        SharedNotes(start)
    }

    /// Each operation of `notes`, with the start of its name in place of the name.
    fn operations_of(&mut self, notes: &Notes<'_>) -> Vec<(usize, Range<usize>)> {
        let mut operations = Vec::new();
        for (name, value) in &notes.operations {
            let name_start = self.intern_name(name);
            operations.push((name_start, value.start..value.end));
        }
        operations
    }

    /// The names of the operations, in any order.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.name_starts.keys().map(String::as_str)
    }

    /// Stores `name` if it is new, and returns where it starts among the names.
    fn intern_name(&mut self, name: &str) -> usize {
        if let Some(&start) = self.name_starts.get(name) {
            return start;
        }
        let start = self.names.len();
        write_bytes(name.as_bytes(), &mut |part| self.names.extend_from_slice(part));
        self.name_starts.insert(name.to_owned(), start);
        start
    }

    /// The bytes of the book, or `None` if it has no entries.
    pub(crate) fn finish(self) -> Option<Vec<u8>> {
        let count = self.record_starts.len();
        if count == 0 {
            return None;
        }
        let mut book = vec![0; WORD_BYTES * index_words(count)];
        book.extend_from_slice(&self.names);
        let first_record = book.len();
        book.extend_from_slice(&self.records);

        set_word(&mut book, 0, count);
        for (record, start) in self.record_starts.iter().enumerate() {
            set_word(&mut book, 1 + record, first_record + start);
        }
        // The records can be read from here on, which sorting the index needs.
        let index = HashIndex::new(BookView(&book), &self.hashes);
        for (offset, word) in index.bucket_starts.into_iter().chain(index.words).enumerate() {
            set_word(&mut book, 1 + count + offset, word);
        }
        Some(book)
    }
}

fn notes_writer<'a>(
    notes: &'a Notes<'_>,
    operations: &'a [(usize, Range<usize>)],
) -> NotesWriter<'a> {
    let shared_at = notes.shared.map(|SharedNotes(start)| start);
    NotesWriter { text: &notes.text, rest_len: notes.rest_len, shared_at, operations }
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
