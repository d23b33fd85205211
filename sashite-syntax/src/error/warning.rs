//! Likely typos in FEEN that is valid.

use core::ops::Range;

use thiserror::Error;

use super::{Count, RankName, Slashes};

/// A likely typo in valid FEEN: what `feen!` refuses without `irregular`. It comes from `Checks::warning`.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("likely typo: {typo}")]
pub struct Warning {
    pub(crate) typo: Typo,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Warning {
    /// The bytes of the odd rank or separator.
    #[must_use]
    pub const fn span(&self) -> Range<usize> {
        self.start..self.end
    }
}

/// What looks wrong, without where it is.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum Typo {
    #[error("the text is empty, which is a board with no squares")]
    Empty,
    #[error(r#"in FEEN, "startpos" is eight pieces in a row, not a start position"#)]
    Startpos,
    #[error("{rank} has {}, but most ranks have {usual}", Count(*.found, "square"))]
    Rank { rank: RankName, found: usize, usual: usize },
    #[error("the separator \"{}\" after {rank} splits the board unevenly", Slashes(*.run))]
    Separator { rank: RankName, run: usize },
}
