//! Whether each move number follows from those before it.

use super::tokens::MoveNumber;
use crate::error::FalseClaim;
use crate::value::Side;

/// What the first move number of a text must be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstNumber {
    /// The moves start from the usual position.
    One,
    /// They follow a FEN, whose own counter is often left at 1.
    Any,
}

/// The number that the next move should have.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    /// `None` until the first number, where that may be any.
    expected: Option<u64>,
    /// After a jump, what would have been expected without it. One mistyped number then gives one
    /// doubt, and not a second where the text returns to the right count.
    before_jump: Option<u64>,
}

impl Numbering {
    pub(super) const fn new(first: FirstNumber) -> Self {
        let expected = match first {
            FirstNumber::One => Some(1),
            FirstNumber::Any => None,
        };
        Self { expected, before_jump: None }
    }

    /// Whether the next move is due to have the number 1.
    pub(super) const fn expects_one(self) -> bool {
        matches!(self.expected, Some(1))
    }

    /// Checks the number before a move of `mover`. Later numbers are held to this one.
    pub(super) const fn check(&mut self, number: MoveNumber, mover: Side) -> Option<FalseClaim> {
        let found = number.value;
        let expected = self.expected.replace(found);
        let before_jump = self.before_jump.take();
        let returns = matches!(before_jump, Some(original) if original == found);
        if let Some(expected) = expected
            && expected != found
            && !returns
        {
            self.before_jump = Some(expected);
            return Some(FalseClaim::Number { found, expected });
        }
        if matches!(mover, Side::Second) && !number.is_of_black() {
            return Some(FalseClaim::NumberOfWhite { number: found });
        }
        None
    }

    /// Counts a move of `mover`.
    pub(super) const fn advance(&mut self, mover: Side) {
        if let Side::First = mover {
            return;
        }
        if let Some(expected) = &mut self.expected {
            *expected = expected.saturating_add(1);
        }
        if let Some(original) = &mut self.before_jump {
            *original = original.saturating_add(1);
        }
    }
}
