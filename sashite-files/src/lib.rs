//! From the bytes of a file to the bytes of a book. It uses no compiler API, so it can be fuzzed.
//!
//! One module reads each layout, and hands what it finds to a `Collector`.

mod builder;
mod collector;
mod columns;
mod findings;
mod guess;
mod heap;
mod lines;
mod notes;
mod pgn;
mod plies;
mod rest;
mod slips;
mod text;
mod yaneuraou;

use sashite_syntax::value::{BuiltIn, Game, GameOptions, Grammar};

use self::collector::{Collector, Shelving};
pub use self::heap::Heap;

/// What a file is to be read as.
pub struct Request<'a> {
    /// As messages show it.
    pub path: &'a str,
    pub grammar: Grammar,
    pub plies: bool,
    pub column: Option<&'a str>,
    /// The names of the operations whose operands must be legal moves, between blanks or commas.
    pub moves: &'a str,
}

impl Request<'_> {
    fn game(&self) -> Option<(&'static Game, GameOptions)> {
        if let Grammar::Game(game, game_options) = self.grammar {
            Some((game, game_options))
        } else {
            None
        }
    }

    /// Whether the operands of the operation `name` must be legal moves.
    fn checks_moves_of(&self, name: &str) -> bool {
        !self.moves.is_empty()
            && !name.is_empty()
            && self.moves.split([' ', ',']).any(|wanted| wanted == name)
    }

    fn built_in(&self) -> Option<BuiltIn> {
        self.game()?.0.built_in
    }
}

pub struct CompiledBook {
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

/// The book, or the messages for what is wrong with the file.
pub fn compile(request: &Request<'_>, bytes: &[u8]) -> Result<CompiledBook, Vec<String>> {
    let text =
        text::decode(bytes).map_err(|message| vec![format!("{}:{message}", request.path)])?;
    let mut collector = read(request, &text, Shelving::Wary);
    if collector.was_too_wary() {
        collector = read(request, &text, Shelving::Sure);
    }
    collector.finish()
}

fn read<'f>(request: &'f Request<'f>, text: &'f str, shelving: Shelving) -> Collector<'f> {
    let mut collector = Collector::new(request, text, shelving);
    if let Some((offset, message)) = guess::foreign_file(request, text) {
        collector.refuse(offset, &message);
    } else if let Some(column) = request.column {
        columns::read(column, &mut collector);
    } else if request.built_in() == Some(BuiltIn::Chess) && pgn::is_pgn(text) {
        pgn::read(&mut collector);
    } else if request.built_in() == Some(BuiltIn::Shogi) && yaneuraou::is_book(text) {
        yaneuraou::read(&mut collector);
    } else {
        lines::read(&mut collector);
    }
    collector
}
