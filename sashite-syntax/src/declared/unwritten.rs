//! Finds what a changed position holds that its text would not show.
//!
//! The `with` methods check nothing, so they can build a position that is written exactly as
//! another one is. `Debug` lists the difference.

use core::fmt::{self, Display, Formatter};

use crate::board::Styles;
use crate::game::{Game, GameState, LocationName, PieceId, Whereabouts, pieces_on_board};
use crate::token::Side;

/// Pieces that a game's notation would write as others, or cannot write at all.
///
/// It displays as a phrase such as `the second player's Pawn in the first player's hand`.
#[derive(Clone, Copy)]
pub(crate) struct UnwrittenPiece {
    game: &'static Game,
    piece: PieceId,
    count: usize,
    location: Whereabouts,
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

/// Each piece of `state` that would be read back as another piece, or in another hand, and each
/// that has no way to be written.
pub(crate) fn unwritten<'s>(
    game: &'static Game,
    state: &'s GameState,
) -> impl Iterator<Item = UnwrittenPiece> + use<'s> {
    let on_board = pieces_on_board(state.piece_ids(game)).map(move |(index, piece)| {
        let location = Whereabouts::Square(game.coordinate(index));
        UnwrittenPiece { game, piece, count: 1, location }
    });
    let in_hands = Side::ALL.into_iter().flat_map(move |holder| {
        let location = Whereabouts::Hand(holder);
        let held = state.hand(game, holder);
        held.map(move |(piece, count)| UnwrittenPiece { game, piece, count, location })
    });
    let styles = state.styles();
    on_board.chain(in_hands).filter(move |found| {
        hides_holder(game, found.piece, found.location) || hides_kind(game, found.piece, styles)
    })
}

/// Outside FEEN both hands are one list, and a piece in it is taken to be held by its own side.
fn hides_holder(game: &Game, piece: PieceId, location: Whereabouts) -> bool {
    !game.notation.is_feen() && location == Whereabouts::Hand(!piece.side())
}

/// Its side may lack the kind, or neither style may have it.
fn hides_kind(game: &Game, piece: PieceId, styles: Styles) -> bool {
    game.id_of(game.piece_of(piece, styles), styles) != Some(piece)
}
