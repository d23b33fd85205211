//! What a `Qi` may hold, and the checks that enforce it.

use super::{Qi, QiError, Token};
use crate::Side;

// These are defined for the default type parameters only, so that `Qi::MAX_DIMENSIONS` can be
// written without type arguments.
impl Qi {
    /// The most dimensions that a board can have. Each limit holds for every piece and style type.
    pub const MAX_DIMENSIONS: usize = 3;
    /// The largest size along one dimension.
    pub const MAX_DIMENSION_SIZE: usize = 255;
    /// The most squares that a board can have.
    pub const MAX_SQUARE_COUNT: usize = 65_025;
    /// The longest text that a piece can be, in bytes.
    pub const MAX_PIECE_BYTESIZE: usize = 255;
    /// The longest text that a style can be, in bytes.
    pub const MAX_STYLE_BYTESIZE: usize = 255;
}

/// A shape that is known to be within the limits. Only the first `len` sizes are in use.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Sizes {
    sizes: [usize; Qi::MAX_DIMENSIONS],
    len: usize,
}

impl Sizes {
    pub(super) fn new(shape: &[usize]) -> Result<Self, QiError> {
        if !(1..=Qi::MAX_DIMENSIONS).contains(&shape.len()) {
            return Err(QiError::Dimensions { found: shape.len(), limit: Qi::MAX_DIMENSIONS });
        }
        let mut sizes = [0; Qi::MAX_DIMENSIONS];
        let mut squares = 1;
        for (dimension, &size) in shape.iter().enumerate() {
            if !(1..=Qi::MAX_DIMENSION_SIZE).contains(&size) {
                return Err(QiError::DimensionSize {
                    dimension,
                    size,
                    limit: Qi::MAX_DIMENSION_SIZE,
                });
            }
            sizes[dimension] = size;
            squares *= size;
        }
        if squares > Qi::MAX_SQUARE_COUNT {
            return Err(QiError::TooManySquares { squares, limit: Qi::MAX_SQUARE_COUNT });
        }
        Ok(Self { sizes, len: shape.len() })
    }

    #[inline]
    pub(super) fn as_slice(&self) -> &[usize] {
        &self.sizes[..self.len]
    }

    pub(super) fn square_count(&self) -> usize {
        self.as_slice().iter().product()
    }
}

/// Refuses a piece whose text is too long. `entry` is its place in a diff, if it came from one.
#[inline]
pub(super) fn check_piece(piece: &impl Token, entry: Option<usize>) -> Result<(), QiError> {
    let limit = Qi::MAX_PIECE_BYTESIZE;
    match piece.text_len() {
        Some(bytes) if bytes > limit => Err(QiError::PieceTooLong { entry, bytes, limit }),
        _ => Ok(()),
    }
}

/// Refuses a style whose text is too long.
pub(super) fn check_styles(styles: &[impl Token; 2]) -> Result<(), QiError> {
    let limit = Qi::MAX_STYLE_BYTESIZE;
    for side in Side::ALL {
        let Some(bytes) = styles[side as usize].text_len() else { continue };
        if bytes > limit {
            return Err(QiError::StyleTooLong { side, bytes, limit });
        }
    }
    Ok(())
}

/// Refuses more pieces than squares. Otherwise it returns the number of pieces as a `usize`.
#[inline]
pub(super) fn check_total(pieces: u128, squares: usize) -> Result<usize, QiError> {
    match usize::try_from(pieces) {
        Ok(pieces) if pieces <= squares => Ok(pieces),
        _ => Err(QiError::TooManyPieces {
            pieces: u64::try_from(pieces).unwrap_or(u64::MAX),
            squares,
        }),
    }
}
