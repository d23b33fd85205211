//! Gives an operation its effect, whether it stands on a line, in a table's column or in a tag.
//!
//! `hmvc` and `fmvn` set the counters, `sm` is an entry's move, `count` weighs it, and `Result` says
//! how its game ended. The options `moves` and `played` name others whose values must be legal moves.

use std::ops::Range;

use sashite_syntax::book::whole_number;
use sashite_syntax::check;
use sashite_syntax::game::{ExtraFields, GameOptions, GameView, RuleSet};
use sashite_syntax::movetext::{DOUBLE_FORFEIT, Outcome, chess_result};
use sashite_syntax::rules::EngineMove;

use super::collector::{Collector, Reported};
use super::game_log::GameRecord;
use super::notes::Notes;
use super::plies::GamePly;
use super::text::Line;
use crate::operations::MoveValue;
use crate::refusal::Refusal;

/// A name, and the place of its value.
pub(crate) struct Operation<'a> {
    pub(crate) name: &'a str,
    pub(crate) line: Line<'a>,
    /// Where the value is in `line`.
    pub(crate) value: Range<usize>,
}

impl Operation<'_> {
    /// Whether it has this name, in any case.
    fn is_named(&self, name: &str) -> bool {
        self.name.len() == name.len() && self.name.eq_ignore_ascii_case(name)
    }

    fn text(&self) -> &str {
        self.line.text[self.value.clone()].trim()
    }

    fn refuse(&self, refusal: Refusal, collector: &mut Collector<'_>) -> Reported {
        collector.refuse_in(self.line, &refusal)
    }
}

/// What the operations of one entry have said so far. Where one is repeated, the first counts.
#[derive(Default)]
pub(crate) struct KnownOperations {
    halfmove_clock: Option<u32>,
    move_number: Option<u32>,
    count: Option<u64>,
    outcome: Option<Outcome>,
    pub(crate) supplied_move: Option<EngineMove>,
}

impl KnownOperations {
    /// Reads an `operation` about `position`, which the moves of `game` have led to. A file of
    /// FEEN for any game has no such position.
    pub(crate) fn read(
        &mut self,
        operation: &Operation<'_>,
        position: Option<GameView<'_>>,
        game: &GameRecord,
        collector: &mut Collector<'_>,
    ) -> Result<(), Reported> {
        let request = collector.request;
        if operation.is_named("count") {
            self.read_count(operation, collector)?;
        } else if request.counts_results() && operation.is_named("Result") {
            self.read_result(operation, game.ending.outcome, collector)?;
        }
        let Some(position) = position else { return Ok(()) };
        let notation = position.game.notation;
        if !notation.is_feen() {
            // SFEN has no halfmove clock.
            if operation.is_named("hmvc") && !notation.is_sfen() {
                let clock = read_counter(operation, "halfmove clock", collector)?;
                self.halfmove_clock = self.halfmove_clock.or(clock);
                self.check_clock(operation, position, collector)?;
            } else if operation.is_named("fmvn") {
                let number = read_counter(operation, "move number", collector)?;
                self.move_number = self.move_number.or(number);
            }
        }
        let Some(order) = request.move_order_of(operation.name) else { return Ok(()) };
        collector.count_as_checked(operation.name);
        // The last position of a game that was cut is not known.
        if game.ending.is_cut {
            return Ok(());
        }
        let Line { start, text, .. } = operation.line;
        let options = request.game().map_or(GameOptions::DEFAULT, |(_, options)| options);
        let mut moves = Vec::new();
        MoveValue { position, options, text }
            .read(operation.value.clone(), order, &mut |found| moves.push(found))
            .map_err(|bad| collector.refuse(start + bad.offset(), &bad))?;
        if request.supplies_move(operation.name) {
            self.read_supplied_move(operation, &moves, collector)?;
        }
        Ok(())
    }

    /// Takes the entry's move from the legal `moves` of an `operation` called `sm`.
    fn read_supplied_move(
        &mut self,
        operation: &Operation<'_>,
        moves: &[EngineMove],
        collector: &mut Collector<'_>,
    ) -> Result<(), Reported> {
        let mut real_moves = moves.iter().filter(|&&played| played != EngineMove::NULL);
        if real_moves.all(|played| self.supplied_move.get_or_insert(*played) == played) {
            return Ok(());
        }
        let message = "this entry has two moves in `sm`, and only the first is used";
        let doubt = Refusal::doubt(operation.value.clone(), message)
            .help("give each move an entry of its own");
        collector.doubt_in(operation.line, &doubt)
    }

    /// Gives `notes` the move of `sm`, if the entry has one.
    pub(crate) fn supply_move(&self, notes: &mut Notes<'_>) {
        if let Some(played) = self.supplied_move {
            notes.supply(played);
        }
    }

