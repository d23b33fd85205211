//! The methods that the types of a declared game call on its table, apart from reading a position.

use super::changed::check_changed;
use super::limits::check_limits;
use super::resolve::{check_styles, resolve};
use crate::error::{CheckError, NotInGame, Place, PositionError, Reason};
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
        resolve(self, position, state).map_err(|mut error| {
            // The usual message lists the game's own characters, which mean nothing in FEEN.
            if let Reason::NotInGame(_, NotInGame::Piece(found)) = error.reason
                && self.has_characters()
            {
                error.reason = Reason::NotInGame(self, NotInGame::FeenPiece(found.piece));
            }
            error.into_position_error(self)
        })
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

    /// The index of the first kind that has `text` as one of its characters or, in upper case, as
    /// its spelling or alias.
    pub const fn kind_spelled(&self, text: &str) -> Option<usize> {
        let kinds = self.piece_kinds();
        let mut index = 0;
        while index < kinds.len() {
            if kinds[index].is_written_as(text.as_bytes()) {
                return Some(index);
            }
            index += 1;
        }
        None
    }
}
