//! Chooses what a wall, and each kind that has characters, is in FEEN.
//!
//! Users store the FEEN that a position converts to, so the choice must never change.

use proc_macro2::Span;
use sashite_syntax::game::Spelling;
use sashite_syntax::token::{Piece, Side, State};
use syn::{Error, Result};

/// The letters that are no longer free.
pub(super) struct FeenLetters {
    taken: Vec<Piece>,
}

impl FeenLetters {
    /// Starts with the letters of the game's `spellings`, whatever their marks.
    pub(super) fn beside(spellings: impl Iterator<Item = Spelling>) -> Self {
        let unmarked = spellings.map(|spelling| spelling.piece.with_side(Side::First).unmarked());
        Self { taken: unmarked.collect() }
    }

    /// Takes the first of the `preferred` characters that is a free letter, or else the first free
    /// letter of the alphabet. After those come the letters with `-`, which no game with characters
    /// can spell.
    pub(super) fn take(
        &mut self,
        preferred: impl Iterator<Item = char>,
        span: Span,
    ) -> Result<Spelling> {
        let piece =
            |letter: char, state| Piece::new(letter.to_ascii_uppercase(), Side::First, state).ok();
        let unmarked = preferred.chain('A'..='Z').filter_map(|letter| piece(letter, State::Normal));
        let marked = ('A'..='Z').filter_map(|letter| piece(letter, State::Diminished));
        let Some(piece) = unmarked.chain(marked).find(|piece| !self.taken.contains(piece)) else {
            let message = "FEEN has no letter left for this, past the limit of 52 in one game";
            return Err(Error::new(span, message));
        };
        self.taken.push(piece);
        Ok(Spelling { piece, tilde: false })
    }
}
