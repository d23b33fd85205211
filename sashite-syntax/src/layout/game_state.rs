//! A position in a game's own terms: the variant fields, the extras, the styles, a `PieceId` for each
//! square, and a count for each holder and cell if the game has hands.
//!
//! It is plain bytes so that one `const fn` serves every game, and a literal is one byte string.

use super::{BoardView, CheckCounts, ExtraFields, VariantFields, WORD, put, word, word_at};
use crate::value::limits::HAND_PIECES;
use crate::value::{Coordinate, Game, PieceId, Side, Style, Styles};

const EXTRAS: usize = VariantFields::LEN;
const STYLES: usize = EXTRAS + ExtraFields::LEN;
const PIECE_IDS: usize = STYLES + 2;

/// The number of bytes in a state of `game`.
pub const fn state_len(game: &Game) -> usize {
    hands_at(game) + game.has_hands() as usize * game.kinds.len() * 4 * WORD
}

#[inline]
const fn hands_at(game: &Game) -> usize {
    PIECE_IDS + BoardView(game.board).square_count()
}

#[inline]
const fn count_at(game: &Game, holder: Side, cell: PieceId) -> usize {
    hands_at(game) + ((cell.0 as usize - 1) * 2 + holder as usize) * WORD
}

/// A game's position, in an array that `&GameState` hides the size of. `game!` documents the methods.
#[derive(Clone, Copy)]
pub struct GameState<B: ?Sized = [u8]>(pub B);

impl<const LEN: usize> GameState<[u8; LEN]> {
    /// No pieces, and the first player to move.
    pub const fn empty(game: &Game) -> Self {
        let mut array = Self([0; LEN]);
        let state: &mut GameState = &mut array;
        state.set_extras(ExtraFields::DEFAULT);
        state.set_styles(game.default_styles(Side::First));
        array
    }

    /// The state with its size hidden.
    #[inline]
    pub const fn get(&self) -> &GameState {
        self
    }

    /// Likewise.
    #[inline]
    pub const fn get_mut(&mut self) -> &mut GameState {
        self
    }
}

#[expect(missing_docs, reason = "they are documented on the `Position` that `game!` declares")]
impl GameState {
    /// What equality and hashing look at. Whether `- -` was written is no part of a position.
    #[inline]
    pub const fn identity(&self) -> &[u8] {
        self.0.split_at(1).1
    }

    #[inline]
    pub(crate) fn piece_ids(&self, game: &Game) -> &[u8] {
        &self.0[PIECE_IDS..hands_at(game)]
    }

    #[inline]
    pub(crate) fn piece_ids_mut(&mut self, game: &Game) -> &mut [u8] {
        &mut self.0[PIECE_IDS..hands_at(game)]
    }

    #[inline]
    pub const fn piece(&self, index: usize) -> Option<PieceId> {
        if self.0[PIECE_IDS + index] == 0 { None } else { Some(PieceId(self.0[PIECE_IDS + index])) }
    }

    #[inline]
    pub const fn set_piece(&mut self, index: usize, cell: Option<PieceId>) {
        self.0[PIECE_IDS + index] = if let Some(cell) = cell { cell.0 } else { 0 };
    }

    #[inline]
    pub const fn held(&self, game: &Game, holder: Side, cell: PieceId) -> usize {
        word_at(&self.0, count_at(game, holder, cell))
    }

    #[inline]
    #[track_caller]
    pub const fn set_held(&mut self, game: &Game, holder: Side, cell: PieceId, count: usize) {
        assert!(count <= HAND_PIECES, "a hand holds at most 1,048,576 pieces");
        put(&mut self.0, count_at(game, holder, cell), &word(count));
    }

    /// What `holder` holds, in the order of the kinds.
    #[inline]
    pub fn hand<'a>(
        &'a self,
        game: &'a Game,
        holder: Side,
    ) -> impl Iterator<Item = (PieceId, usize)> + Clone {
        let cells = (1..=game.has_hands() as u8 * 2 * game.kinds.len() as u8).map(PieceId);
        cells.map(move |cell| (cell, self.held(game, holder, cell))).filter(|&(_, count)| count > 0)
    }

    /// Tells `visit` how many of each piece the hands hold together. It is quicker than `hand`.
    #[inline]
    pub(crate) fn each_held(&self, game: &Game, mut visit: impl FnMut(PieceId, u32)) {
        let (pairs, mut index) = (self.0[hands_at(game)..state_len(game)].as_chunks().0, 0);
        while index < pairs.len() {
            let both = u64::from_le_bytes(pairs[index]);
            index += 1;
            if both != 0 {
                visit(PieceId(index as u8), both as u32 + (both >> u32::BITS) as u32);
            }
        }
    }

    #[inline]
    pub const fn styles(&self) -> Styles {
        Styles { active: self.0[STYLES], inactive: self.0[STYLES + 1] }
    }

    #[inline]
    pub const fn set_styles(&mut self, styles: Styles) {
        put(&mut self.0, STYLES, &[styles.active, styles.inactive]);
    }

    #[inline]
    pub const fn set_turn(&mut self, turn: Side) {
        if self.styles().turn() as u8 != turn as u8 {
            self.set_styles(self.styles().toggle());
        }
    }

    pub const fn set_style(&mut self, style: Style) {
        self.0[STYLES + (self.styles().turn() as u8 != style.side() as u8) as usize] = style.0;
    }

    #[inline]
    pub const fn extras(&self) -> ExtraFields {
        ExtraFields::from_bytes(self.0.split_at(EXTRAS).1)
    }

    #[inline]
    pub const fn set_extras(&mut self, extras: ExtraFields) {
        put(&mut self.0, EXTRAS, &extras.to_bytes());
    }

    #[inline]
    pub const fn fields(&self) -> VariantFields {
        VariantFields::from_bytes(self.0.split_at(EXTRAS).0)
    }

    #[inline]
    pub const fn set_fields(&mut self, fields: VariantFields) {
        put(&mut self.0, 0, &fields.0);
    }

    /// Sets the en passant field, which holds a square or a number.
    pub const fn set_passed(&mut self, square: Option<Coordinate>, count: Option<u32>) {
        let mut fields = self.fields();
        fields.set_count(count);
        self.set_fields(fields);
        self.set_extras(ExtraFields { en_passant: square, ..self.extras() });
    }

    pub const fn set_checks(&mut self, which: CheckCounts, counts: Option<[u8; 2]>) {
        let mut fields = self.fields();
        fields.set_checks(which, counts);
        self.set_fields(fields);
    }

    pub const fn castling(&self) -> &str {
        VariantFields::castling_in(&self.0)
    }
}
