//! The one changeable position, which every game's text is read into and moves are played on.

use super::hand::{self, Item};
use super::header::{HEADER, Header};
use super::{
    BoardView, ExtraFields, GameState, GameView, HandView, PositionView, VariantFields, state_len,
};
use crate::value::{Coordinate, Game, Piece, Side, Styles};

/// A position of one game, in an array that `&mut PositionBuf` hides the size of.
#[derive(Clone, Copy)]
pub struct PositionBuf<B: ?Sized = [u8]> {
    pub(crate) game: &'static Game,
    pub(crate) styles: Styles,
    /// The fields that FEEN lacks.
    pub extras: ExtraFields,
    pub(crate) fields: VariantFields,
    hand_lens: [u16; 2],
    /// The board, and then equal room for each hand.
    bytes: B,
}

/// Room for chess or shogi.
pub type SmallPositionBuf = PositionBuf<[u8; HEADER + 81 + 2 * 7 * size_of::<Item>()]>;

/// The bytes that a `PositionBuf` of a declared game needs.
pub const fn buffer_room(game: &Game) -> usize {
    let (mut spellings, mut kinds) = (0, game.kinds);
    while let [kind, rest @ ..] = kinds {
        (spellings, kinds) = (spellings + kind.spellings.len(), rest);
    }
    // Each may be held in either case, with `'` or without.
    let items = if 4 * spellings < Piece::COUNT { 4 * spellings } else { Piece::COUNT };
    board_room(game) + game.has_hands() as usize * 2 * items * size_of::<Item>()
}

/// Only FEEN can have the second byte a square.
#[inline]
const fn board_room(game: &Game) -> usize {
    game.board.len() + game.dialect.is_none() as usize * BoardView(game.board).square_count()
}

/// Lends `work` an empty setup and state, for a game that is not known while compiling.
pub fn with_room<R>(
    game: &'static Game,
    work: impl FnOnce(&mut PositionBuf, &mut GameState) -> R,
) -> R {
    const USUAL: usize = 768;
    /// Enough for the most squares, ranks and kinds.
    const MOST: usize = 16 * 1024;
    if buffer_room(game) <= USUAL && state_len(game) <= USUAL {
        work(&mut PositionBuf::<[u8; USUAL]>::new(game), &mut GameState::<[u8; USUAL]>::empty(game))
    } else {
        work(&mut PositionBuf::<[u8; MOST]>::new(game), &mut GameState::<[u8; MOST]>::empty(game))
    }
}

impl<const ROOM: usize> PositionBuf<[u8; ROOM]> {
    /// No pieces, and the first player to move.
    #[inline]
    pub const fn new(game: &'static Game) -> Self {
        let (styles, mut bytes) = (game.default_styles(Side::First), [0; ROOM]);
        // FEEN's scanner writes its own header, into zeroed bytes.
        if game.dialect.is_some() {
            Header::read(game.board).write(&mut bytes);
        }
        Self {
            game,
            styles,
            extras: ExtraFields::DEFAULT,
            fields: VariantFields::DEFAULT,
            hand_lens: [0; 2],
            bytes,
        }
    }

    /// A copy of a position of chess or shogi.
    pub fn copy_of(view: GameView<'_>) -> Self {
        let GameView { game, position: PositionView { board, hands, styles }, extras, .. } = view;
        let mut copy = Self { styles, extras, ..Self::new(game) };
        copy.bytes[..board.0.len()].copy_from_slice(board.0);
        for (side, hand) in Side::ALL.into_iter().zip(hands) {
            let start = copy.get().hand_at(side);
            copy.bytes[start..][..hand.0.len()].copy_from_slice(hand.0);
            copy.hand_lens[side as usize] = hand.0.len() as u16;
        }
        copy
    }

    /// The setup with its size hidden.
    #[inline]
    pub fn get(&self) -> &PositionBuf {
        self
    }
}

impl PositionBuf {
    /// The position.
    #[inline]
    pub fn position(&self) -> PositionView<'_> {
        let hands = [self.hand(Side::First), self.hand(Side::Second)];
        PositionView { board: self.board(), hands, styles: self.styles }
    }

    /// The position with its other fields.
    pub fn view(&self) -> GameView<'_> {
        GameView {
            game: self.game,
            position: self.position(),
            extras: self.extras,
            fields: self.fields,
        }
    }

    #[inline]
    pub(crate) fn board(&self) -> BoardView<'_> {
        let len = match self.game.dialect {
            Some(_) => self.game.board.len(),
            None => Header::read(&self.bytes).len(),
        };
        BoardView(&self.bytes[..len])
    }

    #[inline]
    pub(crate) fn hand(&self, side: Side) -> HandView<'_> {
        HandView(&self.bytes[self.hand_at(side)..][..usize::from(self.hand_lens[side as usize])])
    }

    #[inline]
    fn hand_at(&self, side: Side) -> usize {
        let start = board_room(self.game);
        start + side as usize * (self.bytes.len() - start) / 2
    }

    pub(crate) const fn turn(&self) -> Side {
        self.styles.turn()
    }

    pub(crate) const fn set_turn(&mut self, turn: Side) {
        self.styles = self.game.default_styles(turn);
    }

    /// The zeroed bytes for a board of FEEN.
    pub(crate) fn board_bytes(&mut self) -> &mut [u8] {
        &mut self.bytes[..board_room(self.game)]
    }

    /// Outside FEEN, each square's `Piece::byte`, or zero. Whoever adds or removes pieces sets their
    /// number.
    #[inline]
    pub(crate) fn squares(&mut self) -> &mut [u8] {
        &mut self.bytes[HEADER..self.game.board.len()]
    }

    #[inline]
    pub(crate) fn set_piece_count(&mut self, pieces: usize) {
        Header { pieces, ..Header::read(&self.bytes) }.write(&mut self.bytes);
    }

    /// Adds to a hand, or takes from it. The piece is one that the game lets a player hold.
    #[inline]
    pub(crate) fn change_hand(&mut self, side: Side, piece: Piece, by: isize) {
        let (start, len) = (self.hand_at(side), &mut self.hand_lens[side as usize]);
        *len = hand::change(&mut self.bytes[start..], usize::from(*len), piece, by) as u16;
    }

    /// Becomes `state`, with each piece in its first spelling.
    pub fn set(&mut self, state: &GameState) {
        let (game, styles) = (self.game, state.styles());
        (self.styles, self.extras, self.fields) = (styles, state.extras(), state.fields());
        self.board_bytes().fill(0);
        let piece = |index| Some(game.piece_of(state.piece(index)?, styles));
        BoardView(game.board).write_with(&piece, self.board_bytes());
        self.set_hands(state);
    }

    /// Takes only the hands of `state`.
    pub(crate) fn set_hands(&mut self, state: &GameState) {
        let (game, styles) = (self.game, state.styles());
        self.hand_lens = [0; 2];
        for side in Side::ALL {
            for (cell, count) in state.hand(game, side) {
                self.change_hand(side, game.piece_of(cell, styles), count as isize);
            }
        }
    }
}

impl Game {
    /// The coordinate of a square that exists.
    #[inline]
    pub const fn coordinate(&self, index: usize) -> Coordinate {
        BoardView(self.board).coordinate_of(index).expect("CELL names every square of a game")
    }

    /// The index of a square, if the board has it.
    #[inline]
    pub const fn index(&self, square: Coordinate) -> Option<usize> {
        BoardView(self.board).index_of(square)
    }
}
