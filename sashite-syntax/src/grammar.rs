//! What a text may be read as.

use crate::feen::FeenOptions;
use crate::game::{Game, GameOptions, Notation};
use crate::text::TextKind;

/// A notation of positions, with its options.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grammar {
    /// The first field of FEEN alone.
    Placement(FeenOptions),
    /// FEEN, for any game.
    Feen(FeenOptions),
    /// A position of a game, in that game's notation.
    Game(&'static Game, GameOptions),
}

impl Grammar {
    /// That of a text that may be a placement or a whole position of FEEN.
    pub fn of_feen(text: &str, options: FeenOptions) -> Self {
        // Blanks at either end don't make a field: `"8/8 "` is a placement with a mistake.
        let inner = text.trim_ascii().as_bytes();
        let has_fields = inner.contains(&b' ') || inner.contains(&b'\t');
        if has_fields { Self::Feen(options) } else { Self::Placement(options) }
    }

    /// The reader of a text of this kind.
    pub const fn reader(self, text_kind: TextKind) -> Reader {
        Reader { grammar: self, text_kind }
    }

    /// The reader of text that holds nothing else.
    pub const fn bare(self) -> Reader {
        self.reader(TextKind::Bare)
    }

    /// The game, unless this is FEEN for any game.
    pub const fn game(self) -> Option<&'static Game> {
        if let Self::Game(game, _) = self { Some(game) } else { None }
    }

    /// The game, if `game!` has declared it.
    pub const fn declared_game(self) -> Option<&'static Game> {
        match self {
            Self::Game(game, _) if !game.notation.is_built_in() => Some(game),
            _ => None,
        }
    }

    /// How its positions are written.
    pub const fn notation(self) -> Notation {
        if let Self::Game(game, _) = self { game.notation } else { Notation::Feen }
    }

    /// What messages call the notation.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Placement(_) | Self::Feen(_) => "FEEN",
            Self::Game(Game { notation: Notation::Chess, .. }, _) => "FEN",
            Self::Game(Game { notation: Notation::Shogi, .. }, _) => "SFEN",
            Self::Game(game, _) => game.name,
        }
    }
}

/// A notation of positions, and the kind of text that holds one. Its methods are in [`crate::read`].
#[derive(Clone, Copy)]
pub struct Reader {
    /// What the text must be.
    pub grammar: Grammar,
    /// What may stand around it.
    pub text_kind: TextKind,
}

/// What a refused text was read as. A report reads its corrections in the same way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ReadAs {
    Side,
    Snn,
    Sin,
    Epin,
    Gan,
    Cell,
    Hand,
    Position(Grammar),
    /// One of a game's squares.
    Square(&'static Game),
    /// One of a game's pieces.
    Piece(&'static Game),
    /// A move of a game that is declared with `moves`.
    Move(&'static Game),
}

impl ReadAs {
    /// What messages call the notation.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Side => "side",
            Self::Snn => "SNN",
            Self::Sin => "SIN",
            Self::Epin => "EPIN",
            Self::Gan => "GAN",
            Self::Cell => "CELL",
            Self::Hand => "FEEN",
            Self::Position(grammar) => grammar.name(),
            Self::Square(game) | Self::Piece(game) | Self::Move(game) => game.name,
        }
    }

    /// The game, if the text was one of its positions.
    pub(crate) const fn game(self) -> Option<&'static Game> {
        if let Self::Position(Grammar::Game(game, _)) = self { Some(game) } else { None }
    }
}
