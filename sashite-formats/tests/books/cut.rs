//! Books that are cut from games.

use std::collections::HashMap;

use cozy_chess::{Board, Color, GameStatus};
use fastrand::Rng;
use sashite::Fen;
use sashite_formats::{PlyOptions, Request};

use crate::random_games::{Turn, play};
use crate::read::{FEN, SFEN, check_doubt, cut, errors, lenient, places, rows, summary};

const RESULTS: PlyOptions = PlyOptions { results: true, ..PlyOptions::ALL };

const fn with(options: PlyOptions, request: Request<'static>) -> Request<'static> {
    Request { plies: Some(options), ..request }
}

/// A game with at most one variation.
struct Game {
    main_line: Vec<Turn>,
    /// The index of the move that the variation replaces.
    branch: usize,
    variation: Vec<Turn>,
    result: &'static str,
}

impl Game {
    fn random(random: &mut Rng) -> Self {
        let main_line = play(&Board::default(), random.usize(1..16), 3, random);
        let branch = random.usize(..main_line.len());
        let variation = play(&main_line[branch].before, random.usize(..4), 3, random);
        let is_over = main_line.last().unwrap().after().status() != GameStatus::Ongoing;
        let result = if is_over { "*" } else { ["1-0", "0-1", "1/2-1/2", "*"][random.usize(..4)] };
        Self { main_line, branch, variation, result }
    }

    fn movetext(&self) -> String {
        let mut words: Vec<String> = self.main_line.iter().map(Turn::san).collect();
        if !self.variation.is_empty() {
            let variation: Vec<String> = self.variation.iter().map(Turn::san).collect();
            words.insert(self.branch + 1, format!("({})", variation.join(" ")));
        }
        format!("{} {}", words.join(" "), self.result)
    }
}

#[derive(Default)]
struct Tally {
    count: usize,
    wins: usize,
    draws: usize,
    losses: usize,
}

/// The board, the turn and the castling rights of a FEN.
fn without_counters(fen: &str) -> String {
    fen.split(' ').take(3).collect::<Vec<_>>().join(" ")
}

/// Each entry's position and operations, by the plainest reading of the options.
fn model(games: &[Game], options: PlyOptions) -> Vec<(String, String)> {
    let mut order = Vec::new();
    let mut tallies: HashMap<(u64, String), Tally> = HashMap::new();
    let mut count = |turn: &Turn, result: &str| {
        // cozy-chess keeps an en passant square that no pawn can use, which a book ignores.
        let fen: Fen = turn.before.to_string().parse().unwrap();
        let can_take = fen.position().to_string().contains('-');
        let hash = if can_take { turn.before.hash() } else { turn.before.hash_without_ep() };
        let tally = tallies.entry((hash, turn.uci())).or_default();
        if tally.count == 0 {
            order.push((hash, turn.clone()));
        }
        tally.count += 1;
        match (result, turn.before.side_to_move()) {
            ("1-0", Color::White) | ("0-1", Color::Black) => tally.wins += 1,
            ("1-0", Color::Black) | ("0-1", Color::White) => tally.losses += 1,
            ("1/2-1/2", _) => tally.draws += 1,
            _ => {}
        }
    };
    for game in games {
        for (ply, turn) in game.main_line.iter().enumerate().take(options.depth) {
            count(turn, game.result);
            if ply == game.branch && !options.mainline {
                game.variation.iter().take(options.depth - ply).for_each(|turn| count(turn, "*"));
            }
        }
    }
    let entry = |(hash, turn): &(u64, Turn)| {
        let Tally { count, wins, draws, losses } = tallies[&(*hash, turn.uci())];
        let mut operations = format!("sm={} & count={count}", turn.uci());
        if options.results {
            operations += &format!(" & wins={wins} & draws={draws} & losses={losses}");
        }
        let position = without_counters(&turn.before.to_string());
        (count as u64 >= options.min_count).then_some((position, operations))
    };
    order.iter().filter_map(entry).collect()
}

#[test]
fn counts_and_results_are_those_of_a_plain_model() {
    let mut random = Rng::with_seed(7);
    let games: Vec<Game> = (0..150).map(|_| Game::random(&mut random)).collect();
    let lines: String = games.iter().map(|game| game.movetext() + "\n").collect();
    let pgn: String =
        games.iter().map(|game| format!("[A \"1\"]\n{}\n\n", game.movetext())).collect();
    for depth in [1, 2, 5, 8, usize::MAX] {
        for (min_count, mainline, results) in [(1, false, false), (1, true, true), (3, false, true)]
        {
            let options = PlyOptions { depth, min_count, mainline, results };
            for text in [&lines, &pgn] {
                let entry =
                    |row: crate::read::Row| (without_counters(&row.position), row.operations);
                let read: Vec<_> = rows(&with(options, FEN), text).into_iter().map(entry).collect();
                assert_eq!(read, model(&games, options), "{depth} {min_count} {mainline}");
            }
        }
    }
}

#[test]
fn moves_past_the_cut_are_checked_only_for_their_form() {
    for text in ["1. e4 e5 9. Ke3+ (2. Qa8) Nf3 0-1", "e4 e5 Ke3; bm Qz9;"] {
        let moves = if text.contains("bm") { "bm" } else { "" };
        let request = Request { moves, ..cut(&FEN, 2) };
        assert_eq!(summary(&request, text), ["1: sm=e2e4 & count=1", "1: sm=e7e5 & count=1"]);
        assert_eq!(errors(&cut(&FEN, 3), text).len(), 1);
    }
}

#[test]
fn past_the_cut_a_game_still_has_to_end() {
    assert_eq!(summary(&cut(&FEN, 1), "1. e4 e5\n1. e4 c5 *\n1. d4").len(), 2);
    assert_eq!(places(&errors(&cut(&FEN, 1), "1. e4 e5 (1... c5\n1. d4 d5")), ["1:10"]);
    assert_eq!(places(&errors(&cut(&FEN, 1), "1. e4 e5 {a\n1. d4 d5")), ["1:10"]);
    assert_eq!(places(&errors(&cut(&FEN, 1), "1. e4 e5 * 2. Nf3")), ["1:12"]);
}

#[test]
fn a_variation_is_checked_even_if_it_gives_no_entries() {
    let request = with(PlyOptions { mainline: true, ..PlyOptions::ALL }, FEN);
    assert_eq!(places(&errors(&request, "1. e4 (1. e5) e5")), ["1:11"]);
}

#[test]
fn a_result_follows_the_moves_or_is_in_the_tag() {
    let request = with(RESULTS, FEN);
    let won = ["1: sm=e2e4 & count=1 & wins=1 & draws=0 & losses=0"];
    for text in ["[Result \"1-0\"] e4", "[Result \"1-0\"] e4 *", "[Result \"*\"] e4 1-0"] {
        assert_eq!(summary(&request, text), won);
    }
    let contradicted = "[Result \"0-1\"] e4 1-0";
    assert_eq!(summary(&lenient(&request), contradicted), won);
    check_doubt(&request, contradicted, "1:10");
    assert!(errors(&request, "1. e4 (1. d4 1-0) *")[0].contains("`results` counts nothing"));
}

#[test]
fn an_ending_of_shogi_speaks_of_the_player_to_move() {
    let request = with(PlyOptions { depth: 1, ..RESULTS }, SFEN);
    // `break` is no result, so it leaves the option `results` idle.
    for (moves, results) in [
        ("7g7f resign", "wins=1 & draws=0 & losses=0"),
        ("7g7f 3c3d resign", "wins=0 & draws=0 & losses=1"),
        ("7g7f 3c3d 2g2f resign", "wins=1 & draws=0 & losses=0"),
        ("7g7f 3c3d win", "wins=1 & draws=0 & losses=0"),
        ("7g7f 3c3d rep_draw", "wins=0 & draws=1 & losses=0"),
        ("7g7f 3c3d break", "wins=0 & draws=0 & losses=0"),
    ] {
        let read = summary(&lenient(&request), &format!("startpos moves {moves}"));
        assert_eq!(read, [format!("1: sm=7g7f & count=1 & {results}")], "{moves}");
    }
}

#[test]
fn a_book_that_is_left_empty_is_an_error() {
    let request = with(PlyOptions { min_count: 3, ..PlyOptions::ALL }, FEN);
    assert_eq!(
        errors(&request, "1. e4 e5 *\n1. e4 c5 *"),
        ["book: `min_count = 3` leaves the book empty; the highest count of any move is 2"]
    );
}

#[test]
fn a_yaneuraou_book_cannot_be_cut() {
    let request = with(PlyOptions { min_count: 2, ..PlyOptions::ALL }, SFEN);
    assert!(errors(&request, "sfen startpos\n7g7f")[0].contains("no games to cut"));
}
