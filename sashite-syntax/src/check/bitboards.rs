//! Builds a declared game's position from bitboards.

use crate::error::{NotInGame, PositionError, Reason};
use crate::layout::{BitOrder, GameState};
use crate::value::{Game, PieceId};

impl Game {
    /// Puts each piece of `sets` on the squares of its bitboard in the empty `state`, and checks
    /// the result.
    pub fn place_bitboards(
        &'static self,
        order: &BitOrder,
        sets: impl Iterator<Item = (PieceId, u128)>,
        state: &mut GameState,
    ) -> Result<(), PositionError> {
        let refuse = |problem, square| {
            Err(PositionError::new(self, Reason::NotInGame(self, problem), square))
        };
        for (piece, mut set) in sets {
            while set != 0 {
                let bit = set.trailing_zeros() as u8;
                let Some(&index) = order.indices.get(usize::from(bit)) else {
                    return refuse(NotInGame::Bit(bit), None);
                };
                let index = usize::from(index);
                if state.piece(index).is_some() {
                    let square = self.coordinate(index);
                    return refuse(NotInGame::SquareTwice(square), Some(square));
                }
                state.set_piece(index, Some(piece));
                // This clears the lowest bit that is set.
                set &= set - 1;
            }
        }
        self.check(state, /* partial */ false)
    }
}
