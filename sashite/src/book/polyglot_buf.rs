//! [`PolyglotBuf`], a Polyglot book that can be opened at run time.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;

use sashite_syntax::book::{PolyglotEntry, check_polyglot};

use super::moves::{ChessMove, pick};
use super::polyglot::{Polyglot, look_up};
use crate::{Fen, PolyglotError};

/// A book of chess in Polyglot's format, which is either opened at run time or built in.
///
/// It has the methods of [`Polyglot`], so one field can hold an engine's own book until its user
/// names another.
///
/// ```
/// use sashite::{Polyglot, PolyglotBuf, fen, include_polyglot};
///
/// static BUILT_IN: Polyglot = include_polyglot!("books/games.pgn", plies = 1);
///
/// let mut book = PolyglotBuf::from(BUILT_IN);
/// assert!(book.choose_move(&fen!("1. e4"), 0).is_none());
///
/// book = PolyglotBuf::from_bytes(std::fs::read("books/book.bin")?)?;
/// assert_eq!(book.choose_move(&fen!("1. e4"), 0).unwrap().to_string(), "e7e5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct PolyglotBuf {
    bytes: Cow<'static, [u8]>,
}

impl PolyglotBuf {
    /// Checks the bytes of a `.bin` file as [`include_polyglot!`](crate::include_polyglot) does, and
    /// keeps them without a copy.
    ///
    /// # Errors
    ///
    /// If they are more than 256 MiB or no multiple of 16, have no move, have keys out of order, or
    /// have a move that no piece could make.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, PolyglotError> {
        check_polyglot(&bytes)?;
        Ok(Self { bytes: Cow::Owned(bytes) })
    }

    /// Each legal move that the book has for `position`, with its weight, as in [`Polyglot::moves`].
    #[inline]
    pub fn moves<'b>(
        &'b self,
        position: &Fen,
    ) -> impl Iterator<Item = (ChessMove, u64)> + Clone + use<'b> {
        look_up(&self.bytes, position)
    }

    /// One of [`moves`](Self::moves), picked by its weight as in [`Polyglot::choose_move`].
    #[must_use]
    pub fn choose_move(&self, position: &Fen, random: u64) -> Option<ChessMove> {
        pick(self.moves(position), random)
    }

    /// The number of entries, with those of any header.
    #[must_use]
    pub fn len(&self) -> usize {
        self.bytes.len() / PolyglotEntry::LEN
    }

    /// Never true, since a book with no moves is refused.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// The whole book, which any other program can read as a `.bin` file.
    #[must_use]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// Refers to the program's own bytes, and copies nothing.
impl From<Polyglot> for PolyglotBuf {
    fn from(book: Polyglot) -> Self {
        Self { bytes: Cow::Borrowed(book.as_bytes()) }
    }
}

impl fmt::Debug for PolyglotBuf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PolyglotBuf").field("len", &self.len()).finish_non_exhaustive()
    }
}
