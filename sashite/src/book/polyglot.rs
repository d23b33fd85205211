//! [`Polyglot`], a book of chess in the format that most engines read.

use core::fmt;

use sashite_syntax::book::PolyglotEntry;
use sashite_syntax::rules::Referee;

use super::chess::ChessMove;
use super::weights::pick;
use crate::Fen;

type EntryBytes = [u8; PolyglotEntry::LEN];

/// A book of chess in Polyglot's format, from [`include_polyglot!`](crate::include_polyglot).
///
/// An entry takes 16 bytes: the [key](Fen::polyglot_key) of a position, a move and a weight. The book
/// needs no start-up work and no allocator, and its bytes are in the binary once.
///
/// ```
/// use sashite::{Polyglot, fen, include_polyglot};
///
/// static BOOK: Polyglot = include_polyglot!("books/book.bin");
///
/// let replies = BOOK.moves(&fen!("1. e4")).map(|(reply, weight)| format!("{reply} {weight}")).collect::<Vec<_>>();
/// assert_eq!(replies, ["e7e5 3", "c7c6 2"]);
/// assert!(BOOK.choose_move(&fen!("1. a3"), 0).is_none());
/// ```
#[derive(Clone, Copy)]
pub struct Polyglot {
    entries: &'static [EntryBytes],
}

/// Wraps the bytes that `include_polyglot!` has checked. Only expansions call this.
pub const fn polyglot(bytes: &'static [u8]) -> Polyglot {
    Polyglot { entries: bytes.as_chunks().0 }
}

impl Polyglot {
    /// Each move that the book has for `position`, with its weight, in the order of the file.
    ///
    /// Two positions may share a key, so a move that is not legal in this one is left out.
    pub fn moves(&self, position: &Fen) -> impl Iterator<Item = (ChessMove, u64)> + Clone + use<> {
        let key = position.polyglot_key();
        let first =
            self.entries.partition_point(|bytes| PolyglotEntry::from_bytes(bytes).key < key);
        let from_first = self.entries[first..].iter().map(PolyglotEntry::from_bytes);
        let referee = Referee::of(&position.view());
        from_first.take_while(move |entry| entry.key == key).filter_map(move |entry| {
            Some((ChessMove(referee.legal_move(entry.played.text()?)?), u64::from(entry.weight)))
        })
    }

    /// One of [`moves`](Self::moves), each as likely as its weight says. One whose weight is 0 is
    /// never chosen.
    ///
    /// `random` is taken modulo the sum of the weights, so it should have all 64 bits.
    #[must_use]
    pub fn choose_move(&self, position: &Fen, random: u64) -> Option<ChessMove> {
        pick(self.moves(position), random)
    }

    /// The number of entries, with those of any header.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.entries.len()
    }

    /// Never true, since a book with no moves does not compile.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The whole book, which any other program can read as a `.bin` file.
    #[must_use]
    pub const fn as_bytes(&self) -> &'static [u8] {
        self.entries.as_flattened()
    }
}

impl fmt::Debug for Polyglot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Polyglot").field("len", &self.len()).finish_non_exhaustive()
    }
}
