//! Finds what a changed position holds that its text would not show.
//!
//! The `with` methods check nothing, so they can build a position that is written exactly as
//! another one is. `Debug` lists the difference, and serde refuses to store such a position.

use super::limits::pieces_on_board;
use crate::error::{Location, UnwrittenPiece};
use crate::layout::GameState;
use crate::value::{Game, PieceId, Side, Styles};

impl Game {
    /// Each piece of `state` that would be read back as another piece, or in another hand, and each
    /// that has no way to be written.
    pub fn unwritten<'s>(
        &'static self,
        state: &'s GameState,
    ) -> impl Iterator<Item = UnwrittenPiece> + use<'s> {
        let on_board = pieces_on_board(state.piece_ids(self)).map(move |(index, piece)| {
            let location = Location::Square(self.coordinate(index));
            UnwrittenPiece { game: self, piece, count: 1, location }
        });
        let in_hands = Side::ALL.into_iter().flat_map(move |holder| {
            let location = Location::Hand(holder);
            let held = state.hand(self, holder);
            held.map(move |(piece, count)| UnwrittenPiece { game: self, piece, count, location })
        });
        let styles = state.styles();
        on_board.chain(in_hands).filter(move |found| {
            self.hides_holder(found.piece, found.location) || self.hides_kind(found.piece, styles)
        })
    }

    /// Outside FEEN both hands are one list, and a piece in it is taken to be held by its own side.
    fn hides_holder(&self, piece: PieceId, location: Location) -> bool {
        self.dialect.is_some() && location == Location::Hand(!piece.side())
    }

    /// Its side may lack the kind, or neither style may have it.
    fn hides_kind(&self, piece: PieceId, styles: Styles) -> bool {
        self.id_of(self.piece_of(piece, styles), styles) != Some(piece)
    }
}
