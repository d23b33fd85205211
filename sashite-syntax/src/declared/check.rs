//! Checks a position that has no text: one that is converted from FEEN, or that its user has changed.
//!
//! A changed state may hold anything, so the checks that `resolve` makes while it reads a position
//! are needed for it, as well as the limits.

use super::unwritten::hides_kind;
use crate::board::{BadBoard, CheckError, Place, PositionView, Styles};
use crate::game::{
    BadPosition, BrokenLimit, Game, GameState, NotInGame, PieceId, Whereabouts, check_limits,
    check_styles, pieces_on_board, resolve,
};
use crate::text::limits::HAND_PIECES;
use crate::token::{Letters, Side};

/// Fills the empty `state` with `position`, without checking the game's limits.
pub(crate) fn adopt(
    game: &'static Game,
    position: PositionView<'_>,
    state: &mut GameState,
) -> Result<(), CheckError<BadPosition>> {
    resolve(game, position, state).map_err(|mut error| {
        // The usual message lists the game's own characters, which mean nothing in FEEN.
        if let BadPosition::NotInGame(_, NotInGame::Piece(found)) = error.reason
            && game.has_characters()
        {
            error.reason = BadPosition::NotInGame(game, NotInGame::FeenPiece(found.piece));
        }
        error
    })
}

/// Checks the styles, the board, the hands and the limits. If `partial` is true, `min` is skipped.
pub(crate) fn check_changed(
    game: &'static Game,
    state: &GameState,
    partial: bool,
) -> Result<(), CheckError<BadPosition>> {
    let styles = state.styles();
    check_styles(game, styles)?;
    for (index, piece) in pieces_on_board(state.piece_ids(game)) {
        if !game.kinds[piece.kind()].exists_for(piece.side()) {
            let broken = BrokenLimit::WrongSide(piece, Whereabouts::Square(game.coordinate(index)));
            return Place::Square(index).refuse(BadPosition::Limit(game, broken));
        }
        if lacks_style(game, piece, styles) {
            let broken = BrokenLimit::NoStyle(piece, Whereabouts::Square(game.coordinate(index)));
            return Place::Square(index).refuse(BadPosition::Limit(game, broken));
        }
    }
    for holder in Side::ALL {
        check_hand(game, state, holder, styles)?;
    }
    check_limits(game, state, partial)
}

fn check_hand(
    game: &'static Game,
    state: &GameState,
    holder: Side,
    styles: Styles,
) -> Result<(), CheckError<BadPosition>> {
    let place = Place::Hand(holder);
    let mut hand_size = 0;
    for (piece, count) in state.hand(game, holder) {
        if !game.kinds[piece.kind()].exists_for(piece.side()) {
            let broken = BrokenLimit::WrongSide(piece, Whereabouts::Hand(holder));
            return place.refuse(BadPosition::Limit(game, broken));
        }
        if !game.kinds[piece.kind()].may_be_held(piece.side(), holder) {
            return place.refuse(BadPosition::NotInGame(game, NotInGame::Holder(piece, holder)));
        }
        if lacks_style(game, piece, styles) {
            let broken = BrokenLimit::NoStyle(piece, Whereabouts::Hand(holder));
            return place.refuse(BadPosition::Limit(game, broken));
        }
        hand_size += count;
    }
    if hand_size > HAND_PIECES {
        return place.refuse(BadPosition::Board(BadBoard::HandTooLarge));
    }
    Ok(())
}

/// Whether `piece` does not exist under `styles`: its spelling would not be read back as itself.
fn lacks_style(game: &Game, piece: PieceId, styles: Styles) -> bool {
    game.kinds[piece.kind()].styles != Letters::ALL && hides_kind(game, piece, styles)
}
