//! Follows one game while it is played, and hands its plies and its doubts to the collector.

use std::ops::ControlFlow;

use sashite_syntax::error::Doubt;
use sashite_syntax::layout::PositionBuf;
use sashite_syntax::notation::moves::{Ending, Observer, Outcome, Played};
use sashite_syntax::report;

use crate::collector::Collector;
use crate::main_line::MainLine;
use crate::plies::PlyIndex;
use crate::text::Line;

/// What is known of a game that has been played.
pub(crate) struct GameRecord {
    /// It is recorded only for a book whose entries are games, and not plies.
    pub(crate) main_line: MainLine,
    /// The plies of the main line, if their results are to be counted.
    pub(crate) plies: Vec<PlyIndex>,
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
}

pub(crate) struct GameLog<'c, 'f> {
    collector: &'c mut Collector<'f>,
    /// The text in which a doubt's span counts, and the line on which the game starts.
    source: Line<'c>,
    pub(crate) record: GameRecord,
}

impl<'c, 'f> GameLog<'c, 'f> {
    pub(crate) const fn new(collector: &'c mut Collector<'f>, source: Line<'c>) -> Self {
        Self { collector, source, record: GameRecord::EMPTY }
    }
}

impl Observer for GameLog<'_, '_> {
    fn played(&mut self, played: Played<'_>) -> ControlFlow<()> {
        self.record.has_moves = true;
        let Some(options) = &self.collector.request.plies else {
            self.record.main_line.add(played);
            return ControlFlow::Continue(());
        };
        if played.is_hypothetical || (options.mainline && !played.main_line) {
            return ControlFlow::Continue(());
        }
        let ply = self.collector.add_ply(played, self.source.number);
        if options.results && played.main_line {
            self.record.plies.push(ply);
        }
        if self.collector.is_full() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn doubted(&mut self, doubt: Doubt, position: &PositionBuf) {
        let report = report::of_doubt(&doubt, self.source.text, Some(position));
        self.collector.doubt(self.source.start + doubt.span.start, &report);
    }

    fn ended(&mut self, ending: Ending) {
        self.record.ending = ending;
    }

    fn depth(&self) -> usize {
        self.collector.request.plies.map_or(usize::MAX, |options| options.depth)
    }
}
