//! Records the moves that lead to an entry, for its operations `moves` and `start`.

use sashite_syntax::game::SmallPositionBuf;
use sashite_syntax::movetext::Played;

use super::notes::Notes;

/// The moves of a game without its variations, and the position that they start from.
pub(crate) struct MainLine {
    /// `None` until the first move is added.
    start: Option<SmallPositionBuf>,
    /// The moves as engines write them, separated by spaces.
    moves: String,
}

impl MainLine {
    pub(crate) const EMPTY: Self = Self { start: None, moves: String::new() };

    /// Adds a move, unless it is in a variation.
    pub(crate) fn add(&mut self, played: Played<'_>) {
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
pub(crate) fn is_usual_start(position: &SmallPositionBuf, usual: &SmallPositionBuf) -> bool {
    position.extras == usual.extras
        && position.get().position().order(&usual.get().position()).is_eq()
}
