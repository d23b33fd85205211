//! A position that has no text: one from FEEN or from bitboards, or one that its user has changed.
//!
//! A changed state may hold anything, so the checks that `resolve` makes while it reads a position
//! are needed for it, as well as the limits. The `with` methods check nothing, so they can also build
//! a position that is written exactly as another one is. `Debug` lists the difference.

use core::fmt::Display;

use crate::board::{BadBoard, CheckError, Place, PositionView, Styles};
use crate::game::{
    BadParts, BadPosition, BrokenLimit, Game, GameState, NotInGame, PieceId, Whereabouts,
    check_limits, check_styles, pieces_on_board, resolve,
};
use crate::text::display_with;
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
fn hides_kind(game: &Game, piece: PieceId, styles: Styles) -> bool {
    game.id_of(game.piece_of(piece, styles), styles) != Some(piece)
}

/// Which bit each square of a flat board has. Bit 0 is the bottom left square, and the bits run
/// along each rank in turn. Squares are indexed from the top, so each way needs a table.
pub struct BitOrder {
    /// The bit of each square, by its index.
    pub bits: &'static [u8],
    /// The index of each square, by its bit.
    pub indices: &'static [u8],
}

impl BitOrder {
    /// The squares that hold `wanted`.
    #[inline]
    pub const fn bitboard(&self, state: &GameState, wanted: PieceId) -> u128 {
        let mut set = 0;
        let mut index = 0;
        while index < self.bits.len() {
            if matches!(state.piece(index), Some(found) if found.0 == wanted.0) {
                set |= 1 << self.bits[index];
            }
            index += 1;
        }
        set
    }

    /// The squares that hold a piece of `side`. Only the first `kind_count` kinds are pieces, since
    /// a wall comes after them.
    #[inline]
    pub const fn side_bitboard(&self, state: &GameState, side: Side, kind_count: usize) -> u128 {
        let mut set = 0;
        let mut index = 0;
        while index < self.bits.len() {
            if let Some(found) = state.piece(index)
                && found.side() as u8 == side as u8
                && found.kind() < kind_count
            {
                set |= 1 << self.bits[index];
            }
            index += 1;
        }
        set
    }
}

/// Puts each piece of `sets` on the squares of its bitboard in the empty `state`.
pub(crate) fn place_bitboards(
    game: &'static Game,
    order: &BitOrder,
    sets: impl Iterator<Item = (PieceId, u128)>,
    state: &mut GameState,
) -> Result<(), BadParts<BadPosition>> {
    let refuse =
        |problem, square| Err(BadParts { reason: BadPosition::NotInGame(game, problem), square });
    for (piece, mut set) in sets {
        while set != 0 {
            let bit = set.trailing_zeros() as u8;
            let Some(&index) = order.indices.get(usize::from(bit)) else {
                return refuse(NotInGame::Bit(bit), None);
            };
            let index = usize::from(index);
            if state.piece(index).is_some() {
                let square = game.coordinate(index);
                return refuse(NotInGame::SquareTwice(square), Some(square));
            }
            state.set_piece(index, Some(piece));
            // This clears the lowest bit that is set.
            set &= set - 1;
        }
    }
    Ok(())
}
