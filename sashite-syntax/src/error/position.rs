//! The error for a position that was built or converted, and so has no text to point at.

use core::fmt;

use thiserror::Error;

use super::{ErrorKind, Reason};
use crate::value::{Coordinate, Game};

/// Why a position that did not come from text is not one of its game's.
///
/// ```
/// use sashite::{ErrorKind, cell, fen};
///
/// let error = fen!("4k3/8/8/8/8/8/8/K3K3 w", legal = false).legal().unwrap_err();
/// assert_eq!((error.kind(), error.square()), (ErrorKind::BrokenRule, Some(cell!("e1"))));
/// assert_eq!(error.to_string(), "invalid chess position: a second king, on e1; a player has at most 1");
/// ```
#[derive(Clone, Copy, Error, PartialEq, Eq)]
#[error("invalid {} position: {reason}", .game.name)]
pub struct PositionError {
    game: &'static Game,
    reason: Reason,
    square: Option<Coordinate>,
}

impl PositionError {
    pub(crate) const fn new(
        game: &'static Game,
        reason: Reason,
        square: Option<Coordinate>,
    ) -> Self {
        Self { game, reason, square }
    }

    /// The kind of mistake.
    #[must_use]
    pub const fn kind(&self) -> ErrorKind {
        self.reason.kind()
    }

    /// The square at fault, if it is one square.
    #[must_use]
    pub const fn square(&self) -> Option<Coordinate> {
        self.square
    }
}

/// Shows the message, since this is what `unwrap` and `main` print.
impl fmt::Debug for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PositionError({:?}, {self})", self.kind())
    }
}
