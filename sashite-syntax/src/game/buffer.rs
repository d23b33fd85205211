//! A position in the notation's own bytes, on the stack. Text is read into it, and moves are played
//! on it.

use super::fields::{CommonFields, DeclaredFields, GameView};
use super::state::{GameState, state_len};
use super::table::Game;
use crate::board::{
    BoardView, HAND_ITEM_LEN, HEADER_LEN, HandView, Header, PositionView, Styles, change_count,
};
use crate::token::{Piece, Side};

/// A position of one game, in the same bytes that [`PositionView`] reads, with room to change.
///
/// Text is read into it and moves are played on it, without allocating. [`GameState`] is the form
/// in which a declared game keeps a position, by kinds of piece.
///
/// `B` is a byte array with room for the game. A reference coerces to the unsized `&PositionBuf`,
/// so the methods are compiled once for all games.
#[derive(Clone, Copy)]
pub struct PositionBuf<B: ?Sized = [u8]> {
    pub(crate) game: &'static Game,
    pub(crate) styles: Styles,
    /// The fields that FEEN lacks.
    pub common: CommonFields,
    pub(crate) fields: DeclaredFields,
    /// The bytes that each side's hand takes.
    hand_lens: [u16; 2],
    /// The board, and then equal room for each hand.
    bytes: B,
}

/// The squares of shogi, which has more than chess.
const SHOGI_SQUARES: usize = 81;
/// The kinds of piece that a shogi player can hold.
const SHOGI_HAND_KINDS: usize = 7;

/// A [`PositionBuf`] with room for chess or shogi.
pub type SmallPositionBuf =
    PositionBuf<[u8; HEADER_LEN + SHOGI_SQUARES + 2 * SHOGI_HAND_KINDS * HAND_ITEM_LEN]>;

/// The bytes that a `PositionBuf` of a declared game needs.
pub const fn buffer_room(game: &Game) -> usize {
    /// A spelling may be held in either case, and with or without `'`.
    const FORMS_OF_A_SPELLING: usize = 4;

    if !game.has_hands() {
        return board_room(game);
    }
    let mut spellings = 0;
    let mut kinds = game.kinds;
    while let [kind, rest @ ..] = kinds {
        spellings += kind.spellings.len();
        kinds = rest;
    }
    let forms = FORMS_OF_A_SPELLING * spellings;
    let items_per_hand = if forms < Piece::COUNT { forms } else { Piece::COUNT };
    board_room(game) + 2 * items_per_hand * HAND_ITEM_LEN
}

/// The bytes that are set aside for the board. A game may be written in FEEN,
/// the only notation with `^` and `'`, so only such a game needs room for a suffix plane.
#[inline]
const fn board_room(game: &Game) -> usize {
    let suffix_plane =
        if game.notation.is_feen() { BoardView(game.board).square_count() } else { 0 };
    game.board.len() + suffix_plane
}

impl<const ROOM: usize> PositionBuf<[u8; ROOM]> {
    /// A position with no pieces, and the first player to move.
    #[inline]
    pub const fn new(game: &'static Game) -> Self {
        let styles = game.default_styles(Side::First);
        let mut bytes = [0; ROOM];
        // The reader of FEN fills in only the squares, so it needs the header in place. The reader
        // of FEEN writes its own header, and needs zeroed bytes.
        if !game.notation.is_feen() {
            Header::read(game.board).write(&mut bytes);
        }
        Self {
            game,
            styles,
            common: CommonFields::DEFAULT,
            fields: DeclaredFields::DEFAULT,
            hand_lens: [0; 2],
            bytes,
        }
    }

    /// A copy of a position of chess or shogi.
    pub fn copy_of(view: GameView<'_>) -> Self {
        let mut copy = Self::new(view.game);
        PositionBuf::fill(&mut copy, view);
        copy
    }

    /// Coerces to the unsized type, which has the methods.
    #[inline]
    pub fn get(&self) -> &PositionBuf {
        self
    }
}

impl PositionBuf {
    /// Copies a position of chess or shogi into this empty buffer.
    #[inline]
    pub fn fill(&mut self, view: GameView<'_>) {
        let GameView { position: PositionView { board, hands, styles }, common, .. } = view;
        self.styles = styles;
        self.common = common;
        self.bytes[..board.0.len()].copy_from_slice(board.0);
        for (side, hand) in Side::ALL.into_iter().zip(hands).filter(|(_, hand)| !hand.0.is_empty())
        {
            let start = self.hand_at(side);
            self.bytes[start..][..hand.0.len()].copy_from_slice(hand.0);
            self.hand_lens[side as usize] = hand.0.len() as u16;
        }
    }

