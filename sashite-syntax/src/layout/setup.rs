//! The one changeable position, which FEN and SFEN are read into.

use super::hand::{self, Item};
use super::header::{HEADER, Header};
use super::{BoardView, Extras, HandView, PositionView, Styles};
use crate::value::{Coordinate, Game, Piece, Side};

/// A position of one game, in an array that `&mut Setup` hides the size of.
#[derive(Clone, Copy, Debug)]
pub struct Setup<B: ?Sized = [u8]> {
    pub(crate) game: &'static Game,
    pub(crate) styles: Styles,
    /// The fields that FEEN lacks.
    pub extras: Extras,
    hand_lens: [usize; 2],
    /// The board, and then equal room for each hand.
    bytes: B,
}

/// Room for chess or shogi.
pub type SmallSetup = Setup<[u8; HEADER + 81 + 2 * 7 * size_of::<Item>()]>;

impl<const ROOM: usize> Setup<[u8; ROOM]> {
    /// The game's empty board, with the first player to move.
    #[inline]
    pub fn new(game: &'static Game) -> Self {
        let (styles, extras) = (Styles::same(game.style, Side::First), Extras::DEFAULT);
        let mut bytes = [0; ROOM];
        bytes[..HEADER].copy_from_slice(&game.board[..HEADER]);
        Self { game, styles, extras, hand_lens: [0; 2], bytes }
    }
}

impl Setup {
    /// The position.
    #[inline]
    pub fn view(&self) -> PositionView<'_> {
        let hand =
            |side| HandView(&self.bytes[self.hand_at(side)..][..self.hand_lens[side as usize]]);
        PositionView {
            board: self.board(),
            hands: [hand(Side::First), hand(Side::Second)],
            styles: self.styles,
        }
    }

    #[inline]
    pub(crate) fn board(&self) -> BoardView<'_> {
        BoardView(&self.bytes[..self.game.board.len()])
    }

    #[inline]
    fn hand_at(&self, side: Side) -> usize {
        let start = self.game.board.len();
        start + side as usize * (self.bytes.len() - start) / 2
    }

    pub(crate) const fn turn(&self) -> Side {
        self.styles.turn()
    }

    pub(crate) fn set_turn(&mut self, turn: Side) {
        self.styles = Styles::same(self.game.style, turn);
    }

    /// Each square's `Piece::byte`, or zero. Whoever adds or removes pieces sets their number.
    #[inline]
    pub(crate) fn squares(&mut self) -> &mut [u8] {
        &mut self.bytes[HEADER..self.game.board.len()]
    }

    #[inline]
    pub(crate) fn set_piece_count(&mut self, pieces: usize) {
        Header { pieces, ..Header::read(&self.bytes) }.write(&mut self.bytes);
    }

    pub(crate) fn coordinate(&self, index: usize) -> Coordinate {
        self.board().coordinate_of(index).expect("CELL names every square of a game")
    }

    /// Adds to a hand, or takes from it. The piece is one that the game lets a player hold.
    #[inline]
    pub(crate) fn change_hand(&mut self, side: Side, piece: Piece, by: isize) {
        let (start, len) = (self.hand_at(side), &mut self.hand_lens[side as usize]);
        *len = hand::change(&mut self.bytes[start..], *len, piece, by);
    }
}
