//! Checks a state that its user has changed.
//!
//! Such a state may hold anything, so the checks that `resolve` makes while it reads a position
//! are needed here, as well as the limits.

use super::limits::{check_limits, pieces_on_board};
use super::resolve::check_styles;
use crate::error::{BrokenLimit, CheckError, Location, NotInGame, Place, Reason};
use crate::layout::GameState;
use crate::value::limits::HAND_PIECES;
use crate::value::{Game, Letters, PieceId, Side, Styles};

/// Checks the styles, the board, the hands and the limits. If `partial` is true, `min` is skipped.
pub(super) fn check_changed(
    game: &'static Game,
    state: &GameState,
    partial: bool,
) -> Result<(), CheckError> {
    let styles = state.styles();
    check_styles(game, styles)?;
    for (index, piece) in pieces_on_board(state.piece_ids(game)) {
        if !game.kinds[piece.kind()].exists_for(piece.side()) {
            let broken = BrokenLimit::WrongSide(piece, Location::Square(game.coordinate(index)));
            return Place::Square(index).refuse(Reason::Limit(game, broken));
        }
        if lacks_style(game, piece, styles) {
            let broken = BrokenLimit::NoStyle(piece, Location::Square(game.coordinate(index)));
            return Place::Square(index).refuse(Reason::Limit(game, broken));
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
) -> Result<(), CheckError> {
    let place = Place::Hand(holder);
    let mut hand_size = 0;
    for (piece, count) in state.hand(game, holder) {
        if !game.kinds[piece.kind()].exists_for(piece.side()) {
            let broken = BrokenLimit::WrongSide(piece, Location::Hand(holder));
            return place.refuse(Reason::Limit(game, broken));
        }
        if !game.kinds[piece.kind()].may_be_held(piece.side(), holder) {
            return place.refuse(Reason::NotInGame(game, NotInGame::Holder(piece, holder)));
        }
        if lacks_style(game, piece, styles) {
            let broken = BrokenLimit::NoStyle(piece, Location::Hand(holder));
            return place.refuse(Reason::Limit(game, broken));
        }
        hand_size += count;
    }
    if hand_size > HAND_PIECES {
        return place.refuse(Reason::HandTooLarge);
    }
    Ok(())
}

/// Whether `piece` does not exist under `styles`: its spelling would not be read back as itself.
fn lacks_style(game: &Game, piece: PieceId, styles: Styles) -> bool {
    if game.kinds[piece.kind()].styles == Letters::ALL {
        return false;
    }
    let written = game.piece_of(piece, styles);
    game.id_of(written, styles) != Some(piece)
}
