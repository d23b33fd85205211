//! Probes a book during a game, from an engine's own board.

mod board;

use cozy_chess::Board;
use cozy_chess::util::parse_uci_move;
use sashite::{Book, Entry, Fen, include_fen};

use self::board::to_fen;

/// With `plies`, an entry is a position and one move that was played from it.
static BOOK: Book<Fen> = include_fen!("examples/probe/repertoire.pgn", plies);

fn times_played(entry: &Entry<Fen>) -> u32 {
    entry.operation("count").map_or(0, |count| count.parse().unwrap())
}

fn main() {
    let mut board = Board::default();
    while let Some(entry) = BOOK.find_all(to_fen(&board).position()).max_by_key(times_played) {
        // The operation `sm`, EPD's "supplied move", is the move that was played.
        let chosen = entry.operation("sm").unwrap();
        println!("{chosen}, played in {} of the book's games", times_played(&entry));
        board.play(parse_uci_move(&board, chosen).unwrap());
    }
    println!("The book ends here:\n{}", to_fen(&board).diagram());
}
