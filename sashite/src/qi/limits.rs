//! What a `Qi` may hold.

use super::error::QiError;

// `Qi` documents these, as its associated constants.
pub(super) const MAX_DIMENSIONS: usize = 3;
pub(super) const MAX_DIMENSION_SIZE: usize = 255;
pub(super) const MAX_SQUARE_COUNT: usize = 65_025;
pub(super) const MAX_PIECE_BYTESIZE: usize = 255;
pub(super) const MAX_STYLE_BYTESIZE: usize = 255;

/// A shape that is known to be within the limits. Only the first `len` sizes are in use.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Sizes {
    sizes: [usize; MAX_DIMENSIONS],
    len: usize,
}

impl Sizes {
    pub(super) fn new(shape: &[usize]) -> Result<Self, QiError> {
        if !(1..=MAX_DIMENSIONS).contains(&shape.len()) {
            return Err(QiError::Dimensions { found: shape.len(), limit: MAX_DIMENSIONS });
        }
        let mut sizes = [0; MAX_DIMENSIONS];
        let mut squares = 1;
        for (dimension, &size) in shape.iter().enumerate() {
            if !(1..=MAX_DIMENSION_SIZE).contains(&size) {
                return Err(QiError::DimensionSize { dimension, size, limit: MAX_DIMENSION_SIZE });
            }
            sizes[dimension] = size;
            squares *= size;
        }
        if squares > MAX_SQUARE_COUNT {
            return Err(QiError::TooManySquares { squares, limit: MAX_SQUARE_COUNT });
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
