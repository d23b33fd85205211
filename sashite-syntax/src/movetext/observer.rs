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

/// A move of a main line that has passed every check.
#[derive(Clone, Copy)]
pub struct SoundMove<'a> {
    /// In UCI or USI.
    pub text: EngineMove,
    /// The position that it leads to.
    pub after: &'a SmallPositionBuf,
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

    /// Is asked before each move of the main line. An observer that knows what `word` gives from
    /// the position `before` spares the reader from playing it.
    fn recall(&mut self, _before: &SmallPositionBuf, _word: &[u8]) -> Option<SoundMove<'_>> {
        None
    }

    /// Hears what `word` gave, after it could not be recalled.
    fn learn(&mut self, _word: &[u8], _sound: SoundMove<'_>) {}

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
