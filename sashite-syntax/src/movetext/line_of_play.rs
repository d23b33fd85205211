//! How far the main line of a game, or one variation, has been played and numbered.

use core::ops::Range;

use super::error::Doubt;
use super::tokens::MoveNumber;
use crate::game::SmallPositionBuf;
use crate::rules::PieceSets;
use crate::token::Side;

/// A place in a game, between two moves. It is copied before each, which is faster by whole cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Point {
    pub(crate) position: SmallPositionBuf,
    pub(crate) numbering: Numbering,
    /// The number of moves that were played on the way here.
    pub(crate) plies: usize,
    /// True once a turn has been passed on the way here.
    pub(crate) is_hypothetical: bool,
}

pub(crate) struct LineOfPlay {
    /// The number of variations that it is inside, which is 0 for the main line.
    pub(crate) nesting: usize,
    pub(crate) now: Point,
    /// Those of the position `now`.
    pub(crate) sets: PieceSets,
    /// Where the last move was played from, which is where a variation starts.
    pub(crate) before_last_move: Option<Point>,
    /// The move number that has been read and whose move has not, and where it is written.
    pub(crate) number: Option<(MoveNumber, Range<usize>)>,
    /// The number of moves after `now` that were passed over, as being too deep.
    unplayed: usize,
}

impl LineOfPlay {
    #[inline]
    pub(crate) fn new(nesting: usize, start: Point) -> Self {
        let sets = PieceSets::of_buffer(&start.position);
        Self { nesting, now: start, sets, before_last_move: None, number: None, unplayed: 0 }
    }

    pub(crate) const fn has_moved(&self) -> bool {
        self.before_last_move.is_some()
    }

    /// Whether moves were passed over, so that `now` is not where the text has come to.
    pub(crate) const fn is_cut(&self) -> bool {
        self.unplayed > 0
    }

    /// Counts a move without playing it.
    pub(crate) fn pass_over_move(&mut self) {
        if self.unplayed == 0 {
            // A variation on this move or a later one starts here, and so is too deep as well.
            self.before_last_move = Some(self.now);
        }
        self.now.numbering.advance(self.turn());
        self.unplayed += 1;
    }

    /// Whose turn it is after all the moves so far, played or not.
    pub(crate) fn turn(&self) -> Side {
        let turn = self.now.position.get().turn();
        if self.unplayed.is_multiple_of(2) { turn } else { turn.flip() }
    }
}

/// What the first move number of a text must be.
#[derive(Clone, Copy)]
pub enum FirstNumber {
    /// The moves start from the usual position.
    One,
    /// They follow a FEN, whose own counter is often left at 1.
    Any,
}

/// The number that the next move should have.
#[derive(Clone, Copy)]
pub(crate) struct Numbering {
    /// `None` until the first number, where that may be any.
    expected: Option<u64>,
}

impl Numbering {
    pub(crate) fn new(first: FirstNumber) -> Self {
        Self { expected: matches!(first, FirstNumber::One).then_some(1) }
    }

    /// Whether the next move is due to have the number 1.
    pub(crate) const fn expects_one(self) -> bool {
        matches!(self.expected, Some(1))
    }

    /// Checks the number before a move of `mover`. Later numbers are held to this one.
    pub(crate) const fn check(&mut self, number: MoveNumber, mover: Side) -> Option<Doubt> {
        let found = number.value;
        if let Some(expected) = self.expected.replace(found)
            && expected != found
        {
            return Some(Doubt::Number { found, expected });
        }
        if matches!(mover, Side::Second) && !number.is_of_black() {
            return Some(Doubt::NumberOfWhite { number: found });
        }
        None
    }

    /// Counts a move of `mover`.
    pub(crate) const fn advance(&mut self, mover: Side) {
        if let (Side::Second, Some(expected)) = (mover, &mut self.expected) {
            *expected = expected.saturating_add(1);
        }
    }
}
