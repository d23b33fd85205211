//! A piece of a changed position that the position's text cannot show.

use core::fmt::{self, Display, Formatter};

use super::Location;
use super::limit::LocationName;
use crate::value::{Game, PieceId};

/// Pieces that a game's notation would write as others, or cannot write at all.
///
/// It displays as a phrase such as `the second player's Pawn in the first player's hand`.
#[derive(Clone, Copy, Debug)]
pub struct UnwrittenPiece {
    pub(crate) game: &'static Game,
    pub(crate) piece: PieceId,
    pub(crate) count: usize,
    pub(crate) location: Location,
}

impl Display for UnwrittenPiece {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { game, piece, count, location } = *self;
        write!(f, "{}'s {}", game.player(piece.side()), game.kinds[piece.kind()])?;
        if count > 1 {
            write!(f, " {count} times")?;
        }
        write!(f, " {}", LocationName { game, location })
    }
}