    /// `extras`, with the counters that the operations give.
    pub(crate) fn counters(&self, mut extras: ExtraFields) -> ExtraFields {
        extras.halfmove_clock = self.halfmove_clock.unwrap_or(extras.halfmove_clock);
        extras.set_move_number(self.move_number.unwrap_or(extras.move_number));
        extras
    }

    /// Counts the plies of `game`, as often as `count` says. The result after its moves goes before
    /// that of an operation.
    pub(crate) fn count_plies(&self, game: &GameRecord, collector: &mut Collector<'_>) {
        let outcome = match game.ending.outcome {
            Outcome::Unstated => self.outcome.unwrap_or(Outcome::Unstated),
            written => written,
        };
        collector.plies.count(&game.plies, self.count.unwrap_or(1), outcome);
    }

    /// Counts the move of `sm` as a game of one ply on `line`, which has no other moves.
    pub(crate) fn count_supplied_move(
        &self,
        before: &GameView<'_>,
        line: usize,
        collector: &mut Collector<'_>,
    ) {
        let Some(played) = self.supplied_move else { return };
        let ply = GamePly { ply: collector.ply_of(before, played, line), main_line: true };
        self.count_plies(&GameRecord { plies: vec![ply], ..GameRecord::EMPTY }, collector);
    }

    fn read_count(
        &mut self,
        operation: &Operation<'_>,
        collector: &mut Collector<'_>,
    ) -> Result<(), Reported> {
        let span = operation.value.clone();
        if operation.text().is_empty() {
            return Ok(());
        }
        let Some(count) = whole_number(operation.text()) else {
            let message = "invalid count: expected a whole number from 0 up, in digits alone";
            let help = "it weighs its entry; if it is some other data, give it another name";
            return Err(operation.refuse(Refusal::new(span, message).help(help), collector));
        };
        if *self.count.get_or_insert(count) == count {
            return Ok(());
        }
        let doubt = Refusal::doubt(span, "this entry has two counts, and only the first is used");
        collector.doubt_in(operation.line, &doubt)
    }

    fn read_result(
        &mut self,
        operation: &Operation<'_>,
        written: Outcome,
        collector: &mut Collector<'_>,
    ) -> Result<(), Reported> {
        let known = if written == Outcome::Unstated { self.outcome } else { Some(written) };
        let message = match (stated_result(operation.text()), known) {
            (Some(Outcome::Unstated), _) | (None, Some(_)) => return Ok(()),
            (Some(stated), None) => {
                self.outcome = Some(stated);
                return Ok(());
            }
            (Some(stated), Some(known)) if stated == known => return Ok(()),
            (Some(_), Some(_)) => "the game has another result too, which is the one counted",
            (None, None) => {
                r#"this result cannot be counted, expected "1-0", "0-1", "1/2-1/2" or "*""#
            }
        };
        collector.doubt_in(operation.line, &Refusal::doubt(operation.value.clone(), message))
    }

    /// The option `reachable` looks at the halfmove clock, which `operation` has just changed.
    fn check_clock(
        &self,
        operation: &Operation<'_>,
        position: GameView<'_>,
        collector: &mut Collector<'_>,
    ) -> Result<(), Reported> {
        let Some((_, options @ GameOptions { rules: RuleSet::Reachable, .. })) =
            collector.request.game()
        else {
            return Ok(());
        };
        let changed = GameView { extras: self.counters(position.extras), ..position };
        // The castling rights have been checked with their text already.
        check::legal(changed, GameOptions { chess960: true, ..options }).map_err(|error| {
            let help = "if this position is meant, leave out the option `reachable`";
            operation.refuse(Refusal::new(operation.value.clone(), error).help(help), collector)
        })
    }
}

/// The number that `operation` gives, unless it is a table's empty cell. An error calls it `counter`.
fn read_counter(
    operation: &Operation<'_>,
    counter: &str,
    collector: &mut Collector<'_>,
) -> Result<Option<u32>, Reported> {
    if operation.line.text.is_empty() {
        return Ok(None);
    }
    let number = whole_number(operation.text()).and_then(|number| u32::try_from(number).ok());
    if number.is_some() {
        return Ok(number);
    }
    let message =
        format!("invalid {counter}: expected a whole number, up to the limit of {}", u32::MAX);
    Err(operation.refuse(Refusal::new(operation.value.clone(), message), collector))
}

/// What the value of `Result` says, in PGN's spelling or in another that can mean nothing else.
fn stated_result(value: &str) -> Option<Outcome> {
    let spelling = value.replace(' ', "").replace(':', "-");
    match spelling.as_str() {
        "" | "?" | DOUBLE_FORFEIT => Some(Outcome::Unstated),
        "0.5-0.5" | "0,5-0,5" => Some(Outcome::Draw),
        usual => chess_result(usual.as_bytes()),
    }
}
