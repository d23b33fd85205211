//! Books that are cut from games, and choosing from a book by its counts.

use std::collections::HashMap;

use fastrand::Rng;
use sashite::{Book, Fen, Sfen, fen, include_fen, include_sfen, sfen};

#[test]
fn the_macros_take_every_option() {
    static CHESS: Book<Fen> =
        include_fen!("tests/books/files/games.pgn", plies = 2, min_count = 2, mainline, results);
    let operations: Vec<_> = CHESS.get(0).unwrap().operations().map(|(name, _)| name).collect();
    assert_eq!(operations, ["sm", "count", "wins", "draws", "losses"]);
    assert_eq!((CHESS.len(), CHESS.get(0).unwrap().count()), (1, 2));

    static SHOGI: Book<Sfen> = include_sfen!("tests/books/files/games.sfen", plies = 2, results);
    let first = SHOGI.choose(&sfen!("startpos"), 0).unwrap();
    assert_eq!((SHOGI.len(), first.operation("wins")), (3, Some("2")));
}

static WEIGHTS: Book<Fen> = include_fen!("tests/books/files/weights.epd");

/// How often each of a position's entries is chosen, by its operation `sm`.
fn choices(position: &Fen, randoms: impl Iterator<Item = u64>) -> HashMap<&'static str, usize> {
    let mut chosen = HashMap::new();
    for random in randoms {
        let entry = WEIGHTS.choose(position, random).unwrap();
        *chosen.entry(entry.operation("sm").unwrap()).or_default() += 1;
    }
    chosen
}

#[test]
fn choose_follows_the_counts() {
    let start = fen!("startpos");
    assert_eq!(WEIGHTS.probe(&start).map(|entry| entry.count()).collect::<Vec<_>>(), [6, 0, 3, 1]);
    assert_eq!(choices(&start, 0..1000), [("e4", 600), ("d4", 300), ("c4", 100)].into());

    let mut random = Rng::with_seed(1);
    let chosen = choices(&start, (0..10_000).map(|_| random.u64(..)));
    for (name, expected) in [("e4", 6000), ("d4", 3000), ("c4", 1000)] {
        assert!(chosen[name].abs_diff(expected) < 150, "{chosen:?}");
    }
}

#[test]
fn choose_takes_any_counts_and_allocates_nothing() {
    assert_eq!(choices(&fen!("1. e4"), 0..10), [("e5", 5), ("c5", 5)].into());
    assert_eq!(choices(&fen!("1. d4"), [0, u64::MAX].into_iter()), [("d5", 1), ("Nf6", 1)].into());
    assert!(WEIGHTS.choose(&fen!("1. a3"), 0).is_none());
    let heap = allocation_counter::measure(|| assert!(WEIGHTS.choose(&fen!("1. e4"), 1).is_some()));
    assert_eq!(heap.count_total, 0);
}

#[test]
fn a_spreadsheets_counts_weigh_its_rows() {
    static TABLE: Book<Fen> = include_fen!("tests/books/files/weights.csv", column = "fen");
    assert_eq!(TABLE.iter().map(|entry| entry.count()).collect::<Vec<_>>(), [1200, 0, 1]);
    assert_eq!(TABLE.choose(&fen!("startpos"), 1199).unwrap().operation("sm"), Some("e4"));
}
