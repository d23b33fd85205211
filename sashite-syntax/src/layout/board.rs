//! What stands on a board.

use super::header::{HEADER, Header};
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

    /// Each square's `Piece::byte`, or zero.
    #[inline]
    pub(crate) const fn bytes(self) -> &'a [u8] {
        self.0.split_at(HEADER).1.split_at(self.square_count()).0
    }

    /// Each square's `Piece::suffixes`, or nothing if no piece has any.
    #[inline]
    pub(crate) fn suffixes(self) -> &'a [u8] {
        &self.0[HEADER + self.square_count()..self.header().tail_at()]
    }

    pub(super) const fn tail(self) -> &'a [u8] {
        self.0.split_at(self.header().tail_at()).1
    }

    /// The piece on a square that exists.
    #[inline]
    pub const fn piece(self, index: usize) -> Option<Piece> {
        let header = self.header();
        let suffixes = if header.suffixed { self.0[HEADER + header.squares + index] } else { 0 };
        Piece::from_bytes(self.0[HEADER + index], suffixes)
    }

    #[inline]
    pub fn squares(
        self,
    ) -> impl ExactSizeIterator<Item = Option<Piece>> + DoubleEndedIterator + Clone + 'a {
        // With no suffixes, any bytes will do under a mask of 0, and the loop has no branch.
        let bytes = self.bytes();
        let (suffixes, mask) =
            if self.header().suffixed { (self.suffixes(), u8::MAX) } else { (bytes, 0) };
        bytes.iter().zip(suffixes).map(move |(&byte, &bits)| Piece::from_bytes(byte, bits & mask))
    }

    pub fn pieces(self) -> impl DoubleEndedIterator<Item = (usize, Piece)> + Clone + 'a {
        self.squares().enumerate().filter_map(|(index, piece)| Some((index, piece?)))
    }

    /// One bit for each selected piece, if the board is flat, regular and fits in `bits`.
    /// Without `marks`, every piece counts as plain.
    pub const fn bitboard(self, select: Select, marks: bool, bits: u32) -> Option<u128> {
        let header @ Header { squares, ranks, .. } = self.header();
        if !header.is_flat() || squares > bits as usize {
            return None;
        }
        let (width, mut board, mut index) = (squares / ranks, 0, 0);
        while index < squares {
            if let Some(piece) = self.piece(index)
                && select.contains(if marks { piece } else { piece.unmarked() })
            {
                board += 1 << ((ranks - 1 - index / width) * width + index % width);
            }
            index += 1;
        }
        Some(board)
    }
}
