//! The sizes of a regular board, and the indices of its squares.
//!
//! Indices follow the text, which starts with the highest rank, while coordinates count ranks from
//! the bottom. Each conversion between them therefore turns the rank over.

use core::fmt;
use core::ops::Deref;

use thiserror::Error;

use crate::text::limits::{RANKS, SQUARES};
use crate::token::Coordinate;

/// The most sizes that a shape can have. Each size but the last at least doubles the number of
/// ranks, so the limit on ranks bounds how many there are.
pub(crate) const MAX_SIZES: usize = RANKS.ilog2() as usize + 1;

/// The sizes of a regular board, outermost first: `[2, 3, 5]` is 2 layers of 3 ranks of 5 squares.
///
/// It dereferences to a slice and compares with arrays.
///
/// ```
/// let shape = sashite::feen!("5/5/5//5/5/5").shape().unwrap();
/// assert_eq!(shape, [2, 3, 5]);
/// assert_eq!(shape.len(), 3);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    sizes: [usize; MAX_SIZES],
    len: usize,
}

impl Shape {
    pub(crate) const EMPTY: Self = Self { sizes: [0; MAX_SIZES], len: 0 };

    /// Appends a size, which becomes the innermost.
    #[inline]
    pub(crate) const fn push(&mut self, size: usize) {
        self.sizes[self.len] = size;
        self.len += 1;
    }

    /// The sizes, for `const` code, which cannot dereference.
    #[must_use]
    #[inline]
    pub const fn as_slice(&self) -> &[usize] {
        self.sizes.split_at(self.len).0
    }

    /// The shape with these sizes, if FEEN can spell a board that has it.
    pub(crate) const fn new(sizes: &[usize]) -> Result<Self, BadShape> {
        let [outer @ .., width @ (1..)] = sizes else { return Err(BadShape::NoSquares) };
        let mut shape = Self::EMPTY;
        let mut remaining = outer;
        let mut ranks = 1_usize;
        while let [size, rest @ ..] = remaining {
            ranks = ranks.saturating_mul(*size);
            match *size {
                0 => return Err(BadShape::NoSquares),
                1 => return Err(BadShape::OuterOne),
                _ if ranks > RANKS => return Err(BadShape::Oversized),
                size => shape.push(size),
            }
            remaining = rest;
        }
        if ranks.saturating_mul(*width) > SQUARES {
            return Err(BadShape::Oversized);
        }
        shape.push(*width);
        Ok(shape)
    }

    /// Every rank, in the order written.
    pub(crate) fn ranks(self) -> impl ExactSizeIterator<Item = Rank> + Clone {
        let width = self[self.len - 1];
        let count = self[..self.len - 1].iter().product();
        (0..count).map(move |index| {
            let separator = if index + 1 == count { 0 } else { self.separator_after(index + 1) };
            Rank { index, width, separator }
        })
    }

    /// The number of slashes after the first `ranks` ranks, where more follow.
    ///
    /// One slash ends a rank, and each outer dimension that ends with that rank adds another.
    pub(crate) const fn separator_after(&self, mut ranks: usize) -> usize {
        let mut run = 1;
        while run + 1 < self.len && ranks.is_multiple_of(self.sizes[self.len - 1 - run]) {
            ranks /= self.sizes[self.len - 1 - run];
            run += 1;
        }
        run
    }
}

/// Why a list of sizes is not the shape of any board.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum BadShape {
    /// There are no sizes, or one is 0.
    #[error("this shape has no squares, expected one or more sizes from 1 up")]
    NoSquares,
    /// A size before the last is 1.
    #[error("only the last size can be 1: FEEN reads a single rank of 8 as [8], never as [1, 8]")]
    OuterOne,
    /// The sizes are too large.
    #[error("this shape is over the limit of {SQUARES} squares or {RANKS} ranks")]
    Oversized,
}

/// One rank of a board, without its pieces.
#[derive(Clone, Copy)]
pub(crate) struct Rank {
    /// Its place in the order written, from 0.
    pub(crate) index: usize,
    pub(crate) width: usize,
    /// The slashes that follow: 0 after the last rank.
    pub(crate) separator: usize,
}

impl Deref for Shape {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        self.as_slice()
    }
}

impl<const N: usize> PartialEq<[usize; N]> for Shape {
    fn eq(&self, sizes: &[usize; N]) -> bool {
        self.as_slice() == sizes
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}

/// Layers, ranks and files, with 1 for each that the board lacks.
const fn three_sizes(shape: &[usize]) -> Option<[usize; 3]> {
    match *shape {
        [files] => Some([1, 1, files]),
        [ranks, files] => Some([1, ranks, files]),
        [layers, ranks, files] => Some([layers, ranks, files]),
        _ => None,
    }
}

/// The index of `coordinate` on a regular board.
#[inline]
pub const fn index_in(shape: &[usize], coordinate: Coordinate) -> Option<usize> {
    let Some([layers, ranks, files]) = three_sizes(shape) else { return None };
    let file = coordinate.indices[0] as usize;
    let rank = coordinate.indices[1] as usize;
    let layer = coordinate.indices[2] as usize;
    if coordinate.len as usize == shape.len() && file < files && rank < ranks && layer < layers {
        let row = layer * ranks + (ranks - 1 - rank);
        Some(row * files + file)
    } else {
        None
    }
}

/// The coordinate of the square at `index` on a regular board.
#[inline]
pub const fn coordinate_in(shape: &[usize], index: usize) -> Option<Coordinate> {
    let Some([layers, ranks, files]) = three_sizes(shape) else { return None };
    // Rows are the ranks of all the layers, in the order written.
    let row = index / files;
    let file = index % files;
    if row >= layers * ranks {
        return None;
    }
    let rank = ranks - 1 - row % ranks;
    let layer = row / ranks;
    coordinate_of_parts([file, rank, layer], shape.len())
}

/// The coordinate that has the first `parts` of these indices, or `None` if one is above 255.
pub(crate) const fn coordinate_of_parts(
    [file, rank, layer]: [usize; 3],
    parts: usize,
) -> Option<Coordinate> {
    const MAX_INDEX: usize = u8::MAX as usize;
    if file > MAX_INDEX || rank > MAX_INDEX || layer > MAX_INDEX {
        return None;
    }
    Some(Coordinate { indices: [file as u8, rank as u8, layer as u8], len: parts as u8 })
}
