//! Finds what a changed position holds that its text would not show.
//!
//! The `with` methods check nothing, so they can build a position that is written exactly as
//! another one is. `Debug` lists the difference.

use core::fmt::Display;

use crate::board::Styles;
use crate::game::{Game, GameState, PieceId, Whereabouts, pieces_on_board};
use crate::text::display_with;
use crate::token::Side;

/// Each piece of `state` that would be read back as another piece, or in another hand, and each
/// that has no way to be written.
///
/// It displays as a phrase such as `the second player's Pawn in the first player's hand`.
pub(crate) fn unwritten(game: &'static Game, state: &GameState) -> impl Iterator<Item: Display> {
    let on_board = pieces_on_board(state.piece_ids(game))
        .map(move |(index, piece)| (piece, 1, Whereabouts::Square(game.coordinate(index))));
    let in_hands = Side::ALL.into_iter().flat_map(move |holder| {
        let held = state.hand(game, holder);
        held.map(move |(piece, count)| (piece, count, Whereabouts::Hand(holder)))
    });
    let hidden = on_board.chain(in_hands).filter(move |&(piece, _, location)| {
        hides_holder(game, piece, location) || hides_kind(game, piece, state.styles())
    });
    hidden.map(move |(piece, count, location)| {
        display_with(move |f| {
            write!(f, "{}'s {}", game.player(piece.side()), game.kinds[piece.kind()])?;
            if count > 1 {
                write!(f, " {count} times")?;
            }
            write!(f, " {}", location.phrase(game))
        })
    })
}

/// Outside FEEN both hands are one list, and a piece in it is taken to be held by its own side.
fn hides_holder(game: &Game, piece: PieceId, location: Whereabouts) -> bool {
    !game.notation.is_feen() && location == Whereabouts::Hand(!piece.side())
}

/// Its side may lack the kind, or neither style may have it.
pub(crate) fn hides_kind(game: &Game, piece: PieceId, styles: Styles) -> bool {
    game.id_of(game.piece_of(piece, styles), styles) != Some(piece)
}
