//! Doubts: movetext that can be read, but that contradicts itself.

use core::ops::Range;

use thiserror::Error;

use crate::value::{Coordinate, Player};

/// One claim of a text that its moves contradict.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{claim}")]
pub struct Doubt {
    pub(crate) claim: FalseClaim,
    /// The bytes that make the claim.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum FalseClaim {
    #[error("found the move number {found}, expected {expected}; is a move missing or repeated?")]
    Number { found: u64, expected: u64 },
    #[error(
        r#"this number stands for a move of White's, but Black is to move; is a move missing, or is "{number}..." meant?"#
    )]
    NumberOfWhite { number: u64 },
    #[error(r#"this move has "x", but there is nothing to take on {0}"#)]
    Capture(Coordinate),
    #[error(r#"this move has "+", but it gives no check"#)]
    Check,
    #[error(r##"this move has "#", but it gives no mate"##)]
    Mate,
    #[error("this result gives the game to {0}, who is mated")]
    MatedPlayerWins(Player),
    #[error("this result is a draw, but {0} is mated")]
    MateIsDraw(Player),
    #[error(r#"found "{{" inside a comment; is the "}}" of that comment missing?"#)]
    BraceInComment,
    #[error(
        "this move follows a result, so it starts a new game, but it has no number; is the result too early?"
    )]
    UnnumberedGame,
}

impl Doubt {
    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Option<Coordinate> {
        match self.claim {
            FalseClaim::Capture(square) => Some(square),
            _ => None,
        }
    }
}
