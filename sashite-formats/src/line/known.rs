//! Reads the operations that have a meaning, whether they stand on a line, in a table's column or in a
//! tag.
//!
//! `hmvc` and `fmvn` set the counters, `sm` is an entry's move, `count` weighs it, and `Result` says
//! how its game ended. The values of some others must be legal moves.

use std::fmt::Display;

use sashite_syntax::check;
use sashite_syntax::game::{CommonFields, GameOptions, GameView, RuleSet};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::movetext::{DOUBLE_FORFEIT, Ending, Outcome, chess_result};
use sashite_syntax::rules::EngineMove;
use sashite_syntax::text::whole_number;

use super::mistake::{Mistake, Refusal};
use super::moves::{MoveOrder, MoveValue, between_scores};
use super::rest::Operation;

/// These have their meaning in any case.
const MEANINGFUL: [&str; 5] = ["sm", "count", "Result", "hmvc", "fmvn"];
/// The operations of EPD whose values are moves: best, to avoid, supplied, predicted, and a line. One
/// that no option names may have scores among its moves, and an illegal move in it is a doubt.
const USUALLY_MOVES: [&str; 5] = ["bm", "am", "sm", "pm", "pv"];

/// How a line is read.
#[derive(Clone, Copy)]
pub(crate) struct LineOptions<'a> {
    pub(crate) grammar: Grammar,
    pub(crate) lenient: bool,
    /// The options `moves` and `played`, which are lists of names.
    pub(crate) moves: &'a str,
    pub(crate) played: &'a str,
    pub(crate) counts_results: bool,
}

impl LineOptions<'_> {
    /// No options but those of `grammar`.
    pub(crate) const fn of(grammar: Grammar) -> Self {
        let lenient = matches!(grammar, Grammar::Game(_, GameOptions { lenient: true, .. }));
        Self { grammar, lenient, moves: "", played: "", counts_results: false }
    }

    /// Whether the value of the operation `name` is read, and not only kept.
    pub(super) fn gives_meaning_to(&self, name: &str) -> bool {
        MEANINGFUL.iter().any(|known| known.eq_ignore_ascii_case(name))
            || USUALLY_MOVES.contains(&name)
            || self.names(name)
    }

    /// Whether the option `moves` or `played` has `name`.
    pub(crate) fn names(&self, name: &str) -> bool {
        is_listed(name, self.moves) || is_listed(name, self.played)
    }
}

/// Whether `name` is in a `list` of names, which spaces or commas separate.
pub(crate) fn is_listed(name: &str, list: &str) -> bool {
    !list.is_empty() && !name.is_empty() && list.split([' ', ',']).any(|listed| listed == name)
}

/// Where a line's moves have led, which is what its operations speak of.
#[derive(Clone, Copy)]
pub(crate) struct Reached<'p> {
    /// FEEN for any game has none.
    pub(crate) position: Option<GameView<'p>>,
    pub(crate) ending: Ending,
}

impl<'p> Reached<'p> {
    pub(crate) const fn with_no_result(position: Option<GameView<'p>>) -> Self {
        Self { position, ending: Ending { outcome: Outcome::Unstated, is_cut: false } }
    }
}

impl<'t> Operation<'t> {
    /// Whether it has this name, in any case.
    fn is_named(&self, name: &str) -> bool {
        self.name.len() == name.len() && self.name.eq_ignore_ascii_case(name)
    }

    fn text(&self) -> &str {
        self.line[self.value.clone()].trim()
    }

    fn refuse(&self, message: impl Display, help: &str) -> Mistake<'t> {
        Mistake::of_refusal(Refusal::new(self.value.clone(), message).help(help), self.line)
    }

    fn doubt(
        &self,
        message: &str,
        help: &str,
        options: &LineOptions<'_>,
    ) -> Result<(), Mistake<'t>> {
        let doubt = Refusal::doubt(self.value.clone(), message).help(help);
        if options.lenient { Ok(()) } else { Err(Mistake::of_refusal(doubt, self.line)) }
    }

    /// The number that it gives, unless it is a table's empty cell. An error calls it `counter`.
    fn counter(&self, counter: &str) -> Result<Option<u32>, Mistake<'t>> {
        let number = whole_number(self.text()).and_then(|number| u32::try_from(number).ok());
        if number.is_some() || self.line.is_empty() {
            return Ok(number);
        }
        let expected = format!("expected a whole number, up to the limit of {}", u32::MAX);
        Err(self.refuse(format_args!("invalid {counter}: {expected}"), ""))
    }
}

/// What the operations of one line have said so far. Where one is repeated, the first counts.
#[derive(Default)]
pub(crate) struct KnownOperations {
    halfmove_clock: Option<u32>,
    move_number: Option<u32>,
    pub(crate) count: Option<u64>,
    pub(crate) outcome: Option<Outcome>,
    /// Whether `sm` has a value, even one that is past the cut of `plies`.
    pub(crate) has_supplied_move: bool,
    pub(crate) supplied_move: Option<EngineMove>,
}

