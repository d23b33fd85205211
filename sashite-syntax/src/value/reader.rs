//! What a text is read as. `notation` does the reading.

use super::{Demands, Game};

/// A notation with its options, and where the text comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reader {
    /// What the text must be.
    pub grammar: Grammar,
    /// What may stand around it.
    pub source: Source,
}

/// A notation with its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its notation")]
pub enum Grammar {
    Side,
    Snn,
    Sin,
    Epin,
    Gan,
    Cell,
    Hand,
    Placement(Demands),
    Feen(Demands),
    Game(&'static Game),
}

impl Grammar {
    /// The reader of text that holds nothing else.
    pub const fn bare(self) -> Reader {
        self.from(Source::Bare)
    }

    /// The reader of text from `source`.
    pub const fn from(self, source: Source) -> Reader {
        Reader { grammar: self, source }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Side => "side",
            Self::Snn => "SNN",
            Self::Sin => "SIN",
            Self::Epin => "EPIN",
            Self::Gan => "GAN",
            Self::Cell => "CELL",
            Self::Hand | Self::Placement(_) | Self::Feen(_) => "FEEN",
            Self::Game(game) => game.name,
        }
    }
}

/// Where a position's text comes from, which decides what may stand around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The position and nothing else.
    Bare,
    /// An engine's log, which adds `position`, `fen` or `sfen`, `startpos` and `moves`.
    Command,
    /// A line of a file, which also adds blanks, and whatever follows the position.
    Line,
}
