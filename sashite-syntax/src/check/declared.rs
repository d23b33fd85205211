//! What the types of a declared game ask of its table, where no text is read.

use super::limits::{check_changed, check_limits};
use super::resolve::{check_styles, resolve};
use crate::error::{CheckError, Place, PositionError};
use crate::layout::{GameState, PositionView, VariantFields};
use crate::value::Game;

impl CheckError {
    pub(crate) fn of_position(self, game: &'static Game) -> PositionError {
        let square = match self.place {
            Place::Square(index) => Some(game.coordinate(index)),
            _ => self.reason.square(),
        };
        PositionError::new(game, self.reason, square)
    }
}

impl Game {
    /// Fills the empty `state` with `position`, whatever limits that breaks.
    pub fn adopt(
        &'static self,
        position: PositionView<'_>,
        state: &mut GameState,
    ) -> Result<(), PositionError> {
        resolve(self, position, state).map_err(|failed| failed.of_position(self))
    }

    /// Fills the empty `state` with `position`, which must be within the limits.
    pub fn convert(
        &'static self,
        position: PositionView<'_>,
        state: &mut GameState,
    ) -> Result<(), PositionError> {
        self.adopt(position, state)?;
        // Outside FEEN, `adopt` has not looked at the styles.
        check_styles(self, position.styles)
            .and_then(|()| check_limits(self, state, false))
            .map_err(|failed| failed.of_position(self))
    }

    /// Checks a state that may have been changed. `partial` skips `min`.
    pub fn check(&'static self, state: &GameState, partial: bool) -> Result<(), PositionError> {
        check_changed(self, state, partial).map_err(|failed| failed.of_position(self))
    }

    /// The kind that is first to have this spelling or alias, in upper case.
    pub const fn kind_spelled(&self, text: &str) -> Option<usize> {
        let mut index = 0;
        while index < self.kinds.len() {
            let mut spellings = self.kinds[index].spellings;
            while let [spelling, rest @ ..] = spellings {
                if spelling.is(text.as_bytes()) {
                    return Some(index);
                }
                spellings = rest;
            }
            index += 1;
        }
        None
    }

    /// Where `letters` stop being castling rights of this game's FEN: at a letter that is no wing
    /// or file, one that is repeated, or one too many.
    pub(crate) const fn rights_end(&self, letters: &[u8]) -> usize {
        let (mut seen, mut len) = (0_u128, 0);
        while len < letters.len() && len < VariantFields::MOST_RIGHTS {
            if !self.is_right(letters[len]) || seen >> letters[len] & 1 == 1 {
                break;
            }
            (seen, len) = (seen | 1 << letters[len], len + 1);
        }
        len
    }

    pub(crate) const fn is_right(&self, letter: u8) -> bool {
        match letter.to_ascii_lowercase() {
            b'k' | b'q' => true,
            file @ b'a'..=b'z' => ((file - b'a') as u16) < self.size[1],
            _ => false,
        }
    }

    /// Sets the castling field, and says whether `letters` have the form of one.
    pub const fn set_castling(&self, state: &mut GameState, letters: &str) -> bool {
        let (mut fields, letters) = (state.fields(), letters.as_bytes());
        if self.rights_end(letters) < letters.len() {
            return false;
        }
        fields.set_castling(letters);
        state.set_fields(fields);
        true
    }
}
