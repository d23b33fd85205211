//! Whether a chess move's signs, and a game's result, are true.

use super::words::Outcome;
use crate::error::Doubt;
use crate::layout::PositionBuf;
use crate::play::{Signs, is_in_check, is_mated};
use crate::value::Coordinate;

/// The first sign of `word` that is not true. `quiet_target` is where the move went if it took
/// nothing. A sign that is left out claims nothing.
pub(super) fn false_sign(
    word: &[u8],
    quiet_target: Option<Coordinate>,
    after: &PositionBuf,
) -> Option<Doubt> {
    let signs = Signs::of(word);
    match quiet_target {
        Some(target) if signs.capture => Some(Doubt::Capture(target)),
        _ if signs.mate && !is_mated(after) => Some(Doubt::Mate),
        _ if signs.check && !is_in_check(after) => Some(Doubt::Check),
        _ => None,
    }
}

/// What is false about a result. Only a mate decides a game: any other position can be given up,
/// lost on time or agreed drawn.
pub(super) fn false_result(outcome: Outcome, last: &PositionBuf) -> Option<Doubt> {
    let loser = last.game.player(last.turn());
    let claim = match outcome {
        Outcome::Win(winner) if winner == last.turn() => Doubt::MatedPlayerWins(loser),
        Outcome::Draw => Doubt::MateIsDraw(loser),
        Outcome::Win(_) | Outcome::Unstated => return None,
    };
    is_mated(last).then_some(claim)
}
