use core::fmt;
use core::ops::Range;

use super::{Count, RankName, Slashes};

/// A likely typo in valid FEEN: what `feen!` warns about. It comes from `Checks::warning`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "likely typo: {}", self.typo)
    }
}

impl core::error::Error for Warning {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typo {
    Empty,
    Startpos,
    Rank { rank: RankName, found: usize, usual: usize },
    Separator { rank: RankName, run: usize },
}

impl fmt::Display for Typo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("the text is empty, which is a board with no squares"),
            Self::Startpos => {
                f.write_str("in FEEN, \"startpos\" is eight pieces in a row, not a start position")
            }
            Self::Rank { rank, found, usual } => {
                write!(f, "{rank} has {}, but most ranks have {usual}", Count(found, "square"))
            }
            Self::Separator { rank, run } => {
                write!(
                    f,
                    "the separator \"{}\" after {rank} splits the board unevenly",
                    Slashes(run)
                )
            }
        }
    }
}
