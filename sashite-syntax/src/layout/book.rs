//! A book: the number of records, where each ends, their numbers in order of key, then the records.
//!
//! A record's key is its position: the lengths of its parts, the styles, the board and the hands.
//! The line number, the extras and the text of the operations follow.

use core::cmp::Ordering;
use core::ops::Range;

use super::{BoardView, Extras, HandView, PositionView, Styles, WORD, word, word_at};
use crate::buffer::prefix;
use crate::file::Operations;

/// The length of the board, the length of each hand, and the styles.
const HEAD: usize = 10;

fn head(position: &PositionView<'_>) -> [u8; HEAD] {
    let [a, b, c, d] = word(position.board.0.len());
    let [e, f, ..] = word(position.hands[0].0.len());
    let [g, h, ..] = word(position.hands[1].0.len());
    [a, b, c, d, e, f, g, h, position.styles.active, position.styles.inactive]
}

/// One line of a file.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// What the line spells.
    pub position: PositionView<'a>,
    /// Counted from 1.
    pub line: usize,
    /// The defaults, in a FEEN file.
    pub extras: Extras,
    /// Text that has been validated.
    pub operations: &'a [u8],
}

impl<'a> Record<'a> {
    /// Hands its bytes to `out` in pieces, and returns how many of them are the key.
    pub fn write(&self, out: &mut dyn FnMut(&[u8])) -> usize {
        let PositionView { board, hands: [first, second], .. } = self.position;
        out(&head(&self.position));
        out(board.0);
        out(first.0);
        out(second.0);
        out(&word(self.line));
        out(&self.extras.to_bytes());
        out(self.operations);
        HEAD + board.0.len() + first.0.len() + second.0.len()
    }

    const fn read(bytes: &'a [u8]) -> Self {
        let (head, rest) = bytes.split_at(HEAD);
        let (board, rest) = rest.split_at(word_at(head, 0));
        let (first, rest) = rest.split_at(u16::from_le_bytes([head[4], head[5]]) as usize);
        let (second, rest) = rest.split_at(u16::from_le_bytes([head[6], head[7]]) as usize);
        let (line, rest) = rest.split_at(WORD);
        let (extras, operations) = rest.split_at(Extras::LEN);
        let position = PositionView {
            board: BoardView(board),
            hands: [HandView(first), HandView(second)],
            styles: Styles { active: head[8], inactive: head[9] },
        };
        Self { position, line: word_at(line, 0), extras: Extras::from_bytes(extras), operations }
    }

    /// Each operation's name and value.
    pub fn operations(&self) -> Operations<'a> {
        Operations::new(prefix(self.operations, self.operations.len()))
    }
}

/// Writes what precedes the records. `by_key` lists equal keys in the order of the file.
pub fn write_contents(ends: &[usize], by_key: &[usize], out: &mut dyn FnMut(&[u8])) {
    for words in [&[ends.len(), 0], ends, by_key] {
        for &value in words {
            out(&word(value));
        }
    }
}

/// Reads a book's bytes.
#[derive(Clone, Copy, Debug)]
pub struct BookView<'a>(pub &'a [u8]);

impl<'a> BookView<'a> {
    const fn word(self, index: usize) -> usize {
        word_at(self.0, index * WORD)
    }

    /// The number of records.
    pub const fn count(self) -> usize {
        self.word(0)
    }

    /// A record that exists, by its place in the file.
    pub const fn record(self, index: usize) -> Record<'a> {
        let records = self.0.split_at((2 + 2 * self.count()) * WORD).1;
        Record::read(records.split_at(self.word(index + 2)).0.split_at(self.word(index + 1)).1)
    }

    /// The place in the file of the record that is `rank`th by key.
    pub const fn by_key(self, rank: usize) -> usize {
        self.word(2 + self.count() + rank)
    }

    /// The arguments of [`by_key`](Self::by_key) that give the records of `position`.
    pub fn search(self, position: PositionView<'_>) -> Range<usize> {
        let index = &self.0.as_chunks::<WORD>().0[2 + self.count()..][..self.count()];
        let order =
            |number: &[u8; WORD]| compare(&self.record(word_at(number, 0)).position, &position);
        let start = index.partition_point(|number| order(number).is_lt());
        start..start + index[start..].partition_point(|number| order(number).is_eq())
    }
}

/// The order of the keys as byte strings.
fn compare(a: &PositionView<'_>, b: &PositionView<'_>) -> Ordering {
    (head(a), a.board.0, a.hands[0].0, a.hands[1].0).cmp(&(
        head(b),
        b.board.0,
        b.hands[0].0,
        b.hands[1].0,
    ))
}
