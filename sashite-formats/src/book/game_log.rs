//! Follows one game while it is played, and records its moves.

use std::ops::ControlFlow;

use sashite_syntax::game::{GameView, SmallPositionBuf};
use sashite_syntax::movetext::{Ending, Observer, Outcome, Played};
use sashite_syntax::rules::has_chess960_rights;

use super::castling::respelled;
use super::collector::Collector;
use super::notes::Notes;
use super::plies::GamePly;
use crate::line::KnownOperations;

/// What is known of a game that has been played.
pub(crate) struct GameRecord {
    /// It is recorded only for a book whose entries are games, and not plies.
    pub(crate) main_line: MainLine,
    /// They are counted once the game has been read, since its count and its result come last.
    pub(crate) plies: Vec<GamePly>,
    pub(crate) has_moves: bool,
    pub(crate) ending: Ending,
}

impl GameRecord {
    /// That of a game with no moves.
    pub(crate) const EMPTY: Self = Self {
        main_line: MainLine::EMPTY,
        plies: Vec::new(),
        has_moves: false,
        ending: Ending { outcome: Outcome::Unstated, is_cut: false },
    };

    /// Counts the plies of this game on `line`, which has led to `last`, as often as `count` says. If it has
    /// an `sm`, that move alone counts, and the game only names its position.
    pub(crate) fn count_plies(
        &self,
        known: &KnownOperations,
        last: &GameView<'_>,
        line: usize,
        collector: &mut Collector<'_>,
    ) {
        let Some(options) = collector.request.plies else { return };
        // The result after the moves goes before that of an operation.
        let outcome = match self.ending.outcome {
            Outcome::Unstated => known.outcome.unwrap_or(Outcome::Unstated),
            written => written,
        };
        let times = known.count.unwrap_or(1);
        if !known.has_supplied_move {
            return collector.plies.count(&self.plies, times, outcome);
        }
        let is_within_depth = self.plies.iter().filter(|ply| ply.main_line).count() < options.depth;
        if is_within_depth && let Some(played) = known.supplied_move {
            collector.count_move(last, played, line, times, outcome);
        }
    }
}

pub(crate) struct GameLog<'c, 'f> {
    collector: &'c mut Collector<'f>,
    /// The number of the line on which the game starts.
    line: usize,
    pub(crate) record: GameRecord,
}

impl<'c, 'f> GameLog<'c, 'f> {
    pub(crate) const fn new(collector: &'c mut Collector<'f>, line: usize, chess960: bool) -> Self {
        let mut record = GameRecord::EMPTY;
        record.main_line.is_chess960 = chess960;
        Self { collector, line, record }
    }
}

impl Observer for GameLog<'_, '_> {
    fn played(&mut self, played: Played<'_>) -> ControlFlow<()> {
        self.record.has_moves = true;
        let Some(options) = self.collector.request.plies else {
            self.record.main_line.add(played);
            return ControlFlow::Continue(());
        };
        if played.is_hypothetical || (options.mainline && !played.main_line) {
            return ControlFlow::Continue(());
        }
        let ply = self.collector.ply_of(&played.before.get().view(), played.text, self.line);
        self.record.plies.push(GamePly { ply, main_line: played.main_line });
        if self.collector.is_full() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn ended(&mut self, ending: Ending) {
        self.record.ending = ending;
    }

    fn depth(&self) -> usize {
        self.collector.request.plies.map_or(usize::MAX, |options| options.depth)
    }
}

/// The moves of a game without its variations, and the position that they start from.
pub(crate) struct MainLine {
    /// `None` until the first move is added.
    start: Option<SmallPositionBuf>,
    /// The moves as engines write them, separated by spaces.
    moves: String,
    /// Whether castling is written as the king taking its rook, throughout the game.
    is_chess960: bool,
}

impl MainLine {
    const EMPTY: Self = Self { start: None, moves: String::new(), is_chess960: false };

    /// Adds a move, unless it is in a variation.
    fn add(&mut self, played: Played<'_>) {
        if !played.main_line {
            return;
        }
        let before = played.before.get().view();
        if self.start.is_none() {
            self.start = Some(*played.before);
            self.is_chess960 |=
                before.game.notation.is_chess() && has_chess960_rights(before.position.board);
        } else {
            self.moves.push(' ');
        }
        self.moves += respelled(played.text, &before, self.is_chess960).as_str();
    }

    /// Adds the operation `moves` to `notes`, and `start` if that is not the `usual` position.
    pub(crate) fn describe(&self, usual: &SmallPositionBuf, notes: &mut Notes<'_>) {
        notes.add("moves", &self.moves);
        if let Some(start) = &self.start
            && !is_usual_start(start, usual)
        {
            notes.add("start", &start.get().view().to_string());
        }
    }
}

/// Whether `position` is the `usual` first one, with the same counters.
fn is_usual_start(position: &SmallPositionBuf, usual: &SmallPositionBuf) -> bool {
    position.common == usual.common
        && position.get().position().order(&usual.get().position()).is_eq()
}
