//! The mistakes in movetext, and its doubts: text that can be read, but that contradicts itself or
//! hides a move.

use thiserror::Error;

use crate::game::Player;
use crate::rules::{BadPlay, Remedy};
use crate::text::limits::VARIATIONS;
use crate::token::Coordinate;

/// Why a position with its moves is refused.
#[derive(Clone, Copy)]
pub(crate) enum BadMoves {
    /// A position is misspelt, or a move cannot be played.
    Play(BadPlay),
    /// The position breaks a rule, and would pass with this change of options.
    Broken(BadPlay, Remedy),
    Movetext(BadMovetext),
    Doubt(Doubt),
}

impl From<BadPlay> for BadMoves {
    fn from(reason: BadPlay) -> Self {
        Self::Play(reason)
    }
}

/// A mistake in what stands around the moves: comments, variations and the result.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadMovetext {
    #[error(r#"this comment is never closed, expected "}}""#)]
    OpenComment,
    #[error(r#"this variation is never closed, expected ")""#)]
    OpenVariation,
    #[error("no variation is open here")]
    UnopenedVariation,
    #[error("this variation follows no move, expected it after the one that it replaces")]
    EarlyVariation,
    #[error("variations are nested deeper than the limit of {VARIATIONS}")]
    DeepVariation,
    #[error("found more after the result, expected the end of the game")]
    AfterResult,
}

/// Why movetext is probably not what was meant. The option `lenient` reads it all the same.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum Doubt {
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
    #[error(
        "this move follows a result, so it starts a new game, but it has no number; is the result too early?"
    )]
    UnnumberedGame,
    #[error(r#"found "{{" inside a comment; is the "}}" of that comment missing?"#)]
    BraceInComment,
    #[error(r#"a line of this comment looks like a game's tag; is its "}}" missing before that?"#)]
    TagInComment,
    #[error(
        r#"this ";" starts a comment, so the moves after it are not played; only blanks stand between moves"#
    )]
    MovesInComment,
    #[error(r#"this ";" starts a comment in PGN, so the count after it is not counted"#)]
    CountInComment,
}

impl Doubt {
    /// The square that a drawing of the board marks.
    pub(crate) const fn square(self) -> Option<Coordinate> {
        if let Self::Capture(square) = self { Some(square) } else { None }
    }

    /// Whether it is about a comment, which a board would not help to explain.
    pub(crate) const fn is_about_comment(self) -> bool {
        matches!(
            self,
            Self::BraceInComment | Self::TagInComment | Self::MovesInComment | Self::CountInComment
        )
    }
}
