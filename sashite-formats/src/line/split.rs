//! Splits a line that starts with a position. The grammar's reader says where that ends, and its moves.

use sashite_syntax::game::GameView;
use sashite_syntax::grammar::{Grammar, Reader};
use sashite_syntax::movetext::Observer;
use sashite_syntax::read::Parsed;

use super::mistake::Mistake;
use crate::heap::Heap;

/// A sound position, and any moves after it.
pub(crate) struct Split<'t> {
    pub(crate) grammar: Grammar,
    /// Their text, with the blanks after it. The rest of the line starts where this ends.
    pub(crate) text: &'t str,
    /// The position that they lead to.
    pub(crate) parsed: Parsed<Heap>,
}

impl<'t> Split<'t> {
    /// Reads the position that `line` starts with, and tells `observer` of each move.
    pub(crate) fn read(
        reader: Reader,
        line: &'t str,
        observer: &mut dyn Observer,
    ) -> Result<Self, Mistake<'t>> {
        let parsed: Parsed<Heap> =
            reader.read_observed(line, observer).map_err(|error| Mistake::of_error(error, line))?;
        match parsed.warning() {
            Some(typo) => Err(Mistake::of_typo(typo, line)),
            None => Ok(Self { grammar: reader.grammar, text: &line[..parsed.end], parsed }),
        }
    }

    /// The position, unless it is FEEN for any game.
    pub(crate) fn view(&self) -> Option<GameView<'_>> {
        self.grammar.game().map(|game| self.parsed.view(game))
    }
}
