//! A board: a header, two bytes a square, then its shape or, if it has none, a table of ranks.
//!
//! Counts and shape are stored because a `const` loop over a large board takes seconds.

use core::ops::Range;

use super::{WORD, word, word_at};
use crate::shape::coordinate;
use crate::{Coordinate, Piece, Shape, coordinate_in, index_in};

/// A piece's code, or zero for an empty square.
pub type Square = [u8; 2];

const SQUARES_AT: usize = 0;
const PIECES_AT: usize = 4;
const RANKS_AT: usize = 8;
const DIMENSION_AT: usize = 12;
const REGULAR_AT: usize = 13;
const HEADER: usize = 14;
/// A row of the rank table: the index after the rank's last square, and the slashes that follow.
pub(crate) const RANK_BYTES: usize = WORD + 1;

/// What stands on a square.
#[inline]
pub const fn piece_on(square: Square) -> Option<Piece> {
    match u16::from_le_bytes(square) {
        0 => None,
        code => Some(Piece::from_code(code)),
    }
}

impl Piece {
    #[inline]
    pub(crate) const fn square(self) -> Square {
        self.code().to_le_bytes()
    }
}

pub(crate) fn rank_bytes(end: usize, separator: usize) -> [u8; RANK_BYTES] {
    let [a, b, c, d] = word(end);
    [a, b, c, d, separator as u8]
}

/// The length of a square board with `size` ranks.
pub(crate) const fn flat_len(size: usize) -> usize {
    Header::regular(&[size, size], 0).len()
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Header {
    pub(crate) squares: usize,
    pub(crate) pieces: usize,
    pub(crate) ranks: usize,
    pub(crate) dimension: usize,
    pub(crate) regular: bool,
}

impl Header {
    #[inline]
    pub(crate) const fn regular(shape: &[usize], pieces: usize) -> Self {
        let (mut ranks, mut level) = (1, 0);
        while level + 1 < shape.len() {
            ranks *= shape[level];
            level += 1;
        }
        Self { squares: ranks * shape[level], pieces, ranks, dimension: shape.len(), regular: true }
    }

    /// The length of the whole board.
    #[inline]
    pub(crate) const fn len(&self) -> usize {
        let tail = if self.regular { self.dimension * WORD } else { self.ranks * RANK_BYTES };
        tail_at(self.squares) + tail
    }

    /// The part of `out` where squares go. Its end is not known until they have been read.
    #[inline]
    pub(crate) fn squares_of(out: &mut [u8]) -> &mut [Square] {
        out.get_mut(HEADER..).unwrap_or_default().as_chunks_mut().0
    }

    /// Writes this header, and returns the part of `out` after the squares.
    #[inline]
    pub(crate) fn write<'o>(&self, out: &'o mut [u8]) -> &'o mut [u8] {
        let words = out.as_chunks_mut().0;
        words[SQUARES_AT / WORD] = word(self.squares);
        words[PIECES_AT / WORD] = word(self.pieces);
        words[RANKS_AT / WORD] = word(self.ranks);
        out[DIMENSION_AT] = self.dimension as u8;
        out[REGULAR_AT] = self.regular as u8;
        &mut out[tail_at(self.squares)..self.len()]
    }

    /// Completes a regular board whose squares are in `out`.
    #[inline]
    pub(crate) fn write_with_shape(&self, shape: &[usize], out: &mut [u8]) {
        let sizes = self.write(out).as_chunks_mut().0;
        let mut level = 0;
        while level < shape.len() {
            sizes[level] = word(shape[level]);
            level += 1;
        }
    }
}

#[inline]
const fn tail_at(squares: usize) -> usize {
    HEADER + squares * size_of::<Square>()
}

/// Lays out a regular board in zeroed bytes from `allocate`. FEEN must be able to spell `shape`.
pub fn write_regular<B: AsMut<[u8]>>(
    shape: &[usize],
    squares: &[Option<Piece>],
    allocate: impl FnOnce(usize) -> B,
) -> B {
    let header = Header::regular(shape, squares.iter().flatten().count());
    let mut out = allocate(header.len());
    for (slot, square) in Header::squares_of(out.as_mut()).iter_mut().zip(squares) {
        *slot = square.map(Piece::square).unwrap_or_default();
    }
    header.write_with_shape(shape, out.as_mut());
    out
}

