//! From spellings to a game's kinds.

use super::check;
use crate::error::{Breach, Fault, Misfit, Place, RankName};
use crate::layout::{BoardView, PositionView, State};
use crate::value::limits::HAND_PIECES;
use crate::value::{Cell, Game, Piece, Side, Styles, Tables};

/// Fills the empty `state` with `position`, if the game has that board, those styles and pieces.
pub(crate) fn resolve(
    game: &'static Game,
    position: PositionView<'_>,
    state: &mut State,
) -> Result<(), Breach> {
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
    state: &mut State,
) -> Result<(), Breach> {
    let styles = state.styles();
    let (bytes, table, mut index, mut seen) = (board.bytes(), &game.tables.cells, 0, 0);
    let (cells, squares) = (&mut state.cells_mut(game)[..bytes.len()], bytes.len());
    // Plain indexing: macros run this unoptimised, where every call costs.
    while index < squares {
        cells[index] = table[bytes[index] as usize];
        seen |= cells[index];
        index += 1;
    }
    if seen == Tables::UNKNOWN || board.header().suffixed {
        for (index, piece) in board.pieces() {
            cells[index] = cell_of(game, piece, styles, Place::Square(index))?.0;
        }
    }
    Ok(())
}

fn check_outline(game: &Game, board: BoardView<'_>) -> Result<(), Breach> {
    let expected = BoardView(game.board);
    if board.has_outline_of(expected) {
        return Ok(());
    }
    check::shape(&mut board.ranks(), &mut expected.ranks(), &|index| rank_name(game, index))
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
pub(crate) fn check_styles(game: &'static Game, styles: Styles) -> Result<(), Breach> {
    for side in Side::ALL {
        let style = styles.of(side);
        if !game.styles.bytes().any(|letter| char::from(letter) == style.letter()) {
            return Place::Style(side).breach(Fault::of_misfit(Misfit::Style(style)));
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
    state: &mut State,
) -> Result<(), Breach> {
    let cell = held_cell(game, holder, piece, state.styles())?;
    state.set_held(game, holder, cell, (state.held(game, holder, cell) + count).min(HAND_PIECES));
    Ok(())
}

/// What `piece` is, if `holder` may hold it.
#[inline]
pub(super) fn held_cell(
    game: &'static Game,
    holder: Side,
    piece: Piece,
    styles: Styles,
) -> Result<Cell, Breach> {
    let place = Place::Held(holder, piece);
    let cell = cell_of(game, piece, styles, place)?;
    match game.kinds[cell.kind()].may_be_held(cell.side(), holder) {
        true => Ok(cell),
        false => place.breach(Fault::of_misfit(Misfit::Holder(cell, holder))),
    }
}

#[inline]
fn cell_of(
    game: &'static Game,
    piece: Piece,
    styles: Styles,
    place: Place,
) -> Result<Cell, Breach> {
    game.cell_of(piece, styles).ok_or_else(|| Breach { fault: unknown(game, piece, styles), place })
}

#[cold]
fn unknown(game: &'static Game, piece: Piece, styles: Styles) -> Fault {
    let plain = piece.with_side(Side::First).with_derived(false);
    let mut spelled =
        game.kinds.iter().filter(|kind| kind.spellings.iter().any(|known| known.piece == plain));
    let style = styles.of(if piece.is_derived() { !piece.side() } else { piece.side() }).letter();
    Fault::of_misfit(match spelled.clone().next() {
        Some(_) if spelled.all(|kind| !kind.styles.contains(style)) => {
            Misfit::NotInStyle(piece, style)
        }
        _ => Misfit::Piece(game.spelling(piece)),
    })
}
