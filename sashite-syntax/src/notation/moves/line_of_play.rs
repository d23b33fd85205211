//! How far the main line of a game, or one variation, has been played.

use core::ops::Range;

use super::numbering::Numbering;
use super::tokens::MoveNumber;
use crate::layout::SmallPositionBuf;
use crate::play::KingSafety;
use crate::value::Side;

/// A place in a game, between two moves.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) position: SmallPositionBuf,
    pub(super) safety: KingSafety,
    pub(super) numbering: Numbering,
    /// The number of moves that were played on the way here.
    pub(super) plies: usize,
    /// True once a turn has been passed on the way here.
    pub(super) is_hypothetical: bool,
}

pub(super) struct LineOfPlay {
    /// The number of variations that it is inside, which is 0 for the main line.
    pub(super) nesting: usize,
    pub(super) now: Point,
    /// Where the last move was played from, which is where a variation starts.
    pub(super) before_last_move: Option<Point>,
    /// The number that waits for its move, and where it is written.
    pub(super) number: Option<(MoveNumber, Range<usize>)>,
    /// The number of moves after `now` that were passed over, as being too deep.
    unplayed: usize,
}

impl LineOfPlay {
    pub(super) const fn new(nesting: usize, start: Point) -> Self {
        Self { nesting, now: start, before_last_move: None, number: None, unplayed: 0 }
    }

    pub(super) const fn has_moved(&self) -> bool {
        self.before_last_move.is_some()
    }

    /// Whether moves were passed over, so that `now` is not where the text has come to.
    pub(super) const fn is_cut(&self) -> bool {
        self.unplayed > 0
    }

    /// Counts a move without playing it.
    pub(super) fn pass_over_move(&mut self) {
        if self.unplayed == 0 {
            // A variation on this move or a later one starts here, and so is too deep as well.
            self.before_last_move = Some(self.now);
        }
        self.now.numbering.advance(self.turn());
        self.unplayed += 1;
    }

    /// Whose turn it is after all the moves so far, played or not.
    pub(super) fn turn(&self) -> Side {
        let turn = self.now.position.get().turn();
        if self.unplayed.is_multiple_of(2) { turn } else { turn.flip() }
    }
}