/// Reads a board's bytes. `sashite::Placement` documents the methods.
#[derive(Clone, Copy, Debug)]
pub struct BoardView<'a>(pub &'a [u8]);

#[expect(missing_docs, reason = "they are documented on `sashite::Placement`")]
impl<'a> BoardView<'a> {
    #[inline]
    pub const fn square_count(self) -> usize {
        word_at(self.0, SQUARES_AT)
    }

    #[inline]
    pub const fn piece_count(self) -> usize {
        word_at(self.0, PIECES_AT)
    }

    #[inline]
    pub const fn rank_count(self) -> usize {
        word_at(self.0, RANKS_AT)
    }

    #[inline]
    pub const fn dimension(self) -> usize {
        self.0[DIMENSION_AT] as usize
    }

    #[inline]
    pub const fn is_regular(self) -> bool {
        self.0[REGULAR_AT] != 0
    }

    #[inline]
    pub const fn squares(self) -> &'a [Square] {
        self.0.split_at(HEADER).1.as_chunks().0.split_at(self.square_count()).0
    }

    #[inline]
    pub const fn get(self, index: usize) -> Option<Option<Piece>> {
        if index >= self.square_count() {
            return None;
        }
        let at = tail_at(index);
        Some(piece_on([self.0[at], self.0[at + 1]]))
    }

    #[inline]
    const fn tail(self) -> &'a [u8] {
        self.0.split_at(tail_at(self.square_count())).1
    }

    #[inline]
    pub const fn shape(self) -> Option<Shape> {
        if !self.is_regular() {
            return None;
        }
        let (mut shape, mut sizes) = (Shape::EMPTY, self.tail());
        while !sizes.is_empty() {
            shape.push(word_at(sizes, 0));
            sizes = sizes.split_at(WORD).1;
        }
        Some(shape)
    }

    /// The indices of the squares of a rank that exists.
    #[inline]
    pub const fn rank(self, rank: usize) -> Range<usize> {
        let tail = self.tail();
        if self.is_regular() {
            let width = word_at(tail, tail.len() - WORD);
            return rank * width..(rank + 1) * width;
        }
        let start = if rank == 0 { 0 } else { word_at(tail, (rank - 1) * RANK_BYTES) };
        start..word_at(tail, rank * RANK_BYTES)
    }

    /// The number of slashes after a rank that exists: 0 after the last.
    #[inline]
    pub const fn separator(self, rank: usize) -> usize {
        if rank + 1 == self.rank_count() {
            0
        } else if self.dimension() == 2 {
            1
        } else if let Some(shape) = self.shape() {
            shape.separator_after(rank + 1)
        } else {
            self.tail()[rank * RANK_BYTES + WORD] as usize
        }
    }

    /// The rank after the last one of the layer that holds `rank`.
    const fn layer_end(self, mut rank: usize) -> usize {
        while self.separator(rank) == 1 {
            rank += 1;
        }
        rank + 1
    }

    #[inline]
    pub const fn index_of(self, coordinate: Coordinate) -> Option<usize> {
        if let Some(shape) = self.shape() {
            return index_in(shape.as_slice(), coordinate);
        }
        if coordinate.len as usize != self.dimension() {
            return None;
        }
        let [file, rank, mut layers_before] = coordinate.indices;
        let (mut first, mut end) = (0, self.layer_end(0));
        while layers_before > 0 {
            if end == self.rank_count() {
                return None;
            }
            (first, end) = (end, self.layer_end(end));
            layers_before -= 1;
        }
        if rank as usize >= end - first {
            return None;
        }
        let squares = self.rank(end - 1 - rank as usize);
        let index = squares.start + file as usize;
        if index < squares.end { Some(index) } else { None }
    }

    pub const fn coordinate_of(self, index: usize) -> Option<Coordinate> {
        if let Some(shape) = self.shape() {
            return coordinate_in(shape.as_slice(), index);
        }
        if index >= self.square_count() || self.dimension() > 3 {
            return None;
        }
        let (mut rank, mut layer) = (0, 0);
        while self.rank(rank).end <= index {
            layer += self.separator(rank) - 1;
            rank += 1;
        }
        let file = index - self.rank(rank).start;
        coordinate([file, self.layer_end(rank) - 1 - rank, layer], self.dimension())
    }
}
