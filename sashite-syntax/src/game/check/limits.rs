//! Checks the limits of a game's table: `on`, `max`, `total`, `per_file` and `min`.
//!
//! The fast path of [`Census`] says whether they are sure to hold. If that is in doubt, the
//! `#[cold]` functions here, which are the slow path, look for the piece at fault.

use super::census::{Census, all_piece_ids};
use crate::board::{BoardView, CheckError, Place};
use crate::game::error::{BadPosition, BrokenLimit, Scope, Whereabouts};
use crate::game::kind::PieceId;
use crate::game::state::GameState;
use crate::game::table::Game;
use crate::token::Side;

/// CELL, which names every square of a game, has this many values for each index.
const MOST_FILES: usize = 256;

/// Checks a state whose pieces have been resolved. If `partial` is true, `min` is skipped.
///
/// If several limits are broken, the error is for `on`, else `max`, `total`, `per_file` or `min`,
/// in that order.
pub(crate) fn check_limits(
    game: &'static Game,
    state: &GameState,
    partial: bool,
) -> Result<(), CheckError<BadPosition>> {
    let ids = state.piece_ids(game);
    let mut census = Census::new(game);

    let zones_hold = census.count_board(ids);
    if !zones_hold {
        check_zones(game, ids)?;
    }

    // `per_file` and `min` concern the board alone, so they are checked before the hands are
    // counted. Their result waits, because a broken `total` is reported first.
    let mut files_and_min = Ok(());
    let board_surely_fits = census.credit_board(ids);
    if !board_surely_fits {
        if census.kind_over_max().is_some() {
            return refuse_first_excess(game, state, Scope::Player);
        }
        files_and_min = check_files_and_min(game, state, &census, partial);
    }

    state.each_held(game, |piece, count| census.add(piece, count));
    if census.kind_over_total().is_some() {
        return refuse_first_excess(game, state, Scope::Game);
    }
    files_and_min
}

/// Each piece among a board's `ids`, with the index of its square.
pub(crate) fn pieces_on_board(ids: &[u8]) -> impl Iterator<Item = (usize, PieceId)> {
    let occupied = ids.iter().enumerate().filter(|(_, id)| **id != 0);
    occupied.map(|(index, &id)| (index, PieceId(id)))
}

/// Refuses the first piece that stands where its `on` does not allow.
#[cold]
fn check_zones(game: &'static Game, ids: &[u8]) -> Result<(), CheckError<BadPosition>> {
    for (index, piece) in pieces_on_board(ids) {
        if !game.allows(piece, index) {
            let broken = BrokenLimit::OutsideZone(piece, game.coordinate(index));
            return Place::Square(index).refuse(BadPosition::Limit(game, broken));
        }
    }
    Ok(())
}

/// Checks `per_file` for every piece, and then refuses the first piece that is below its `min`.
/// A `min` binds only a player whose style has the kind.
#[cold]
fn check_files_and_min(
    game: &'static Game,
    state: &GameState,
    census: &Census,
    partial: bool,
) -> Result<(), CheckError<BadPosition>> {
    let mut too_few = None;
    for piece in all_piece_ids(game) {
        let kind = &game.kinds[piece.kind()];
        let limits = &kind.limits[piece.side() as usize];
        if let Some(limit) = limits.per_file {
            check_files(game, state.piece_ids(game), piece, limit)?;
        }
        let found = census.count_of(piece);
        let lacks_pieces = found < limits.min && kind.is_in_style_of(piece.side(), state.styles());
        if lacks_pieces && !partial && too_few.is_none() {
            too_few = Some(BrokenLimit::TooFew { piece, found: found as u16 });
        }
    }
    match too_few {
        Some(broken) => Place::Board.refuse(BadPosition::Limit(game, broken)),
        None => Ok(()),
    }
}

/// Refuses the first `piece` that takes the number on its file over `limit`.
fn check_files(
    game: &'static Game,
    ids: &[u8],
    piece: PieceId,
    limit: u32,
) -> Result<(), CheckError<BadPosition>> {
    let board = BoardView(game.board);
    let mut file_counts = [0_u16; MOST_FILES];
    let mut highest_count = 0;
    for rank in 0..board.rank_count() {
        // This loop has no branch, so that the optimiser can count several files at once.
        for (count, &id) in file_counts.iter_mut().zip(&ids[board.rank(rank)]) {
            *count += u16::from(id == piece.0);
            highest_count = highest_count.max(*count);
        }
        if u32::from(highest_count) > limit {
            let file = file_counts.iter().position(|&count| count == highest_count).unwrap_or(0);
            let index = board.rank(rank).start + file;
            let location = Whereabouts::Square(game.coordinate(index));
            let counted_as = piece.kind() as u8;
            let broken = BrokenLimit::TooMany { piece, location, counted_as, scope: Scope::File };
            return Place::Square(index).refuse(BadPosition::Limit(game, broken));
        }
    }
    Ok(())
}

/// Counts again, one piece at a time in the order of the text, and refuses the first that breaks
/// the limit of `scope`, which is `max` or `total`.
#[cold]
fn refuse_first_excess(
    game: &'static Game,
    state: &GameState,
    scope: Scope,
) -> Result<(), CheckError<BadPosition>> {
    let mut census = Census::new(game);
    let mut add_and_check = |piece: PieceId, count: usize, location: Whereabouts, place: Place| {
        census.add(piece, count as u32);
        let kind_over_limit =
            if scope == Scope::Game { census.kind_over_total() } else { census.kind_over_max() };
        let Some(kind) = kind_over_limit else { return Ok(()) };
        let broken = BrokenLimit::TooMany { piece, location, counted_as: kind as u8, scope };
        place.refuse(BadPosition::Limit(game, broken))
    };

    // Pieces that may or may not be promoted are counted in a second round. Otherwise a second
    // queen would use up a pawn's place, and the eighth of eight pawns would be called a ninth.
    for second_round in [false, true] {
        for (index, piece) in pieces_on_board(state.piece_ids(game)) {
            if only_surplus_is_promoted(game, piece) == second_round {
                let location = Whereabouts::Square(game.coordinate(index));
                add_and_check(piece, 1, location, Place::Square(index))?;
            }
        }
    }
    for holder in Side::ALL {
        for (piece, count) in state.hand(game, holder) {
            let place = Place::Held(holder, game.piece_of(piece, state.styles()));
            add_and_check(piece, count, Whereabouts::Hand(holder), place)?;
        }
    }
    Ok(())
}

/// Whether `piece` counts as another kind only beyond its own `max`, as a chess queen does.
fn only_surplus_is_promoted(game: &Game, piece: PieceId) -> bool {
    let kind = &game.kinds[piece.kind()];
    kind.from.is_some() && kind.limits[piece.side() as usize].max.is_some()
}