impl KnownOperations {
    /// Checks `operation`, and takes note of what it says.
    pub(crate) fn read<'t>(
        &mut self,
        operation: &Operation<'t>,
        reached: Reached<'_>,
        options: &LineOptions<'_>,
    ) -> Result<(), Mistake<'t>> {
        if operation.is_named("count") {
            self.read_count(operation, options)?;
        } else if options.counts_results && operation.is_named("Result") {
            self.read_result(operation, reached.ending.outcome, options)?;
        }
        let (Some(position), Grammar::Game(game, rules)) = (reached.position, options.grammar)
        else {
            return Ok(());
        };
        // FEEN has no counters, and SFEN no halfmove clock.
        if operation.is_named("hmvc") && !game.notation.is_feen() && !game.notation.is_sfen() {
            self.halfmove_clock = self.halfmove_clock.or(operation.counter("halfmove clock")?);
            self.check_clock(operation, position, rules)?;
        } else if operation.is_named("fmvn") && !game.notation.is_feen() {
            self.move_number = self.move_number.or(operation.counter("move number")?);
        }
        self.has_supplied_move |= operation.is_named("sm") && !operation.text().is_empty();
        // The last position of a game that was cut is not known.
        if reached.ending.is_cut {
            return Ok(());
        }
        self.read_moves(
            operation,
            MoveValue { position, options: rules, text: operation.line },
            options,
        )
    }

    /// `common`, with the counters that the operations give.
    pub(crate) fn counters(&self, mut common: CommonFields) -> CommonFields {
        common.halfmove_clock = self.halfmove_clock.unwrap_or(common.halfmove_clock);
        common.set_move_number(self.move_number.unwrap_or(common.move_number));
        common
    }

    fn read_moves<'t>(
        &mut self,
        operation: &Operation<'t>,
        value: MoveValue<'_, 't>,
        options: &LineOptions<'_>,
    ) -> Result<(), Mistake<'t>> {
        let Operation { name, line, .. } = *operation;
        let game = value.position.game;
        let is_supplied = operation.is_named("sm") && game.notation.is_built_in();
        let is_line_of_play = name == "pv" || is_listed(name, options.played);
        let order = if is_line_of_play { MoveOrder::Sequence } else { MoveOrder::Alternatives };
        if is_supplied || options.names(name) {
            let moves = value.read_span(operation.value.clone(), order)?;
            if is_supplied {
                self.read_supplied_move(operation, &moves, options)?;
            }
        } else if USUALLY_MOVES.contains(&name)
            && !options.lenient
            && (game.notation.is_built_in() || game.moves.is_some())
        {
            let runs = between_scores(line, operation.value.clone());
            value.read_spans(&runs, order).map_err(Mistake::into_doubt)?;
        }
        Ok(())
    }

    /// Takes the entry's move from the legal `moves` of an `operation` called `sm`.
    fn read_supplied_move<'t>(
        &mut self,
        operation: &Operation<'t>,
        moves: &[EngineMove],
        options: &LineOptions<'_>,
    ) -> Result<(), Mistake<'t>> {
        let mut real_moves = moves.iter().filter(|&&played| played != EngineMove::NULL);
        if real_moves.all(|played| self.supplied_move.get_or_insert(*played) == played) {
            return Ok(());
        }
        let message = "this entry has two moves in `sm`, and only the first is used";
        operation.doubt(message, "give each move an entry of its own", options)
    }

    fn read_count<'t>(
        &mut self,
        operation: &Operation<'t>,
        options: &LineOptions<'_>,
    ) -> Result<(), Mistake<'t>> {
        if operation.text().is_empty() {
            return Ok(());
        }
        let Some(count) = whole_number(operation.text()) else {
            let message = "invalid count: expected a whole number from 0 up, in digits alone";
            let help = "it weighs its entry; if it is some other data, give it another name";
            return Err(operation.refuse(message, help));
        };
        if *self.count.get_or_insert(count) == count {
            return Ok(());
        }
        operation.doubt("this entry has two counts, and only the first is used", "", options)
    }

    fn read_result<'t>(
        &mut self,
        operation: &Operation<'t>,
        written: Outcome,
        options: &LineOptions<'_>,
    ) -> Result<(), Mistake<'t>> {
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
        operation.doubt(message, "", options)
    }

    /// The option `reachable` looks at the halfmove clock, which `operation` has just changed.
    fn check_clock<'t>(
        &self,
        operation: &Operation<'t>,
        position: GameView<'_>,
        options: GameOptions,
    ) -> Result<(), Mistake<'t>> {
        if options.rules != RuleSet::Reachable {
            return Ok(());
        }
        let changed = GameView { common: self.counters(position.common), ..position };
        // The castling rights have been checked with their text already.
        check::legal(changed, GameOptions { chess960: true, ..options }).map_err(|error| {
            operation.refuse(error, "if this position is meant, leave out the option `reachable`")
        })
    }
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
