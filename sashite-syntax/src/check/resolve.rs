//! From spellings to a game's kinds.

use super::feen_options::check_shape;
use crate::error::{CheckError, NotInGame, Place, RankName, Reason};
use crate::layout::{BoardView, GameState, PositionView};
use crate::value::limits::HAND_PIECES;
use crate::value::{Game, LookupTables, Piece, PieceId, Side, Styles};

/// Fills the empty `state` with `position`, if the game has that board, those styles and pieces.
pub(crate) fn resolve(
    game: &'static Game,
    position: PositionView<'_>,
    state: &mut GameState,
) -> Result<(), CheckError> {
    let PositionView { board, hands, mut styles } = position;
    check_outline(game, board)?;
    if game.dialect.is_some() {
        styles = game.default_styles(styles.turn());
    }
    check_styles(game, styles)?;
    state.set_styles(styles);
    resolve_board(game, board, state)?;
    for side in Side::ALL {
        for (piece, count) in hands[side as usize].iter() {
            hold(game, side, piece, count, state)?;
        }
    }
    Ok(())
}

/// Fills the squares of a `state` that has its styles, from a board with the game's outline.
#[inline]
pub(crate) fn resolve_board(
    game: &'static Game,
    board: BoardView<'_>,
    state: &mut GameState,
) -> Result<(), CheckError> {
    let styles = state.styles();
    let (bytes, table, mut index, mut seen) = (board.bytes(), &game.tables.cells, 0, 0);
    let (cells, squares) = (&mut state.piece_ids_mut(game)[..bytes.len()], bytes.len());
    // Plain indexing: macros run this unoptimised, where every call costs.
    while index < squares {
        cells[index] = table[bytes[index] as usize];
        seen |= cells[index];
        index += 1;
    }
    if seen == LookupTables::UNKNOWN || board.header().suffixed {
        for (index, piece) in board.pieces() {
            cells[index] = id_of(game, piece, styles, Place::Square(index))?.0;
        }
    }
    Ok(())
}

fn check_outline(game: &Game, board: BoardView<'_>) -> Result<(), CheckError> {
    let expected = BoardView(game.board);
    if board.has_outline_of(expected) {
        return Ok(());
    }
    check_shape(&mut board.ranks(), &mut expected.ranks(), &|index| rank_name(game, index))
}

/// A rank, as the game's players count them.
pub(crate) fn rank_name(game: &Game, index: usize) -> RankName {
    let board = BoardView(game.board);
    match board.dimension() {
        2 if game.uses_usi() => RankName::Usi(index as u8),
        2 => RankName::Cell((board.rank_count() - index) as u16),
        _ => RankName::written(index),
    }
}

#[inline]
pub(crate) fn check_styles(game: &'static Game, styles: Styles) -> Result<(), CheckError> {
    for side in Side::ALL {
        let style = styles.of(side);
        if !game.styles.bytes().any(|letter| char::from(letter) == style.letter()) {
            return Place::Style(side).refuse(Reason::NotInGame(game, NotInGame::Style(style)));
        }
    }
    Ok(())
}

/// Adds pieces to a `state` that has its styles, if `holder` may hold them.
#[inline]
pub(crate) fn hold(
    game: &'static Game,
    holder: Side,
    piece: Piece,
    count: usize,
    state: &mut GameState,
) -> Result<(), CheckError> {
    let cell = held_id(game, holder, piece, state.styles())?;
    state.set_held(game, holder, cell, (state.held(game, holder, cell) + count).min(HAND_PIECES));
    Ok(())
}

/// What `piece` is, if `holder` may hold it.
#[inline]
pub(crate) fn held_id(
    game: &'static Game,
    holder: Side,
    piece: Piece,
    styles: Styles,
) -> Result<PieceId, CheckError> {
    let place = Place::Held(holder, piece);
    let cell = id_of(game, piece, styles, place)?;
    match game.kinds[cell.kind()].may_be_held(cell.side(), holder) {
        true => Ok(cell),
        false => place.refuse(Reason::NotInGame(game, NotInGame::Holder(cell, holder))),
    }
}

#[inline]
fn id_of(
    game: &'static Game,
    piece: Piece,
    styles: Styles,
    place: Place,
) -> Result<PieceId, CheckError> {
    game.id_of(piece, styles)
        .ok_or_else(|| CheckError { reason: unknown(game, piece, styles), place })
}

#[cold]
fn unknown(game: &'static Game, piece: Piece, styles: Styles) -> Reason {
    let plain = piece.with_side(Side::First).with_derived(false);
    let mut spelled =
        game.kinds.iter().filter(|kind| kind.spellings.iter().any(|known| known.piece == plain));
    let style = styles.of(if piece.is_derived() { !piece.side() } else { piece.side() }).letter();
    Reason::NotInGame(
        game,
        match spelled.clone().next() {
            Some(_) if spelled.all(|kind| !kind.styles.contains(style)) => {
                NotInGame::NotInStyle(piece, style)
            }
            _ => NotInGame::Piece(game.spelling(piece)),
        },
    )
}