    /// Borrows the board, the hands and the styles.
    #[inline]
    pub fn position(&self) -> PositionView<'_> {
        let hands = [self.hand(Side::First), self.hand(Side::Second)];
        PositionView { board: self.board(), hands, styles: self.styles }
    }

    /// Borrows the position, together with its game and its other fields.
    pub fn view(&self) -> GameView<'_> {
        GameView {
            game: self.game,
            position: self.position(),
            common: self.common,
            fields: self.fields,
        }
    }

    #[inline]
    pub(crate) fn board(&self) -> BoardView<'_> {
        // In FEEN, the length depends on whether the board has a suffix plane.
        let len = if self.game.notation.is_feen() {
            Header::read(&self.bytes).len()
        } else {
            self.game.board.len()
        };
        BoardView(&self.bytes[..len])
    }

    #[inline]
    pub(crate) fn hand(&self, side: Side) -> HandView<'_> {
        let start = self.hand_at(side);
        let len = usize::from(self.hand_lens[side as usize]);
        HandView(&self.bytes[start..][..len])
    }

    /// The offset of a side's hand. Each hand has half of the bytes that follow the board.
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

    /// All the room for the board, into which FEEN is scanned. It is zeroed in a new buffer.
    pub(crate) fn board_bytes(&mut self) -> &mut [u8] {
        &mut self.bytes[..board_room(self.game)]
    }

    /// Each square's `Piece::byte`, or zero, for a game that is written in FEN or SFEN. A caller
    /// that adds or removes pieces must then call [`set_piece_count`](Self::set_piece_count).
    #[inline]
    pub(crate) fn squares(&mut self) -> &mut [u8] {
        &mut self.bytes[HEADER_LEN..self.game.board.len()]
    }

    /// The first `N` squares, as an array, which spares a caller the checks of its length.
    #[inline]
    pub(crate) const fn first_squares<const N: usize>(&self) -> &[u8; N] {
        self.bytes.split_at(HEADER_LEN).1.first_chunk().expect("the game has so many squares")
    }

    /// Like [`squares`](Self::squares), as the array of [`first_squares`](Self::first_squares).
    #[inline]
    pub(crate) const fn first_squares_mut<const N: usize>(&mut self) -> &mut [u8; N] {
        let squares = self.bytes.split_at_mut(HEADER_LEN).1;
        squares.first_chunk_mut().expect("the game has so many squares")
    }

    /// Counts one piece fewer on the board.
    #[inline]
    pub(crate) fn count_capture(&mut self) {
        self.set_piece_count(Header::read(&self.bytes).pieces - 1);
    }

    #[inline]
    pub(crate) fn set_piece_count(&mut self, pieces: usize) {
        let header = Header { pieces, ..Header::read(&self.bytes) };
        header.write(&mut self.bytes);
    }

    /// Adds `by` of `piece` to a hand, or takes them from it if `by` is negative. The piece must be
    /// one that the game lets a player hold, since there is room for no others.
    pub(crate) fn change_hand(&mut self, side: Side, piece: Piece, by: isize) {
        let start = self.hand_at(side);
        let len = &mut self.hand_lens[side as usize];
        *len = change_count(&mut self.bytes[start..], usize::from(*len), piece, by) as u16;
    }

    /// Replaces the position with `state`, writing each piece in the first spelling of its kind.
    pub fn set(&mut self, state: &GameState) {
        let game = self.game;
        let styles = state.styles();
        self.styles = styles;
        self.common = state.common();
        self.fields = state.fields();
        self.board_bytes().fill(0);
        let piece_at = |index| Some(game.piece_of(state.piece(index)?, styles));
        BoardView(game.board).write_with(&piece_at, self.board_bytes());
        self.set_hands(state);
    }

    /// Replaces the hands with those of `state`, and leaves the rest as it is.
    pub(crate) fn set_hands(&mut self, state: &GameState) {
        let game = self.game;
        let styles = state.styles();
        self.hand_lens = [0; 2];
        for side in Side::ALL {
            for (id, count) in state.hand(game, side) {
                self.change_hand(side, game.piece_of(id, styles), count as isize);
            }
        }
    }
}

/// Enough bytes for most games. Using this size where it suffices saves zeroing [`MOST_ROOM`].
const USUAL_ROOM: usize = 768;
/// Enough bytes for a game with the most squares, ranks and kinds that the limits allow.
const MOST_ROOM: usize = 16 * 1024;

/// Calls `work` with an empty [`PositionBuf`] and an empty [`GameState`] that fit `game`.
pub fn with_room<R>(
    game: &'static Game,
    work: impl FnOnce(&mut PositionBuf, &mut GameState) -> R,
) -> R {
    let (buffer, state): (&mut PositionBuf, &mut GameState) =
        if buffer_room(game) <= USUAL_ROOM && state_len(game) <= USUAL_ROOM {
            (
                &mut PositionBuf::<[u8; USUAL_ROOM]>::new(game),
                &mut GameState::<[u8; USUAL_ROOM]>::empty(game),
            )
        } else {
            (
                &mut PositionBuf::<[u8; MOST_ROOM]>::new(game),
                &mut GameState::<[u8; MOST_ROOM]>::empty(game),
            )
        };
    work(buffer, state)
}
