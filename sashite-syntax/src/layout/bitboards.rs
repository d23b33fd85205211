//! The squares of a declared game as the bits of a `u128`.

use super::{BoardView, GameState};
use crate::value::{PieceId, Side};

/// Which bit each square of a flat board has. Bit 0 is the bottom left square, and the bits run
/// along each rank in turn. Squares are indexed from the top, so each way needs a table.
pub struct BitOrder {
    /// The bit of each square, by its index.
    pub bits: &'static [u8],
    /// The index of each square, by its bit.
    pub indices: &'static [u8],
}

impl BoardView<'_> {
    /// The indices of the squares of a flat board, in the order of their bits.
    pub fn indices_by_bit(self) -> impl Iterator<Item = usize> {
        (0..self.rank_count()).rev().flat_map(move |rank| self.rank(rank))
    }
}

impl GameState {
    /// The squares that hold `wanted`.
    #[inline]
    pub const fn bitboard(&self, order: &BitOrder, wanted: PieceId) -> u128 {
        let mut set = 0;
        let mut index = 0;
        while index < order.bits.len() {
            if matches!(self.piece(index), Some(found) if found.0 == wanted.0) {
                set |= 1 << order.bits[index];
            }
            index += 1;
        }
        set
    }

    /// The squares that hold a piece of `side`. Only the first `kind_count` kinds are pieces, since
    /// a wall comes after them.
    #[inline]
    pub const fn side_bitboard(&self, order: &BitOrder, side: Side, kind_count: usize) -> u128 {
        let mut set = 0;
        let mut index = 0;
        while index < order.bits.len() {
            if let Some(found) = self.piece(index)
                && found.side() as u8 == side as u8
                && found.kind() < kind_count
            {
                set |= 1 << order.bits[index];
            }
            index += 1;
        }
        set
    }
}
