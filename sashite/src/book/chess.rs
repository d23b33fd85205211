//! [`ChessMove`], a move that a book of chess gives.

use core::fmt;

use sashite_syntax::rules::{LegalChessMove, Referee};

use super::entry::Entry;
use crate::{Coordinate, Fen, Piece};

/// A legal move of chess, from a [`Polyglot`](crate::Polyglot) or a [`Book`](crate::Book).
///
/// ```
/// use sashite::{Book, Fen, cell, fen, include_fen};
///
/// static BOOK: Book<Fen> = include_fen!("books/book.pgn", plies);
///
/// let reply = BOOK.choose_move(&fen!("1. e4"), 0).unwrap();
/// assert_eq!((reply.from(), reply.to()), (cell!("e7"), cell!("e5")));
/// assert_eq!(reply.to_string(), "e7e5");
/// ```
///
/// `Display` writes UCI, with castling as `e1g1`. It writes castling as the king taking its rook,
/// `e1h1`, where the position has a right that only Chess960 allows, and always with `{:#}`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ChessMove(pub(super) LegalChessMove);

impl ChessMove {
    pub(super) fn of_entry(entry: Entry<Fen>) -> Option<Self> {
        Referee::of(&entry.value().view()).legal_move(entry.record().supplied_move()?).map(Self)
    }

    /// Where the piece stands. In castling, that is the king.
    #[must_use]
    pub const fn from(self) -> Coordinate {
        self.0.from
    }

    /// Where the piece goes. In castling, that is the king's new square.
    #[must_use]
    pub const fn to(self) -> Coordinate {
        self.0.to
    }

    /// The piece that a pawn becomes, in the case of its side.
    #[must_use]
    pub const fn promotion(self) -> Option<Piece> {
        self.0.promotion
    }

    /// Where the rook stands, if the move is castling.
    #[must_use]
    pub const fn castling_rook(self) -> Option<Coordinate> {
        self.0.castling_rook
    }
}

impl fmt::Display for ChessMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = if f.alternate() { self.0.chess960_text() } else { self.0.text };
        f.pad(text.as_str())
    }
}

impl fmt::Debug for ChessMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ChessMove").field(&self.0.text.as_str()).finish()
    }
}
