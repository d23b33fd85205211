//! The files that hold moves, tables or other data.

use std::collections::HashSet;

use sashite::{Book, Fen, Polyglot, Sfen, include_fen, include_polyglot, include_sfen};

use crate::checks::EPD;
use crate::move_slips;

static NAMED: Book<Fen> = include_fen!(concat!(env!("CORPUS"), "/openings.tsv"), column = "pgn");
static GAMES: Book<Fen> = include_fen!(concat!(env!("CORPUS"), "/two-moves.pgn"));
static PLIES: Book<Fen> = include_fen!(concat!(env!("CORPUS"), "/two-moves.pgn"), plies);
static SHOGI_LINES: Book<Sfen> = include_sfen!(concat!(env!("CORPUS"), "/shogi-lines.sfen"));
static SHOGI_BOOK: Book<Sfen> = include_sfen!(concat!(env!("CORPUS"), "/shogi-book.db"));
static PUZZLES: Book<Fen> =
    include_fen!(concat!(env!("CORPUS"), "/layouts/puzzles.csv"), column = "fen", played = "Moves");

static WHOLE_GAMES: Book<Fen> = include_fen!(concat!(env!("CORPUS"), "/games.pgn"));
static CUT: Book<Fen> =
    include_fen!(concat!(env!("CORPUS"), "/games.pgn"), plies = 14, mainline, results);
static SAVED: [Book<Fen>; 3] = [
    include_fen!(concat!(env!("CORPUS"), "/saved/latin1.pgn"), encoding = "latin1"),
    include_fen!(concat!(env!("CORPUS"), "/saved/signs.pgn")),
    include_fen!(concat!(env!("CORPUS"), "/saved/null-move.pgn"), lenient),
];

static POS_BOOK: Book<Fen> = include_fen!(concat!(env!("CORPUS"), "/layouts/pos-book.txt"));
static POLYGLOT_BOOKS: [Polyglot; 2] = [
    include_polyglot!(concat!(env!("CORPUS"), "/polyglot/perfect.bin")),
    include_polyglot!(concat!(env!("CORPUS"), "/polyglot/small.bin")),
];

/// Files with one entry a line, and their text.
macro_rules! with_text {
    ($($name:literal),+) => {
        [$((
            include_fen!(concat!(env!("CORPUS"), "/", $name)),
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

    check_games();
    check_moves();
    let openings = include_str!(concat!(env!("CORPUS"), "/openings.tsv")).lines().skip(1);
    let openings: Vec<String> =
        openings.map(|row| row.rsplit('\t').next().unwrap().to_owned()).collect();
    println!("percent of slips reported in the openings: {}", move_slips::check(&openings));
}

fn check_games() {
    let latin1 = include_bytes!(concat!(env!("CORPUS"), "/saved/latin1.pgn"));
    let latin1_games = latin1.windows(5).filter(|bytes| bytes == b"[ECO ").count();
    assert_eq!(SAVED.map(|book| book.len()), [latin1_games, 10, 1]);
    assert_eq!(WHOLE_GAMES.len(), 1575);

    let first_moves = || CUT.probe(&sashite::fen!("startpos"));
    let sum = |name| -> usize {
        first_moves().map(|entry| entry.operation(name).unwrap().parse::<usize>().unwrap()).sum()
    };
    let games_with = |result| {
        let has_moves = |game: &sashite::Entry<Fen>| game.operation("moves") != Some("");
        WHOLE_GAMES
            .iter()
            .filter(has_moves)
            .filter(|game| game.operation("Result") == Some(result))
            .count()
    };
    assert_eq!(["wins", "draws", "losses"].map(sum), ["1-0", "1/2-1/2", "0-1"].map(games_with));
    println!("three files as they were saved read whole, and 1575 games have no doubt");
}

fn check_moves() {
    let lines = include_str!(concat!(env!("CORPUS"), "/layouts/pos-book.txt")).lines();
    let written = lines.filter(|line| !line.is_empty() && !line.starts_with("pos "));
    let read = POS_BOOK
        .iter()
        .map(|entry| format!("{} {}", entry.operation("sm").unwrap(), entry.count()));
    assert!(read.eq(written));

    // python-chess reaches as many moves in each book.
    let reached = POLYGLOT_BOOKS.map(moves_reached);
    assert_eq!(reached, [3124, 27_463]);
    println!(
        "a book of `pos` lines keeps each move, and two Polyglot books lead to {reached:?} moves"
    );
}

/// The number of the moves of `book` in all positions that its moves lead to from the start.
fn moves_reached(book: Polyglot) -> usize {
    let mut seen = HashSet::new();
    let mut waiting = vec![sashite::fen!("startpos")];
    let mut count = 0;
    while let Some(position) = waiting.pop() {
        if seen.insert(position.polyglot_key()) {
            for (played, _) in book.moves(&position) {
                count += 1;
                waiting.push(position.play(&played.to_string()).unwrap());
            }
        }
    }
    count
}
