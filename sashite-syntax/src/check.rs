//! Every way to check or build a position that has no text. Each function calls its subject, and
//! turns that subject's error into a [`PositionError`].

use crate::board::PositionView;
use crate::declared::{BitOrder, adopt, check_changed, place_bitboards};
use crate::error::PositionError;
use crate::game::{
    Game, GameOptions, GameState, GameView, PieceId, PositionBuf, check_limits, check_styles,
};
use crate::rules::{
    CHESS, SHOGI, check_rules, grant_rights, place, place_en_passant, place_in_hand, place_sets,
    squares_in,
};
use crate::token::{Coordinate, Piece, Side};

/// Refuses a position of chess or shogi that breaks a rule which `options` ask for.
pub fn legal(view: GameView<'_>, options: GameOptions) -> Result<(), PositionError> {
    check_rules(view, options, &|_, _| false)
        .map_err(|error| PositionError::of_check(view.game, error))
}

/// Fills an empty `buffer` with a position of chess, from an engine's plain pieces.
#[inline]
pub fn chess_from_parts(
    buffer: &mut PositionBuf,
    pieces: impl Iterator<Item = (Coordinate, Piece)>,
    turn: Side,
    castling_rooks: impl Iterator<Item = Coordinate>,
    en_passant: Option<Coordinate>,
) -> Result<(), PositionError> {
    let refuse = |error| PositionError::of_parts(&CHESS, error);
    place::<8>(buffer, turn, pieces).map_err(refuse)?;
    grant_rights(buffer, castling_rooks).map_err(refuse)?;
    en_passant.map_or(Ok(()), |passed| place_en_passant(buffer, passed).map_err(refuse))
}

/// Like [`chess_from_parts`], from bitboards.
#[inline]
pub fn chess_from_bitboards(
    buffer: &mut PositionBuf,
    sets: impl Iterator<Item = (Piece, u64)>,
    turn: Side,
    castling_rooks: u64,
    en_passant: Option<Coordinate>,
) -> Result<(), PositionError> {
    let refuse = |error| PositionError::of_parts(&CHESS, error);
    place_sets(buffer, turn, sets).map_err(refuse)?;
    grant_rights(buffer, squares_in(castling_rooks)).map_err(refuse)?;
    en_passant.map_or(Ok(()), |passed| place_en_passant(buffer, passed).map_err(refuse))
}

/// Fills an empty `buffer` with a position of shogi, from an engine's pieces and hands.
#[inline]
pub fn shogi_from_parts(
    buffer: &mut PositionBuf,
    pieces: impl Iterator<Item = (Coordinate, Piece)>,
    turn: Side,
    mut held: impl Iterator<Item = (Piece, usize)>,
) -> Result<(), PositionError> {
    let refuse = |error| PositionError::of_parts(&SHOGI, error);
    place::<9>(buffer, turn, pieces).map_err(refuse)?;
    held.try_for_each(|(piece, count)| place_in_hand(buffer, piece, count)).map_err(refuse)
}

/// Checks a declared game's state, which may have been changed. If `partial` is true, `min` is not
/// checked.
pub fn declared(
    game: &'static Game,
    state: &GameState,
    partial: bool,
) -> Result<(), PositionError> {
    check_changed(game, state, partial).map_err(|error| PositionError::of_check(game, error))
}

/// Fills a declared game's empty `state` with `position`, which must be within the game's limits.
pub fn declared_from_position(
    game: &'static Game,
    position: PositionView<'_>,
    state: &mut GameState,
) -> Result<(), PositionError> {
    let refuse = |error| PositionError::of_check(game, error);
    adopt(game, position, state).map_err(refuse)?;
    // If the game's notation is not FEEN, `adopt` has ignored the position's styles.
    check_styles(game, position.styles).map_err(refuse)?;
    check_limits(game, state, /* partial */ false).map_err(refuse)
}

/// Like [`declared_from_position`], for a position of a book, whose limits were checked while
/// compiling.
pub fn declared_from_book(
    game: &'static Game,
    position: PositionView<'_>,
    state: &mut GameState,
) -> Result<(), PositionError> {
    adopt(game, position, state).map_err(|error| PositionError::of_check(game, error))
}

/// Fills a declared game's empty `state` from bitboards, and checks the result.
pub fn declared_from_bitboards(
    game: &'static Game,
    order: &BitOrder,
    sets: impl Iterator<Item = (PieceId, u128)>,
    state: &mut GameState,
) -> Result<(), PositionError> {
    place_bitboards(game, order, sets, state)
        .map_err(|error| PositionError::of_parts(game, error))?;
    declared(game, state, /* partial */ false)
}
