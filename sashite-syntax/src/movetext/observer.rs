//! What the reader of moves tells its caller as it goes.

use core::ops::ControlFlow;

use super::words::Outcome;
use crate::game::SmallPositionBuf;
use crate::rules::EngineMove;

/// A move that has been played.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    /// The position that it was played from.
    pub before: &'a SmallPositionBuf,
    /// In UCI or USI.
    pub text: EngineMove,
    /// Whether it is outside every variation.
    pub main_line: bool,
    /// True for a null move and all that follows one, which no game could have.
    pub is_hypothetical: bool,
}

/// How the main line of a game ended.
#[derive(Clone, Copy)]
pub struct Ending {
    /// What its result says, if it has one.
    pub outcome: Outcome,
    /// True if it went on past the observer's [`depth`](Observer::depth).
    pub is_cut: bool,
}

/// Hears of each move, in the order of the text.
pub trait Observer {
    /// Hears of a move, and may end the reading.
    fn played(&mut self, played: Played<'_>) -> ControlFlow<()>;

    /// Hears that a game has been read with no error.
    fn ended(&mut self, _: Ending) {}

    /// How many plies of a game are to be played. Later moves are checked only for their form.
    fn depth(&self) -> usize {
        usize::MAX
    }
}

/// A function hears of the moves only.
impl<F: FnMut(Played<'_>) -> ControlFlow<()>> Observer for F {
    fn played(&mut self, played: Played<'_>) -> ControlFlow<()> {
        self(played)
    }
}

/// The observer of a caller that wants only the last position.
pub const fn ignore(_: Played<'_>) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
