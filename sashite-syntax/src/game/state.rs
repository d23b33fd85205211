//! A declared game's position by kinds of piece, in a fixed size that `const` code can change.
//!
//! The bytes are, in order: the declared fields, the common fields, the two styles, and a `PieceId`
//! for each square (zero if it is empty). If the game has hands, two words follow for each
//! `PieceId`: how many the first player holds, and how many the second does.
//!
//! It is plain bytes so that one `const fn` serves every game, and a literal is one byte string.

use super::fields::{CheckCounts, CommonFields, DeclaredFields};
use super::kind::PieceId;
use super::table::Game;
use crate::board::{BoardView, Styles, WORD, put, word, word_at};
use crate::text::limits::HAND_PIECES;
use crate::token::{Coordinate, Side, Style};

const COMMON_AT: usize = DeclaredFields::LEN;
const STYLES_AT: usize = COMMON_AT + CommonFields::LEN;
const PIECE_IDS_AT: usize = STYLES_AT + 2;

/// The bytes that count one `PieceId` in the hands: a word for each holder.
const COUNT_PAIR_LEN: usize = 2 * WORD;

/// The number of bytes in a state of `game`.
pub const fn state_len(game: &Game) -> usize {
    // Each kind has a `PieceId` for each side.
    let held_ids = if game.has_hands() { 2 * game.kinds.len() } else { 0 };
    hands_at(game) + held_ids * COUNT_PAIR_LEN
}

/// The offset at which the squares end and the counts of the hands start.
#[inline]
const fn hands_at(game: &Game) -> usize {
    PIECE_IDS_AT + BoardView(game.board).square_count()
}

/// The offset of the word that counts how many of `id` are in the hand of `holder`.
#[inline]
const fn count_at(game: &Game, holder: Side, id: PieceId) -> usize {
    // Ids start at 1, since 0 stands for an empty square.
    hands_at(game) + (id.0 as usize - 1) * COUNT_PAIR_LEN + holder as usize * WORD
}

/// A declared game's position by kinds of piece, which the `Position` of `game!` wraps.
///
/// It has a fixed size and `const` methods, and it does not record how a piece was spelled.
/// [`PositionBuf`](super::PositionBuf) is the form that holds the notation's own bytes.
///
/// `B` is a byte array of the game's [`state_len`]. A reference coerces to `&GameState`,
/// so the methods are compiled once for all games.
#[derive(Clone, Copy)]
pub struct GameState<B: ?Sized = [u8]>(pub B);

impl<const LEN: usize> GameState<[u8; LEN]> {
    /// A state with no pieces, and the first player to move.
    pub const fn empty(game: &Game) -> Self {
        let mut array = Self([0; LEN]);
        let state: &mut GameState = &mut array;
        state.set_extras(CommonFields::DEFAULT);
        state.set_styles(game.default_styles(Side::First));
        if let Some(plain) = game.notation.plain() {
            let mut index = 0;
            while index < plain.counters.len() {
                state.set_counter(index, plain.counters[index].default);
                index += 1;
            }
        }
        array
    }

    /// Coerces to the unsized type, which has the methods.
    #[inline]
    pub const fn get(&self) -> &GameState {
        self
    }

    /// Like [`get`](Self::get), for the methods that change the state.
    #[inline]
    pub const fn get_mut(&mut self) -> &mut GameState {
        self
    }
}

#[expect(missing_docs, reason = "they are documented on the `Position` that `game!` declares")]
impl GameState {
    /// The bytes that equality and hashing use. They leave out the first byte, which only records
    /// whether the text omitted `- -`, and so is no part of the position.
    #[inline]
    pub const fn identity(&self) -> &[u8] {
        self.0.split_at(1).1
    }

    /// The number in each square's `PieceId`, or zero if the square is empty.
    #[inline]
    pub(crate) fn piece_ids(&self, game: &Game) -> &[u8] {
        &self.0[PIECE_IDS_AT..hands_at(game)]
    }

    #[inline]
    pub(crate) fn piece_ids_mut(&mut self, game: &Game) -> &mut [u8] {
        &mut self.0[PIECE_IDS_AT..hands_at(game)]
    }

    #[inline]
    pub const fn piece(&self, index: usize) -> Option<PieceId> {
        match self.0[PIECE_IDS_AT + index] {
            0 => None,
            id => Some(PieceId(id)),
        }
    }

    #[inline]
    pub const fn set_piece(&mut self, index: usize, id: Option<PieceId>) {
        self.0[PIECE_IDS_AT + index] = if let Some(id) = id { id.0 } else { 0 };
    }

