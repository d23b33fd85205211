//! Gives the operations of an entry their effect on the book.

use sashite_syntax::game::GameView;
use sashite_syntax::movetext::Outcome;

use super::collector::{Collector, Reported};
use super::game_log::GameRecord;
use super::plies::GamePly;
use crate::line::{KnownOperations, Operation, Reached};

/// Adds to `known` an `operation` whose line is at `line_start` of the file.
pub(crate) fn apply(
    known: &mut KnownOperations,
    operation: &Operation<'_>,
    line_start: usize,
    reached: Reached<'_>,
    collector: &mut Collector<'_>,
) -> Result<(), Reported> {
    collector.count_as_checked(operation.name);
    let read = known.read(operation, reached, &collector.request.line_options());
    read.map_err(|mistake| collector.refuse(line_start + mistake.offset(), &mistake))
}

/// Counts the plies of the `game` on `line`, which has led to `last`, as often as `count` says. If it has an
/// `sm`, that move alone counts, and the game only names its position.
pub(crate) fn count_plies(
    known: &KnownOperations,
    game: &GameRecord,
    last: &GameView<'_>,
    line: usize,
    collector: &mut Collector<'_>,
) {
    let Some(options) = collector.request.plies else { return };
    // The result after the moves goes before that of an operation.
    let outcome = match game.ending.outcome {
        Outcome::Unstated => known.outcome.unwrap_or(Outcome::Unstated),
        written => written,
    };
    let times = known.count.unwrap_or(1);
    if !known.has_supplied_move {
        return collector.plies.count(&game.plies, times, outcome);
    }
    let is_within_depth = game.plies.iter().filter(|ply| ply.main_line).count() < options.depth;
    if is_within_depth && let Some(played) = known.supplied_move {
        let ply = GamePly { ply: collector.ply_of(last, played, line), main_line: true };
        collector.plies.count(&[ply], times, outcome);
    }
}
