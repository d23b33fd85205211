//! Probes a book during a game, from an engine's own board.

mod board;

use cozy_chess::Board;
use cozy_chess::util::parse_uci_move;
use sashite::{Book, Entry, Fen, include_fen};

use self::board::to_fen;

/// With `plies`, an entry is a position and one move that was played from it.
static BOOK: Book<Fen> = include_fen!("examples/probe/repertoire.pgn", plies);

/// A book can lead back to an earlier position, so following it needs a limit.
const MOST_PLIES: usize = 20;

fn main() {
    let mut board = Board::default();
    for _ in 0..MOST_PLIES {
        let Some(entry) = BOOK.probe(&to_fen(&board)).max_by_key(Entry::count) else { break };
        // The operation `sm`, EPD's "supplied move", is the move that was played.
        let chosen = entry.operation("sm").unwrap();
        println!("{chosen}, played in {} of the book's games", entry.count());
        board.play(parse_uci_move(&board, chosen).unwrap());
    }
    println!("The book ends here:\n{}", to_fen(&board).diagram());
}
