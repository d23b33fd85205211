//! How a file is to be read: its notation, and the options of the macro that includes it.

use sashite_syntax::value::{BuiltIn, Dialect, Game, GameOptions, Grammar, Source};

/// How [`compile`](crate::compile()) is to read a file.
pub struct Request<'a> {
    /// The file's path, as messages show it. The file is not opened.
    pub path: &'a str,
    /// The notation of the positions, and the checks that they must pass.
    pub grammar: Grammar,
    /// Whether the book has an entry for each distinct pair of a position and a move played from
    /// it, in place of one for each line or game.
    pub plies: bool,
    /// If the file is a table, the name of its column of positions, in any case.
    pub column: Option<&'a str>,
    /// The names of the operations whose values must be legal moves, separated by spaces or commas.
    pub moves: &'a str,
}

impl Request<'_> {
    /// The game and its options, unless the file is FEEN for any game.
    pub(crate) fn game(&self) -> Option<(&'static Game, GameOptions)> {
        if let Grammar::Game(game, game_options) = self.grammar {
            Some((game, game_options))
        } else {
            None
        }
    }

    /// Which of chess and shogi the game is, if it is either.
    pub(crate) fn built_in(&self) -> Option<BuiltIn> {
        let (game, _) = self.game()?;
        game.built_in
    }

    /// The dialect of FEN that positions are written in, or `None` if they are in FEEN.
    pub(crate) fn dialect(&self) -> Option<&'static Dialect> {
        let (game, _) = self.game()?;
        game.dialect
    }

    /// Whether the value of the operation `name` must be legal moves.
    pub(crate) fn checks_moves_of(&self, name: &str) -> bool {
        !self.moves.is_empty()
            && !name.is_empty()
            && self.moves.split([' ', ',']).any(|wanted| wanted == name)
    }

    /// Whether `text` starts with a position that this request accepts.
    pub(crate) fn is_position(&self, text: &str) -> bool {
        self.grammar.from(Source::Line).read::<()>(text).is_ok()
    }
}
