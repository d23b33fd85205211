//! Reads the pieces on a board. The module `header` describes the bytes.

use super::header::{HEADER_LEN, Header};
use crate::value::{Piece, Select};

/// Reads a board's bytes. `sashite::Placement` documents the methods.
#[derive(Clone, Copy)]
pub struct BoardView<'a>(pub &'a [u8]);

#[expect(missing_docs, reason = "they are documented on `sashite::Placement`")]
impl<'a> BoardView<'a> {
    #[inline]
    pub(crate) const fn header(self) -> Header {
        Header::read(self.0)
    }

    #[inline]
    pub const fn square_count(self) -> usize {
        self.header().squares
    }

    #[inline]
    pub const fn piece_count(self) -> usize {
        self.header().pieces
    }

    #[inline]
    pub const fn rank_count(self) -> usize {
        self.header().ranks
    }

    #[inline]
    pub const fn dimension(self) -> usize {
        self.header().dimension
    }

    /// The piece plane: each square's `Piece::byte`, or zero if the square is empty.
    #[inline]
    pub(crate) const fn bytes(self) -> &'a [u8] {
        self.0.split_at(HEADER_LEN).1.split_at(self.square_count()).0
    }

    /// The suffix plane: each square's `Piece::suffixes`. It is empty if no piece has any.
    #[inline]
    pub(crate) fn suffixes(self) -> &'a [u8] {
        &self.0[HEADER_LEN + self.square_count()..self.header().tail_at()]
    }

    /// The sizes or the table of ranks, which follow the planes. A flat board has neither.
    pub(super) const fn tail(self) -> &'a [u8] {
        self.0.split_at(self.header().tail_at()).1
    }

    /// The piece on a square that exists.
    #[inline]
    pub const fn piece(self, index: usize) -> Option<Piece> {
        let header = self.header();
        let suffixes =
            if header.suffixed { self.0[HEADER_LEN + header.squares + index] } else { 0 };
        Piece::from_bytes(self.0[HEADER_LEN + index], suffixes)
    }

    #[inline]
    pub fn squares(
        self,
    ) -> impl ExactSizeIterator<Item = Option<Piece>> + DoubleEndedIterator + Clone + 'a {
        // This loop is branch-free. If there is no suffix plane, the piece plane stands in for it,
        // and a mask of 0 discards what is read there.
        let bytes = self.bytes();
        let suffixed = self.header().suffixed;
        let suffixes = if suffixed { self.suffixes() } else { bytes };
        let mask = if suffixed { u8::MAX } else { 0 };
        bytes.iter().zip(suffixes).map(move |(&byte, &bits)| Piece::from_bytes(byte, bits & mask))
    }

    pub fn pieces(self) -> impl DoubleEndedIterator<Item = (usize, Piece)> + Clone + 'a {
        self.squares().enumerate().filter_map(|(index, piece)| Some((index, piece?)))
    }

    /// One bit for each selected piece, if the board is flat and has at most `bits` squares.
    /// If `marks` is false, each piece is matched as if it had no marks.
    pub const fn bitboard(self, select: Select, marks: bool, bits: u32) -> Option<u128> {
        let header @ Header { squares, ranks, .. } = self.header();
        if !header.is_flat() || squares > bits as usize {
            return None;
        }
        let width = squares / ranks;
        let mut bitboard = 0;
        let mut index = 0;
        while index < squares {
            if let Some(piece) = self.piece(index)
                && select.contains(if marks { piece } else { piece.unmarked() })
            {
                // Ranks are written from the top, but bit 0 is the bottom left square.
                let rank = ranks - 1 - index / width;
                let file = index % width;
                bitboard += 1 << (rank * width + file);
            }
            index += 1;
        }
        Some(bitboard)
    }
}
