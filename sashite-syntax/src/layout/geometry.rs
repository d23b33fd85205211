//! Where a board's squares lie: its shape, ranks and coordinates.

use core::ops::Range;

use super::header::{Header, RANK_BYTES};
use super::{BoardView, WORD, word_at};
use crate::value::{Coordinate, Rank, Shape, coordinate, coordinate_in, index_in};

#[expect(missing_docs, reason = "they are documented on `sashite::Placement`")]
impl<'a> BoardView<'a> {
    #[inline]
    pub const fn shape(self) -> Option<Shape> {
        let (header, mut shape, mut sizes) = (self.header(), Shape::EMPTY, self.tail());
        if !header.regular {
            return None;
        } else if header.dimension == 2 {
            shape.push(header.ranks);
        }
        if header.is_flat() {
            shape.push(header.squares / header.ranks);
        }
        while !sizes.is_empty() {
            shape.push(word_at(sizes, 0));
            sizes = sizes.split_at(WORD).1;
        }
        Some(shape)
    }

    /// The usual shape, without the cost of a whole `Shape`.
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
        let outline =
            |board: Self| (board.square_count(), board.rank_count(), board.header().regular);
        outline(self) == outline(other)
            && (other.header().is_flat() && self.header().is_flat() || self.tail() == other.tail())
    }

    /// The indices of the squares of a rank that exists.
    #[inline]
    pub const fn rank(self, rank: usize) -> Range<usize> {
        let header = self.header();
        if header.regular {
            let width = header.squares / header.ranks;
            return rank * width..(rank + 1) * width;
        }
        let start = if rank == 0 { 0 } else { word_at(self.tail(), (rank - 1) * RANK_BYTES) };
        start..word_at(self.tail(), rank * RANK_BYTES)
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

    pub(crate) fn ranks(self) -> impl ExactSizeIterator<Item = Rank> + Clone + 'a {
        (0..self.rank_count()).map(move |index| Rank {
            index,
            width: self.rank(index).len(),
            separator: self.separator(index),
        })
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
        if let Some(sizes) = self.rectangle() {
            return index_in(&sizes, coordinate);
        } else if let Some(shape) = self.shape() {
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

    #[inline]
    pub const fn coordinate_of(self, index: usize) -> Option<Coordinate> {
        if let Some(sizes) = self.rectangle() {
            return coordinate_in(&sizes, index);
        } else if let Some(shape) = self.shape() {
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
