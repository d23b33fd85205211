//! [`Polyglot`], a book of chess in the format that most engines read.

use core::fmt;

use sashite_syntax::book::{PolyglotEntry, entries_from};
use sashite_syntax::rules::Referee;

use super::moves::{ChessMove, pick};
use crate::Fen;

/// A book of chess in Polyglot's format, from [`include_polyglot!`](crate::include_polyglot).
///
/// An entry takes 16 bytes: the [key](Fen::polyglot_key) of a position, a move and a weight. The book
/// needs no start-up work and no allocator, and its bytes are in the binary once. `PolyglotBuf` opens
/// a book at run time.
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
    bytes: &'static [u8],
}

/// Wraps the bytes that `include_polyglot!` has checked. Only expansions call this.
pub const fn polyglot(bytes: &'static [u8]) -> Polyglot {
    Polyglot { bytes }
}

impl Polyglot {
    /// Each move that the book has for `position`, with its weight, in the order of the file.
    ///
    /// Two positions may share a key, so a move that is not legal in this one is left out.
    #[inline]
    pub fn moves(&self, position: &Fen) -> impl Iterator<Item = (ChessMove, u64)> + Clone + use<> {
        look_up(self.bytes, position)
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
        self.bytes.len() / PolyglotEntry::LEN
    }

    /// Never true, since a book with no moves does not compile.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// The whole book, which any other program can read as a `.bin` file.
    #[must_use]
    pub const fn as_bytes(&self) -> &'static [u8] {
        self.bytes
    }
}

impl fmt::Debug for Polyglot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Polyglot").field("len", &self.len()).finish_non_exhaustive()
    }
}

/// The legal moves, with their weights, that the bytes of a `book` have for `position`.
#[inline]
pub(super) fn look_up<'b>(book: &'b [u8], position: &Fen) -> LegalMoves<'b> {
    let key = position.polyglot_key();
    let entries = entries_from(book, key);
    let mut moves = LegalMoves { key, entries, referee: None };
    if entries.first().is_some_and(|first| PolyglotEntry::from_bytes(first).key == key) {
        moves.referee = Some(Referee::of(&position.view()));
    }
    moves
}

/// What [`look_up`] finds.
#[derive(Clone)]
pub(super) struct LegalMoves<'b> {
    key: u64,
    /// From the next entry to the end of the book.
    entries: &'b [[u8; PolyglotEntry::LEN]],
    /// A position that the book lacks has no move to judge, and so needs none.
    referee: Option<Referee>,
}

impl Iterator for LegalMoves<'_> {
    type Item = (ChessMove, u64);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let referee = self.referee.as_ref()?;
        loop {
            let entry = PolyglotEntry::from_bytes(self.entries.split_off_first()?);
            if entry.key != self.key {
                return None;
            }
            if let Some(legal) = entry.played.text().and_then(|text| referee.legal_move(text)) {
                return Some((ChessMove(legal), u64::from(entry.weight)));
            }
        }
    }
}
