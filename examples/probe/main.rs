//! Plays from a book during a game, from an engine's own board.

mod board;

use cozy_chess::Board;
use sashite::{Polyglot, include_polyglot};

use self::board::{to_fen, to_move};

/// A book that is cut from games. With no option, the macro takes a `.bin` file instead.
static BOOK: Polyglot = include_polyglot!("examples/probe/repertoire.pgn", plies);

/// A book can lead back to an earlier position, so following it needs a limit.
const MOST_PLIES: usize = 20;

fn main() {
    let mut board = Board::default();
    for _ in 0..MOST_PLIES {
        let position = to_fen(&board);
        let Some(chosen) = BOOK.choose_move(&position, fastrand::u64(..)) else { break };
        let candidates: Vec<String> =
            BOOK.moves(&position).map(|(played, weight)| format!("{played} ({weight})")).collect();
        println!("{chosen}, out of {}", candidates.join(", "));
        board.play(to_move(chosen));
    }
    println!("The book ends here:\n{}", to_fen(&board).diagram());
}
