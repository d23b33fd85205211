//! Reads a board's bytes, which `layout` describes: its pieces, and where its squares lie.

use core::ops::Range;

use super::layout::{HEADER_LEN, Header, PieceLookup, RANK_ROW_LEN, WORD, word_at};
use super::shape::{Rank, Shape, coordinate_in, coordinate_of_parts, index_in};
use crate::text::Store;
use crate::token::{Coordinate, Piece, Select};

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
    const fn tail(self) -> &'a [u8] {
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

    /// Lays out a board with the same ranks and separators as this one, but with other pieces.
    pub fn keep_with<S: Store>(self, piece_at: PieceLookup<'_>) -> S {
        let len = self.header().with_pieces(piece_at).len();
        S::filled(len, &mut |board| self.write_with(piece_at, board))
    }

    /// Like [`keep_with`](Self::keep_with), but writes into the start of the zeroed `board`.
    pub(crate) fn write_with(self, piece_at: PieceLookup<'_>, board: &mut [u8]) {
        let header = self.header().with_pieces(piece_at);
        header.write_with_squares(piece_at, board);
        board[header.tail_at()..header.len()].copy_from_slice(self.tail());
    }
    /// The indices of the squares of a flat board, in the order of their bits.
    pub fn indices_by_bit(self) -> impl Iterator<Item = usize> {
        (0..self.rank_count()).rev().flat_map(move |rank| self.rank(rank))
    }

    pub const fn shape(self) -> Option<Shape> {
        let header = self.header();
        if !header.regular {
            return None;
        }
        // The sizes of a flat board follow from its counts. Any other has them in its tail.
        let mut shape = Shape::EMPTY;
        if header.dimension == 2 {
            shape.push(header.ranks);
        }
        if header.is_flat() {
            shape.push(header.squares / header.ranks);
        }
        let mut sizes = self.tail();
        while !sizes.is_empty() {
            shape.push(word_at(sizes, 0));
            sizes = sizes.split_at(WORD).1;
        }
        Some(shape)
    }

    /// The height and width, if the board is a rectangle. This is the fast path for most boards,
    /// since it builds no `Shape`.
    #[inline]
    const fn rectangle(self) -> Option<[usize; 2]> {
        match self.header() {
            Header { regular: true, dimension: 2, ranks, squares, .. } => {
                Some([ranks, squares / ranks])
            }
            _ => None,
        }
    }

    /// Whether its ranks and separators are those of `other`.
    #[inline]
    pub(crate) fn has_outline_of(self, other: Self) -> bool {
        let ours = self.header();
        let theirs = other.header();
        if ours.squares != theirs.squares
            || ours.ranks != theirs.ranks
            || ours.regular != theirs.regular
        {
            return false;
        }
        let both_flat = ours.is_flat() && theirs.is_flat();
        both_flat || self.tail() == other.tail()
    }

    /// The indices of the squares of a rank that exists.
    #[inline]
    pub const fn rank(self, rank: usize) -> Range<usize> {
        let header = self.header();
        if header.regular {
            let width = header.squares / header.ranks;
            return rank * width..(rank + 1) * width;
        }
        // The tail records where each rank ends, which is also where the next one starts.
        let start = if rank == 0 { 0 } else { word_at(self.tail(), (rank - 1) * RANK_ROW_LEN) };
        start..word_at(self.tail(), rank * RANK_ROW_LEN)
    }

    /// The number of slashes after a rank that exists: 0 after the last.
    pub const fn separator(self, rank: usize) -> usize {
        if rank + 1 == self.rank_count() {
            0
        } else if self.dimension() == 2 {
            1
        } else if let Some(shape) = self.shape() {
            shape.separator_after(rank + 1)
        } else {
            self.tail()[rank * RANK_ROW_LEN + WORD] as usize
        }
    }

    /// The width and separator of each rank, in written order.
    pub(crate) fn ranks(self) -> impl ExactSizeIterator<Item = Rank> + Clone + 'a {
        (0..self.rank_count()).map(move |index| Rank {
            index,
            width: self.rank(index).len(),
            separator: self.separator(index),
        })
    }

    /// The index of the first rank past the layer that holds `rank`. Within a layer, one slash
    /// separates the ranks.
    const fn layer_end(self, mut rank: usize) -> usize {
        while self.separator(rank) == 1 {
            rank += 1;
        }
        rank + 1
    }

    #[inline]
    pub const fn index_of(self, coordinate: Coordinate) -> Option<usize> {
        if let Some(sizes) = self.rectangle() {
            index_in(&sizes, coordinate)
        } else if let Some(shape) = self.shape() {
            index_in(shape.as_slice(), coordinate)
        } else {
            self.irregular_index_of(coordinate)
        }
    }

    /// Finds a square of an irregular board by walking its layers.
    const fn irregular_index_of(self, coordinate: Coordinate) -> Option<usize> {
        if coordinate.len as usize != self.dimension() {
            return None;
        }
        let [file, rank, mut layers_to_skip] = coordinate.indices;
        let mut layer_start = 0;
        let mut layer_end = self.layer_end(0);
        while layers_to_skip > 0 {
            if layer_end == self.rank_count() {
                return None;
            }
            layer_start = layer_end;
            layer_end = self.layer_end(layer_start);
            layers_to_skip -= 1;
        }
        if rank as usize >= layer_end - layer_start {
            return None;
        }
        // A coordinate counts ranks from the bottom of its layer, which is written last.
        let squares = self.rank(layer_end - 1 - rank as usize);
        let index = squares.start + file as usize;
        if index < squares.end { Some(index) } else { None }
    }

    pub const fn coordinate_of(self, index: usize) -> Option<Coordinate> {
        if let Some(sizes) = self.rectangle() {
            coordinate_in(&sizes, index)
        } else if let Some(shape) = self.shape() {
            coordinate_in(shape.as_slice(), index)
        } else {
            self.irregular_coordinate_of(index)
        }
    }

    /// Names a square of an irregular board by walking its ranks.
    const fn irregular_coordinate_of(self, index: usize) -> Option<Coordinate> {
        if index >= self.square_count() || self.dimension() > MOST_COORDINATE_PARTS {
            return None;
        }
        let mut rank = 0;
        let mut layer = 0;
        while self.rank(rank).end <= index {
            // One slash stays within the layer, and two start the next.
            layer += self.separator(rank) - 1;
            rank += 1;
        }
        let file = index - self.rank(rank).start;
        let rank_from_bottom = self.layer_end(rank) - 1 - rank;
        coordinate_of_parts([file, rank_from_bottom, layer], self.dimension())
    }
}

/// A coordinate has at most a file, a rank and a layer.
const MOST_COORDINATE_PARTS: usize = 3;
