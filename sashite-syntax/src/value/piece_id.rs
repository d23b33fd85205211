//! A piece of one game, as a single byte.

use super::Side;

/// A kind, by its index in the game's table, and a side, packed as `1 + 2 * kind + side`.
///
/// The numbers start at 1 so that a board can store 0 for an empty square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceId(pub u8);

impl PieceId {
    /// The piece of `side` whose kind has the index `kind`.
    #[inline]
    pub const fn new(kind: usize, side: Side) -> Self {
        Self(1 + 2 * kind as u8 + side as u8)
    }

    /// The index of its kind in the game's table.
    #[inline]
    pub const fn kind(self) -> usize {
        (self.0 as usize - 1) / 2
    }

    /// Whose piece it is.
    #[inline]
    pub const fn side(self) -> Side {
        Side::ALL[(self.0 as usize - 1) % 2]
    }
}
