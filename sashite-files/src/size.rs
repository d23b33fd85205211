//! Holds a book to its limits, and decides whether its entries are worth storing yet.

use sashite_syntax::layout::PositionView;
use sashite_syntax::value::limits::{FILE_SQUARES, MIB};

use crate::notes::Notes;

/// Mebibytes in the positions and the text of a book's entries. A book can be far larger than its
/// file, since each move of a YaneuraOu book repeats the operations of its position.
const BOOK_MIB: u64 = 512;
/// The least that an operation takes beside its value: one byte each for its name, and for the start
/// and the length of that value.
const OPERATION_BYTES: usize = 3;
/// A sound book is seldom more than this many times as large as its file.
const USUAL_GROWTH: u64 = 16;

/// Whether entries are stored as they come, or only counted.
///
/// A short line can spell a large entry, so storing every one would make it slow to refuse a book
/// that is too large. The first pass therefore stops storing once the book looks too large. If it
/// fits after all, a second pass stores everything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Storing {
    /// Entries are stored until the book looks set to pass a limit.
    WhileLikelyToFit,
    /// Entries are still checked and counted, but not stored.
    Stopped,
    /// Every entry is stored, since the book is known to fit.
    Always,
}

/// The size of the entries so far.
pub(crate) struct BookSize {
    pub(crate) storing: Storing,
    file_bytes: u64,
    squares: u64,
    bytes: u64,
    /// The line at which the book passed a limit.
    pub(crate) full_at: Option<usize>,
}

impl BookSize {
    pub(crate) const fn new(file_bytes: usize, storing: Storing) -> Self {
        Self { storing, file_bytes: file_bytes as u64, squares: 0, bytes: 0, full_at: None }
    }

    /// Counts a position on `line`.
    pub(crate) fn add_position(&mut self, line: usize, position: PositionView<'_>) {
        let PositionView { board, hands: [first, second], .. } = position;
        self.squares += board.square_count() as u64;
        self.bytes += (board.0.len() + first.0.len() + second.0.len()) as u64;
        self.check(line);
    }

    /// Counts what an entry on `line` stores beside its position.
    pub(crate) fn add_notes(&mut self, line: usize, notes: &Notes<'_>) {
        self.bytes += (notes.text.len() + OPERATION_BYTES * notes.operations.len()) as u64;
        self.check(line);
        if self.bytes > USUAL_GROWTH * self.file_bytes + MIB {
            self.stop_storing();
        }
    }

    const fn check(&mut self, line: usize) {
        let is_too_large = self.squares > FILE_SQUARES as u64 || self.bytes > BOOK_MIB * MIB;
        if is_too_large && self.full_at.is_none() {
            self.full_at = Some(line);
        }
    }

    /// Stops storing if the whole file would pass the limit, at the rate of squares per byte that
    /// it has had up to `offset`.
    pub(crate) const fn forecast(&mut self, offset: usize) {
        // This is `squares / offset > FILE_SQUARES / length`, cross-multiplied to avoid division.
        if self.squares * self.file_bytes > FILE_SQUARES as u64 * offset as u64 {
            self.stop_storing();
        }
    }

    const fn stop_storing(&mut self) {
        if let Storing::WhileLikelyToFit = self.storing {
            self.storing = Storing::Stopped;
        }
    }

    /// Says which limit the book has passed.
    pub(crate) fn passed_limit(&self) -> String {
        if self.squares > FILE_SQUARES as u64 {
            format!("the file has more squares in all than the limit of {FILE_SQUARES}")
        } else {
            format!(
                "the entries take more than the limit of {BOOK_MIB} MiB\n\
                 help: each entry holds its own copy of its position's operations; shorten them, or split the file"
            )
        }
    }
}
