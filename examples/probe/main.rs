//! An engine that plays from a built-in book, which a GUI may replace by a path.
//!
//! It answers a short session of commands. Give it the path of a `.bin` file to play from that.

mod board;

use std::error::Error;
use std::{env, fs};

use cozy_chess::Board;
use sashite::{Fen, Polyglot, PolyglotBuf, include_polyglot};

use self::board::{to_fen, to_move};

/// A book that is cut from games. With no option, the macro takes a `.bin` file instead.
static BUILT_IN: Polyglot = include_polyglot!("examples/probe/repertoire.pgn", plies);

/// How a GUI that speaks UCI starts to name a book.
const SET_BOOK: &str = "setoption name BookFile value ";

struct Engine {
    book: PolyglotBuf,
    board: Board,
}

impl Engine {
    /// Acts on one command of a GUI's. After an error, the engine is as it was.
    fn obey(&mut self, command: &str) -> Result<(), Box<dyn Error>> {
        if let Some(path) = command.strip_prefix(SET_BOOK) {
            self.book = PolyglotBuf::from_bytes(fs::read(path)?)?;
        } else if command.starts_with("position ") {
            let position = Fen::parse_command(command)?;
            let board = Board::from_fen(&position.shredder().to_string(), true);
            self.board = board.map_err(|error| error.to_string())?;
        } else if command == "go" {
            self.play_from_book();
        }
        Ok(())
    }

    fn play_from_book(&mut self) {
        let position = to_fen(&self.board);
        for (candidate, weight) in self.book.moves(&position) {
            println!("info string {candidate} has the weight {weight}");
        }
        let Some(chosen) = self.book.choose_move(&position, fastrand::u64(..)) else {
            return println!("info string the book ends here, so a search would start");
        };
        self.board.play(to_move(chosen));
        println!("bestmove {chosen}");
    }
}

fn main() {
    let mut engine = Engine { book: BUILT_IN.into(), board: Board::default() };
    let set_book = env::args().nth(1).map(|path| format!("{SET_BOOK}{path}"));
    for command in set_book.as_deref().into_iter().chain(["position startpos moves e2e4", "go"]) {
        println!("> {command}");
        if let Err(error) = engine.obey(command) {
            println!("info string {error}");
        }
    }
    println!("{}", to_fen(&engine.board).diagram());
}
