//! Holds a book to its limit of squares, and decides whether its entries are worth storing yet.

use sashite_syntax::board::PositionView;
use sashite_syntax::text::limits::FILE_SQUARES;

/// Whether entries are stored as they come, or only counted.
///
/// A short line can spell a large entry, as `1000000 / C/c` does, so storing every one would make
/// it slow to refuse a book that is too large. The first pass therefore stops storing once the book
/// looks too large. If it fits after all, a second pass stores everything.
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
    /// The line at which the book passed a limit.
    pub(crate) full_at: Option<usize>,
}

impl BookSize {
    pub(crate) const fn new(file_bytes: usize, storing: Storing) -> Self {
        Self { storing, file_bytes: file_bytes as u64, squares: 0, full_at: None }
    }

    /// Counts a position on `line`.
    pub(crate) fn add_position(&mut self, line: usize, position: PositionView<'_>) {
        self.squares += position.board.square_count() as u64;
        if self.squares > FILE_SQUARES as u64 && self.full_at.is_none() {
            self.full_at = Some(line);
        }
    }

    /// Stops storing if the whole file would pass the limit, at the rate of squares per byte that
    /// it has had up to `offset`.
    pub(crate) const fn forecast(&mut self, offset: usize) {
        // This is `squares / offset > FILE_SQUARES / length`, cross-multiplied to avoid division.
        let is_set_to_pass = self.squares * self.file_bytes > FILE_SQUARES as u64 * offset as u64;
        if is_set_to_pass && let Storing::WhileLikelyToFit = self.storing {
            self.storing = Storing::Stopped;
        }
    }
}
