//! What can be wrong with a position of a game.

mod limit;
mod not_in_game;
mod position;

pub(crate) use self::limit::{BrokenLimit, Scope, Whereabouts};
pub(crate) use self::not_in_game::{Among, NotInGame, write_quoted_list};
pub(crate) use self::position::{BadParts, BadPosition};
