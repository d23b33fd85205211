//! Describes how a text is to be read. The module `notation` does the reading.

use super::{BuiltIn, FeenOptions, Game};

/// A notation with its options, and where the text comes from.
#[derive(Clone, Copy)]
pub struct Reader {
    /// What the text must be.
    pub grammar: Grammar,
    /// What may stand around it.
    pub source: Source,
}

/// A notation with its options.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its notation")]
pub enum Grammar {
    Side,
    Snn,
    Sin,
    Epin,
    Gan,
    Cell,
    Hand,
    Placement(FeenOptions),
    Feen(FeenOptions),
    /// A position of a game.
    Game(&'static Game, GameOptions),
    /// One of a game's squares.
    Square(&'static Game),
    /// One of a game's pieces.
    Piece(&'static Game),
    /// A move of a game that is declared with `moves`.
    Move(&'static Game),
}

/// The options that decide how much of a game's rules a position must keep.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the macros' options")]
pub struct GameOptions {
    pub rules: RuleSet,
    pub chess960: bool,
    pub partial: bool,
    /// A doubt is passed over, and a main line may have null moves.
    pub lenient: bool,
}

/// The rules that a position of chess or shogi must keep. Each set holds those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RuleSet {
    /// None: its fields need only fit its board. This is the option `legal = false`.
    Form,
    /// What playing a move needs: at most one king a side, and the waiting side not in check.
    Playable,
    /// The tests of the option `legal`.
    Legal,
    /// The tests of the option `reachable`.
    Reachable,
}

impl GameOptions {
    /// Those of a macro that is given no option.
    pub const DEFAULT: Self =
        Self { rules: RuleSet::Legal, chess960: false, partial: false, lenient: false };

    /// Those of `FromStr`, which must open whatever was stored.
    pub const FORM_ONLY: Self = Self { rules: RuleSet::Form, ..Self::DEFAULT };

    /// The options that a position must pass before moves are played on it.
    pub fn for_moves(self) -> Self {
        Self { rules: self.rules.max(RuleSet::Playable), ..self }
    }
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

    /// What messages call the notation.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Side => "side",
            Self::Snn => "SNN",
            Self::Sin => "SIN",
            Self::Epin => "EPIN",
            Self::Gan => "GAN",
            Self::Cell => "CELL",
            Self::Hand | Self::Placement(_) | Self::Feen(_) => "FEEN",
            Self::Game(Game { built_in: Some(BuiltIn::Chess), .. }, _) => "FEN",
            Self::Game(Game { built_in: Some(BuiltIn::Shogi), .. }, _) => "SFEN",
            Self::Game(game, _) | Self::Square(game) | Self::Piece(game) | Self::Move(game) => {
                game.name
            }
        }
    }
}

/// Where a position's text comes from, which decides what may stand around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// The position and nothing else.
    Bare,
    /// An engine's log, which adds `position`, `fen` or `sfen`, `startpos` and `moves`.
    Command,
    /// A macro's text: a command, whose moves are played.
    Literal,
    /// A line of a file: a literal with blanks around it, and more after it.
    Line,
    /// Moves alone, from a position that the text does not hold.
    Moves,
    /// The moves of one game in a PGN file, which end where the next game starts.
    Pgn,
}
