//! Gathers entries, and lays them out as a book with its index.

use std::collections::HashMap;

use sashite_syntax::layout::{
    BookView, ExtraFields, PositionView, RecordWriter, VariantFields, index_word, index_words,
    write_bytes,
};

use crate::notes::Notes;

#[derive(Default)]
pub(crate) struct BookBuilder {
    records: Vec<u8>,
    starts: Vec<usize>,
    hashes: Vec<u64>,
    names: Vec<u8>,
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
        let mut operations = Vec::new();
        for (name, value) in &notes.operations {
            operations.push((self.name(name), value.start..value.end));
        }
        self.starts.push(self.records.len());
        self.hashes.push(position.hash());
        RecordWriter {
            position,
            line,
            extras,
            fields,
            text: &notes.text,
            rest: notes.rest,
            operations: &operations,
        }
        .write(&mut |part| match part {
            // Most parts are this short, and an unoptimised copy costs several calls.
            [] => {}
            [byte] => self.records.push(*byte),
            _ => self.records.extend_from_slice(part),
        });
    }

    /// The names of the operations, in any order.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.name_starts.keys().map(String::as_str)
    }

    /// Where `name` starts among the names, each of which is stored once.
    fn name(&mut self, name: &str) -> usize {
        if let Some(&start) = self.name_starts.get(name) {
            return start;
        }
        let start = self.names.len();
        write_bytes(name.as_bytes(), &mut |part| self.names.extend_from_slice(part));
        self.name_starts.insert(name.to_owned(), start);
        start
    }

    /// The book, unless it has no entries.
    pub(crate) fn finish(self) -> Option<Vec<u8>> {
        let count = self.starts.len();
        let first_record = 4 * index_words(count) + self.names.len();
        let mut book = vec![0; 4 * index_words(count)];
        book.extend_from_slice(&self.names);
        book.extend_from_slice(&self.records);
        put(&mut book, 0, count);
        for (index, start) in self.starts.iter().enumerate() {
            put(&mut book, 1 + index, first_record + start);
        }
        let (bucket_starts, by_key) = index(BookView(&book), &self.hashes);
        for (place, value) in bucket_starts.into_iter().chain(by_key).enumerate() {
            put(&mut book, 1 + count + place, value);
        }
        (count > 0).then_some(book)
    }
}

fn put(book: &mut [u8], word: usize, value: usize) {
    let at = 4 * word;
    [book[at], book[at + 1], book[at + 2], book[at + 3]] = (value as u32).to_le_bytes();
}

/// Where each bucket starts, and the index's words in their order.
fn index(book: BookView<'_>, hashes: &[u64]) -> (Vec<usize>, Vec<usize>) {
    let count = hashes.len();
    let (mut starts, mut by_key) = (vec![0; count + 1], vec![0; count]);
    for &hash in hashes {
        starts[book.bucket(hash)] += 1;
    }
    for bucket in 0..count {
        starts[bucket + 1] += starts[bucket];
    }
    // Filled from the back, so that equal positions keep the order of the file.
    for number in (0..count).rev() {
        let start = &mut starts[book.bucket(hashes[number])];
        *start -= 1;
        by_key[*start] = number;
    }
    let order = |&a: &usize, &b: &usize| {
        let by_hash = (hashes[a] as u8).cmp(&(hashes[b] as u8));
        by_hash.then_with(|| book.position(a).order(&book.position(b)))
    };
    for bucket in 0..count {
        if starts[bucket + 1] - starts[bucket] > 1 {
            by_key[starts[bucket]..starts[bucket + 1]].sort_by(order);
        }
    }
    for number in &mut by_key {
        *number = index_word(*number, hashes[*number]);
    }
    (starts, by_key)
}
