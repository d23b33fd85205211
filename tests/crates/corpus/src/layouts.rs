//! The files that hold moves, tables or other data.

use sashite::{Book, Fen, Sfen, include_fen, include_sfen};

use crate::checks::EPD;

static NAMED: Book<Fen> =
    include_fen!(concat!(env!("CORPUS"), "/openings.tsv"), legal, column = "pgn");
static GAMES: Book<Fen> = include_fen!(concat!(env!("CORPUS"), "/two-moves.pgn"), legal);
static PLIES: Book<Fen> = include_fen!(concat!(env!("CORPUS"), "/two-moves.pgn"), plies);
static SHOGI_LINES: Book<Sfen> = include_sfen!(concat!(env!("CORPUS"), "/shogi-lines.sfen"), legal);
static SHOGI_BOOK: Book<Sfen> = include_sfen!(concat!(env!("CORPUS"), "/shogi-book.db"), legal);
static PUZZLES: Book<Fen> =
    include_fen!(concat!(env!("CORPUS"), "/layouts/puzzles.csv"), legal, column = "fen");

/// Files with one entry a line, and their text.
macro_rules! with_text {
    ($($name:literal),+) => {
        [$((
            include_fen!(concat!(env!("CORPUS"), "/", $name), legal),
            include_str!(concat!(env!("CORPUS"), "/", $name)),
        )),+]
    };
}

static LINES: [(Book<Fen>, &str); 4] = with_text!(
    "layouts/bench.csv",
    "layouts/mates.epd",
    "layouts/perft.txt",
    "layouts/tuning.book"
);

pub(crate) fn run() {
    assert_eq!(NAMED.len(), EPD.len());
    for (named, epd) in NAMED.iter().zip(&EPD) {
        assert_eq!(named.value().position(), epd.value().position(), "line {}", named.line());
    }
    println!("the openings written as moves give the positions of the EPD, line for line");

    let counts = [GAMES.len(), PLIES.len(), SHOGI_LINES.len(), SHOGI_BOOK.len(), PUZZLES.len()];
    assert_eq!(counts, [1000, 1546, 500, 212, 200]);
    let played = PLIES.iter().map(|ply| ply.operation("count").unwrap().parse::<usize>().unwrap());
    assert_eq!(played.sum::<usize>(), 4 * GAMES.len());
    for puzzle in &PUZZLES {
        puzzle.value().play(puzzle.operation("Moves").unwrap()).unwrap();
    }
    println!("five books of moves have the counts {counts:?}");

    for (book, text) in &LINES {
        assert_eq!(book.len(), text.lines().count());
        assert!(
            book.iter().zip(text.lines()).all(|(entry, line)| line.trim().ends_with(entry.rest()))
        );
    }
    println!("four files with other data have an entry for each line");
}
