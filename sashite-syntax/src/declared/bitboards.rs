//! The squares of a declared game as the bits of a `u128`.

use crate::game::{BadParts, BadPosition, Game, GameState, NotInGame, PieceId};
use crate::token::Side;

/// Which bit each square of a flat board has. Bit 0 is the bottom left square, and the bits run
/// along each rank in turn. Squares are indexed from the top, so each way needs a table.
pub struct BitOrder {
    /// The bit of each square, by its index.
    pub bits: &'static [u8],
    /// The index of each square, by its bit.
    pub indices: &'static [u8],
}

impl BitOrder {
    /// The squares that hold `wanted`.
    #[inline]
    pub const fn bitboard(&self, state: &GameState, wanted: PieceId) -> u128 {
        let mut set = 0;
        let mut index = 0;
        while index < self.bits.len() {
            if matches!(state.piece(index), Some(found) if found.0 == wanted.0) {
                set |= 1 << self.bits[index];
            }
            index += 1;
        }
        set
    }

    /// The squares that hold a piece of `side`. Only the first `kind_count` kinds are pieces, since
    /// a wall comes after them.
    #[inline]
    pub const fn side_bitboard(&self, state: &GameState, side: Side, kind_count: usize) -> u128 {
        let mut set = 0;
        let mut index = 0;
        while index < self.bits.len() {
            if let Some(found) = state.piece(index)
                && found.side() as u8 == side as u8
                && found.kind() < kind_count
            {
                set |= 1 << self.bits[index];
            }
            index += 1;
        }
        set
    }
}

/// Puts each piece of `sets` on the squares of its bitboard in the empty `state`.
pub(crate) fn place_bitboards(
    game: &'static Game,
    order: &BitOrder,
    sets: impl Iterator<Item = (PieceId, u128)>,
    state: &mut GameState,
) -> Result<(), BadParts<BadPosition>> {
    let refuse =
        |problem, square| Err(BadParts { reason: BadPosition::NotInGame(game, problem), square });
    for (piece, mut set) in sets {
        while set != 0 {
            let bit = set.trailing_zeros() as u8;
            let Some(&index) = order.indices.get(usize::from(bit)) else {
                return refuse(NotInGame::Bit(bit), None);
            };
            let index = usize::from(index);
            if state.piece(index).is_some() {
                let square = game.coordinate(index);
                return refuse(NotInGame::SquareTwice(square), Some(square));
            }
            state.set_piece(index, Some(piece));
            // This clears the lowest bit that is set.
            set &= set - 1;
        }
    }
    Ok(())
}
