//! What the positions in a program's strings are read as.

use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::{Game, GameOptions};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::read;
use sashite_syntax::rules::is_move;

/// A notation of positions, with its options.
#[derive(Clone, Copy)]
pub enum FixtureNotation {
    /// That of chess, shogi or a declared game.
    Game(&'static Game, GameOptions),
    /// FEEN for any game, or a placement alone.
    Feen(FeenOptions),
}

impl FixtureNotation {
    pub(super) const fn grammar(self) -> Grammar {
        match self {
            Self::Game(game, options) => Grammar::Game(game, options),
            Self::Feen(options) => Grammar::Feen(options),
        }
    }

    /// The game, if `game!` has declared it.
    pub(super) const fn declared(self) -> Option<&'static Game> {
        match self {
            Self::Game(game, _) if !game.notation.is_built_in() => Some(game),
            _ => None,
        }
    }

    /// Whether hands and styles follow a board, and not a side to move.
    pub(super) const fn is_feen(self) -> bool {
        match self {
            Self::Game(game, _) => game.notation.is_feen(),
            Self::Feen(_) => true,
        }
    }

    /// Whether the word `startpos` stands for a position.
    pub(super) const fn has_start(self) -> bool {
        matches!(self, Self::Game(Game { start: Some(_), .. }, _))
    }

    /// Whether a game has declared `character` for a piece, a wall or an empty square.
    pub(super) const fn declares(self, character: u8) -> bool {
        matches!(self.declared(), Some(game) if game.writes_square_as(character))
    }

    /// Whether `word` has the form of a move.
    pub(super) fn is_move(self, word: &str) -> bool {
        match self {
            Self::Game(game, _) if game.notation.is_built_in() => is_move(game, word.as_bytes()),
            Self::Game(game, _) => game.moves.is_some() && read::declared_move(game, word).is_ok(),
            Self::Feen(_) => false,
        }
    }
}
