//! Follows one game while it is played, and records its moves.

use std::ops::ControlFlow;

use sashite_syntax::game::SmallPositionBuf;
use sashite_syntax::movetext::{Ending, Observer, Outcome, Played, SoundMove};

use super::collector::Collector;
use super::notes::Notes;
use super::opening_tree::TreePoint;
use super::plies::{GamePly, PlyIndex};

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
}

/// Where the main line stands among the moves that earlier games have had.
#[derive(Clone, Copy)]
enum TreeProgress {
    NotStarted,
    At(TreePoint),
    /// It has just made a move that is new at this place.
    Branching(TreePoint),
    /// It is outside the tree for good.
    Left,
}

pub(crate) struct GameLog<'c, 'f> {
    collector: &'c mut Collector<'f>,
    /// The number of the line on which the game starts.
    line: usize,
    progress: TreeProgress,
    pub(crate) record: GameRecord,
}

impl<'c, 'f> GameLog<'c, 'f> {
    pub(crate) const fn new(collector: &'c mut Collector<'f>, line: usize) -> Self {
        Self { collector, line, progress: TreeProgress::NotStarted, record: GameRecord::EMPTY }
    }

    /// Keeps this game apart from the others, since its moves have other rules.
    pub(crate) const fn share_no_moves(&mut self) {
        self.progress = TreeProgress::Left;
    }

    /// The ply of a move. A new one counts towards the book's size.
    fn ply_of(&mut self, played: Played<'_>) -> PlyIndex {
        let Collector { plies, size, .. } = &mut *self.collector;
        let known = plies.all.len();
        let ply = plies.find_or_add(played, self.line);
        if plies.all.len() > known {
            size.add_position(self.line, played.before.get().position());
        }
        ply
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
        let ply = self.ply_of(played);
        self.record.plies.push(GamePly { ply, main_line: played.main_line });
        if self.collector.is_full() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn recall(&mut self, before: &SmallPositionBuf, word: &[u8]) -> Option<SoundMove<'_>> {
        let Collector { tree, start, .. } = &*self.collector;
        let place = match self.progress {
            TreeProgress::At(place) => place,
            TreeProgress::NotStarted
                if start.as_ref().is_some_and(|usual| is_usual_start(before, usual)) =>
            {
                TreePoint::Root
            }
            // A move that was never learnt, such as a null move, has led out of the tree.
            TreeProgress::NotStarted | TreeProgress::Branching(_) | TreeProgress::Left => {
                self.progress = TreeProgress::Left;
                return None;
            }
        };
        let Some((next, sound)) = tree.find(place, word) else {
            self.progress = TreeProgress::Branching(place);
            return None;
        };
        self.progress = TreeProgress::At(next);
        Some(sound)
    }

    fn learn(&mut self, word: &[u8], sound: SoundMove<'_>) {
        let TreeProgress::Branching(place) = self.progress else { return };
        let next = self.collector.tree.add(place, word, sound);
        self.progress = next.map_or(TreeProgress::Left, TreeProgress::At);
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
}

impl MainLine {
    const EMPTY: Self = Self { start: None, moves: String::new() };

    /// Adds a move, unless it is in a variation.
    fn add(&mut self, played: Played<'_>) {
        if !played.main_line {
            return;
        }
        if self.start.is_none() {
            self.start = Some(*played.before);
        } else {
            self.moves.push(' ');
        }
        self.moves += played.text.as_str();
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
    position.extras == usual.extras
        && position.get().position().order(&usual.get().position()).is_eq()
}
