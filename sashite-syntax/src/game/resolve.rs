//! Resolves a position's pieces, as they are spelled, to the `PieceId`s of a game.

use super::error::{BadPosition, NotInGame};
use super::kind::PieceId;
use super::state::GameState;
use super::table::{Game, LookupTables};
use crate::board::{
    BoardView, CheckError, Place, PositionView, Rank, RankName, Styles, check_shape,
};
use crate::text::limits::HAND_PIECES;
use crate::token::{Piece, Side};

/// Fills the empty `state` with `position`, if the game has that board, those styles and pieces.
pub(crate) fn resolve(
    game: &'static Game,
    position: PositionView<'_>,
    state: &mut GameState,
) -> Result<(), CheckError<BadPosition>> {
    let PositionView { board, hands, mut styles } = position;
    if !board.has_outline_of(BoardView(game.board)) {
        check_ranks(game, &mut board.ranks())?;
    }
    if !game.notation.is_feen() {
        // Only FEEN writes styles. In any other notation, both sides have the game's first style.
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
) -> Result<(), CheckError<BadPosition>> {
    let styles = state.styles();
    let bytes = board.bytes();
    let square_count = bytes.len();
    let id_by_byte = &game.tables.id_by_byte;
    let ids = &mut state.piece_ids_mut(game)[..square_count];

    // The first pass is one table lookup a square, with no branch. It indexes plainly because
    // macros run it unoptimised, where each step of an iterator is a function call.
    let mut all_id_bits = 0;
    let mut index = 0;
    while index < square_count {
        ids[index] = id_by_byte[bytes[index] as usize];
        all_id_bits |= ids[index];
        index += 1;
    }

    // `UNKNOWN` has every bit set, so it shows in `all_id_bits` if a lookup failed. The table also
    // knows nothing of `^` and `'`. In either case, each piece is resolved again in full.
    if all_id_bits == LookupTables::UNKNOWN || board.header().suffixed {
        for (index, piece) in board.pieces() {
            let PieceId(id) = resolve_piece(game, piece, styles, Place::Square(index))?;
            ids[index] = id;
        }
    }
    Ok(())
}

/// Refuses the first of the `found` ranks and separators that is not as on the game's board.
pub(crate) fn check_ranks(
    game: &Game,
    found: &mut dyn Iterator<Item = Rank>,
) -> Result<(), CheckError<BadPosition>> {
    let mut expected = BoardView(game.board).ranks();
    check_shape(found, &mut expected, &|index| rank_name(game, index)).map_err(CheckError::widen)
}

/// What the game's players call the rank at `index` in the order written.
pub fn rank_name(game: &Game, index: usize) -> RankName {
    let board = BoardView(game.board);
    match board.dimension() {
        2 if game.uses_usi() => RankName::Usi(index as u8),
        2 if game.naming.counts_from_top() => RankName::Cell(index as u16 + 1),
        2 => {
            let ranks_below = (board.rank_count() - 1 - index) as u16;
            RankName::Cell(game.naming.first_rank() + ranks_below)
        }
        _ => RankName::written(index),
    }
}

/// Checks that the game has the style of each side.
#[inline]
pub(crate) fn check_styles(
    game: &'static Game,
    styles: Styles,
) -> Result<(), CheckError<BadPosition>> {
    for side in Side::ALL {
        let style = styles.of(side);
        if !game.styles.bytes().any(|letter| char::from(letter) == style.letter()) {
            return Place::Style(side)
                .refuse(BadPosition::NotInGame(game, NotInGame::Style(style)));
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
) -> Result<(), CheckError<BadPosition>> {
    let id = held_id(game, holder, piece, state.styles())?;
    let new_count = state.held(game, holder, id) + count;
    state.set_held(game, holder, id, new_count.min(HAND_PIECES));
    Ok(())
}

/// The id of `piece`, if the game has it and `holder` may hold it.
#[inline]
pub(crate) fn held_id(
    game: &'static Game,
    holder: Side,
    piece: Piece,
    styles: Styles,
) -> Result<PieceId, CheckError<BadPosition>> {
    let place = Place::Held(holder, piece);
    let id = resolve_piece(game, piece, styles, place)?;
    if !game.kinds[id.kind()].may_be_held(id.side(), holder) {
        return place.refuse(BadPosition::NotInGame(game, NotInGame::Holder(id, holder)));
    }
    Ok(id)
}

/// The id of `piece`, or an error at `place` if the game has no such piece.
#[inline]
fn resolve_piece(
    game: &'static Game,
    piece: Piece,
    styles: Styles,
    place: Place,
) -> Result<PieceId, CheckError<BadPosition>> {
    match game.id_of(piece, styles) {
        Some(id) => Ok(id),
        None => place.refuse(BadPosition::NotInGame(game, why_unknown(game, piece, styles))),
    }
}

/// Tells a piece that exists only in other styles from one that the game does not have at all.
#[cold]
fn why_unknown(game: &'static Game, piece: Piece, styles: Styles) -> NotInGame {
    // A piece that is marked with `'` has the style of the other side.
    let style_owner = if piece.is_derived() { !piece.side() } else { piece.side() };
    let style = styles.of(style_owner).letter();

    let as_declared = piece.with_side(Side::First).with_derived(false);
    let mut in_any_style = false;
    let mut in_this_style = false;
    for kind in game.kinds {
        if kind.spellings.iter().any(|spelling| spelling.piece == as_declared) {
            in_any_style = true;
            in_this_style |= kind.styles.contains(style);
        }
    }
    if in_any_style && !in_this_style {
        NotInGame::NotInStyle(piece, style)
    } else {
        NotInGame::Piece(game.spelling(piece))
    }
}
