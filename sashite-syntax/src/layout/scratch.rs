//! Lends stack space for a position of a game whose size is known only at run time.

use super::{GameState, PositionBuf, buffer_room, state_len};
use crate::value::Game;

/// Enough bytes for most games. Using this size where it suffices saves zeroing [`MOST_ROOM`].
const USUAL_ROOM: usize = 768;
/// Enough bytes for a game with the most squares, ranks and kinds that the limits allow.
const MOST_ROOM: usize = 16 * 1024;

/// Calls `work` with an empty [`PositionBuf`] and an empty [`GameState`] that fit `game`.
pub fn with_room<R>(
    game: &'static Game,
    work: impl FnOnce(&mut PositionBuf, &mut GameState) -> R,
) -> R {
    if buffer_room(game) <= USUAL_ROOM && state_len(game) <= USUAL_ROOM {
        let mut buffer = PositionBuf::<[u8; USUAL_ROOM]>::new(game);
        let mut state = GameState::<[u8; USUAL_ROOM]>::empty(game);
        work(&mut buffer, &mut state)
    } else {
        let mut buffer = PositionBuf::<[u8; MOST_ROOM]>::new(game);
        let mut state = GameState::<[u8; MOST_ROOM]>::empty(game);
        work(&mut buffer, &mut state)
    }
}