    #[inline]
    pub const fn held(&self, game: &Game, holder: Side, id: PieceId) -> usize {
        word_at(&self.0, count_at(game, holder, id))
    }

    #[inline]
    #[track_caller]
    pub const fn set_held(&mut self, game: &Game, holder: Side, id: PieceId, count: usize) {
        assert!(count <= HAND_PIECES, "a hand holds at most 1,048,576 pieces");
        put(&mut self.0, count_at(game, holder, id), &word(count));
    }

    /// What `holder` holds, in the order of the kinds.
    #[inline]
    pub fn hand<'a>(
        &'a self,
        game: &'a Game,
        holder: Side,
    ) -> impl Iterator<Item = (PieceId, usize)> + Clone {
        let last_id = if game.has_hands() { 2 * game.kinds.len() as u8 } else { 0 };
        let ids = (1..=last_id).map(PieceId);
        ids.map(move |id| (id, self.held(game, holder, id))).filter(|&(_, count)| count > 0)
    }

    /// Tells `visit` how many of each piece the hands hold together. It is quicker than `hand`.
    #[inline]
    pub(crate) fn each_held(&self, game: &Game, mut visit: impl FnMut(PieceId, u32)) {
        // Both holders' words are read as one `u64`, so a single test skips a piece that neither
        // holds. The loop indexes plainly because macros run it unoptimised.
        let (pairs, _) = self.0[hands_at(game)..state_len(game)].as_chunks::<COUNT_PAIR_LEN>();
        let mut index = 0;
        while index < pairs.len() {
            let both = u64::from_le_bytes(pairs[index]);
            // Ids start at 1, so after this step `index` is the id of the pair that was read.
            index += 1;
            if both != 0 {
                let first_holds = both as u32;
                let second_holds = (both >> u32::BITS) as u32;
                visit(PieceId(index as u8), first_holds + second_holds);
            }
        }
    }

    #[inline]
    pub const fn styles(&self) -> Styles {
        Styles { active: self.0[STYLES_AT], inactive: self.0[STYLES_AT + 1] }
    }

    #[inline]
    pub(crate) const fn set_styles(&mut self, styles: Styles) {
        put(&mut self.0, STYLES_AT, &[styles.active, styles.inactive]);
    }

    #[inline]
    pub const fn set_turn(&mut self, turn: Side) {
        // Sides are compared as numbers, because a `const fn` cannot call `PartialEq`.
        if self.styles().turn() as u8 != turn as u8 {
            self.set_styles(self.styles().toggle());
        }
    }

    pub const fn set_style(&mut self, style: Style) {
        // The style of the player to move comes first.
        let is_active = self.styles().turn() as u8 == style.side() as u8;
        let at = if is_active { STYLES_AT } else { STYLES_AT + 1 };
        self.0[at] = style.0;
    }

    #[inline]
    pub const fn common(&self) -> CommonFields {
        CommonFields::from_bytes(self.0.split_at(COMMON_AT).1)
    }

    #[inline]
    pub const fn set_extras(&mut self, common: CommonFields) {
        put(&mut self.0, COMMON_AT, &common.to_bytes());
    }

    #[inline]
    pub const fn fields(&self) -> DeclaredFields {
        DeclaredFields::from_bytes(self.0.split_at(COMMON_AT).0)
    }

    #[inline]
    pub const fn set_fields(&mut self, fields: DeclaredFields) {
        put(&mut self.0, 0, &fields.0);
    }

    /// Sets the en passant field, which holds a square or, in makruk, a number.
    pub const fn set_en_passant_field(&mut self, square: Option<Coordinate>, count: Option<u32>) {
        let mut fields = self.fields();
        fields.set_counting_limit(count);
        self.set_fields(fields);
        self.set_extras(CommonFields { en_passant: square, ..self.common() });
    }

    pub const fn set_checks(&mut self, which: CheckCounts, counts: Option<[u8; 2]>) {
        let mut fields = self.fields();
        fields.set_checks(which, counts);
        self.set_fields(fields);
    }

    #[inline]
    pub const fn set_counter(&mut self, index: usize, value: u32) {
        let mut fields = self.fields();
        fields.set_counter(index, value);
        self.set_fields(fields);
    }

    /// Sets the castling field. If `letters` are not a valid one, returns `false` and sets nothing.
    pub const fn set_castling(&mut self, game: &Game, letters: &str) -> bool {
        let letters = letters.as_bytes();
        if game.castling_rights_len(letters) < letters.len() {
            return false;
        }
        let mut fields = self.fields();
        fields.set_castling(letters);
        self.set_fields(fields);
        true
    }

    pub const fn castling(&self) -> &str {
        DeclaredFields::castling_in(&self.0)
    }
}
