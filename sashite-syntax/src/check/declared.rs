//! The methods that the types of a declared game call on its table, apart from reading a position.

use super::changed::check_changed;
use super::limits::check_limits;
use super::resolve::{check_styles, resolve};
use crate::error::{CheckError, Place, PositionError};
use crate::layout::{GameState, PositionView};
use crate::value::Game;

impl CheckError {
    /// The public error for a position that has no text, which points at a square if it can.
    pub(crate) fn into_position_error(self, game: &'static Game) -> PositionError {
        let square = match self.place {
            Place::Square(index) => Some(game.coordinate(index)),
            _ => self.reason.square(),
        };
        PositionError::new(game, self.reason, square)
    }
}

impl Game {
    /// Fills the empty `state` with `position`, without checking the game's limits.
    pub fn adopt(
        &'static self,
        position: PositionView<'_>,
        state: &mut GameState,
    ) -> Result<(), PositionError> {
        resolve(self, position, state).map_err(|error| error.into_position_error(self))
    }

    /// Fills the empty `state` with `position`, which must be within the game's limits.
    pub fn convert(
        &'static self,
        position: PositionView<'_>,
        state: &mut GameState,
    ) -> Result<(), PositionError> {
        self.adopt(position, state)?;
        // If the game's notation is not FEEN, `adopt` has ignored the position's styles.
        check_styles(self, position.styles).map_err(|error| error.into_position_error(self))?;
        check_limits(self, state, false).map_err(|error| error.into_position_error(self))
    }

    /// Checks a state that may have been changed. If `partial` is true, `min` is not checked.
    pub fn check(&'static self, state: &GameState, partial: bool) -> Result<(), PositionError> {
        check_changed(self, state, partial).map_err(|error| error.into_position_error(self))
    }

    /// The index of the first kind that has `text`, in upper case, as its spelling or as an alias.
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
}
