//! The limits of a game's table: `on`, `max`, `total`, `per_file` and `min`.
//!
//! One quick pass says whether they hold. Only if not is the piece at fault looked for.

use super::census::Census;
use super::resolve::check_styles;
use crate::error::{BrokenLimit, CheckError, Location, NotInGame, Place, Reason, Scope};
use crate::layout::{BoardView, GameState};
use crate::value::limits::HAND_PIECES;
use crate::value::{Game, Letters, PieceId, Side};

/// Checks a state whose pieces have been resolved. `partial` skips `min`.
pub(crate) fn check_limits(
    game: &'static Game,
    state: &GameState,
    partial: bool,
) -> Result<(), CheckError> {
    let (cells, mut census) = (state.piece_ids(game), Census::new(game));
    if !census.count_board(cells)
        && let Some((index, cell)) = pieces(cells).find(|&(index, cell)| !game.allows(cell, index))
    {
        let broken = BrokenLimit::OutsideZone(cell, game.coordinate(index));
        return Place::Square(index).refuse(Reason::Limit(game, broken));
    }
    let mut on_board = Ok(());
    if !census.credit_board(cells) {
        if census.over_max().is_some() {
            return first_too_many(game, state, Scope::Player);
        }
        on_board = check_files_and_min(game, cells, &census, partial);
    }
    state.each_held(game, |cell, count| census.add(cell, count));
    if census.over_total().is_some() {
        return first_too_many(game, state, Scope::Game);
    }
    on_board
}

#[cold]
fn check_files_and_min(
    game: &'static Game,
    cells: &[u8],
    census: &Census,
    partial: bool,
) -> Result<(), CheckError> {
    let mut too_few = None;
    for piece in (1..=2 * game.kinds.len() as u8).map(PieceId) {
        let (limits, found) =
            (&game.kinds[piece.kind()].limits[piece.side() as usize], census.of(piece));
        if let Some(limit) = limits.per_file {
            check_files(game, cells, piece, limit)?;
        }
        if found < limits.min && !partial {
            too_few.get_or_insert(BrokenLimit::TooFew { piece, found: found as u16 });
        }
    }
    too_few.map_or(Ok(()), |broken| Place::Board.refuse(Reason::Limit(game, broken)))
}

/// Checks a state that its user has changed, and so may hold anything.
pub(crate) fn check_changed(
    game: &'static Game,
    state: &GameState,
    partial: bool,
) -> Result<(), CheckError> {
    let styles = state.styles();
    check_styles(game, styles)?;
    let stray = |cell: PieceId| {
        game.kinds[cell.kind()].styles != Letters::ALL
            && game.id_of(game.piece_of(cell, styles), styles) != Some(cell)
    };
    if let Some((index, cell)) = pieces(state.piece_ids(game)).find(|&(_, cell)| stray(cell)) {
        let broken = BrokenLimit::NoStyle(cell, Location::Square(game.coordinate(index)));
        return Place::Square(index).refuse(Reason::Limit(game, broken));
    }
    for holder in Side::ALL {
        for (piece, _) in state.hand(game, holder) {
            if !game.kinds[piece.kind()].may_be_held(piece.side(), holder) {
                return Place::Hand(holder)
                    .refuse(Reason::NotInGame(game, NotInGame::Holder(piece, holder)));
            } else if stray(piece) {
                return Place::Hand(holder).refuse(Reason::Limit(
                    game,
                    BrokenLimit::NoStyle(piece, Location::Hand(holder)),
                ));
            }
        }
        if state.hand(game, holder).map(|(_, count)| count).sum::<usize>() > HAND_PIECES {
            return Place::Hand(holder).refuse(Reason::HandTooLarge);
        }
    }
    check_limits(game, state, partial)
}

fn pieces(cells: &[u8]) -> impl Iterator<Item = (usize, PieceId)> {
    cells
        .iter()
        .enumerate()
        .filter(|(_, cell)| **cell != 0)
        .map(|(index, &cell)| (index, PieceId(cell)))
}

/// Counts again in the order of the text, up to the piece that is one too many.
#[cold]
fn first_too_many(game: &'static Game, state: &GameState, scope: Scope) -> Result<(), CheckError> {
    let mut census = Census::new(game);
    let mut count = |piece: PieceId, more: usize, location: Location, place: Place| {
        census.add(piece, more as u32);
        let over = if scope == Scope::Game { census.over_total() } else { census.over_max() };
        let Some(kind) = over else { return Ok(()) };
        place.refuse(Reason::Limit(
            game,
            BrokenLimit::TooMany { piece, location, counted_as: kind as u8, scope },
        ))
    };
    // Queens and their like go last, or the eighth of eight pawns would be called a ninth.
    let late = |piece: PieceId| {
        let kind = &game.kinds[piece.kind()];
        kind.from.is_some() && kind.limits[piece.side() as usize].max.is_some()
    };
    let round = |last| pieces(state.piece_ids(game)).filter(move |&(_, piece)| late(piece) == last);
    for (index, piece) in round(false).chain(round(true)) {
        count(piece, 1, Location::Square(game.coordinate(index)), Place::Square(index))?;
    }
    for holder in Side::ALL {
        for (piece, held) in state.hand(game, holder) {
            count(
                piece,
                held,
                Location::Hand(holder),
                Place::Held(holder, game.piece_of(piece, state.styles())),
            )?;
        }
    }
    Ok(())
}

fn check_files(
    game: &'static Game,
    cells: &[u8],
    piece: PieceId,
    limit: u32,
) -> Result<(), CheckError> {
    let (mut files, board) = ([0_u16; 256], BoardView(game.board));
    let mut most = 0;
    for rank in 0..board.rank_count() {
        for (on_file, &cell) in files.iter_mut().zip(&cells[board.rank(rank)]) {
            *on_file += u16::from(cell == piece.0);
            most = most.max(*on_file);
        }
        if u32::from(most) > limit {
            let file = files.iter().position(|&on_file| on_file == most).unwrap_or(0);
            let index = board.rank(rank).start + file;
            let (location, counted_as) =
                (Location::Square(game.coordinate(index)), piece.kind() as u8);
            let broken = BrokenLimit::TooMany { piece, location, counted_as, scope: Scope::File };
            return Place::Square(index).refuse(Reason::Limit(game, broken));
        }
    }
    Ok(())
}
