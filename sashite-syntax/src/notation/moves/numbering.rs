//! Whether each move number follows from those before it.

use super::tokens::MoveNumber;
use crate::error::Doubt;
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
}

impl Numbering {
    pub(super) const fn new(first: FirstNumber) -> Self {
        let expected = match first {
            FirstNumber::One => Some(1),
            FirstNumber::Any => None,
        };
        Self { expected }
    }

    /// Whether the next move is due to have the number 1.
    pub(super) const fn expects_one(self) -> bool {
        matches!(self.expected, Some(1))
    }

    /// Whether the next move may have the number `value`.
    pub(super) fn allows(self, value: u64) -> bool {
        self.expected.is_none_or(|expected| expected == value)
    }

    /// Checks the number before a move of `mover`. Later numbers are held to this one.
    pub(super) const fn check(&mut self, number: MoveNumber, mover: Side) -> Option<Doubt> {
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
    pub(super) const fn advance(&mut self, mover: Side) {
        if let Side::First = mover {
            return;
        }
        if let Some(expected) = &mut self.expected {
            *expected = expected.saturating_add(1);
        }
    }
}
