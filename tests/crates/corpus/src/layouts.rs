//! The files that hold moves, tables or other data.

use sashite::{Book, Fen, Sfen, include_fen, include_sfen};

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
