//! Run time beside the crates that a user would pick instead. Each sample covers every position.

use std::collections::{BTreeMap, HashMap};
use std::hint::black_box;
use std::process::Command;
use std::sync::LazyLock;

use benches::{Games, Input};
use divan::Bencher;
use sashite::{Book, Fen, Position, Qi, Sfen, fen, include_feen, sfen};
use sashite_feen::Feen;
use shakmaty::{CastlingMode, Chess, Position as _};
use shogi_usi_parser::FromUsi;
use test_support::chess_and_shogi::{chess, shogi};
use test_support::cozy::to_fen;

static INPUT: LazyLock<Input> = LazyLock::new(Input::load);
static GAMES: LazyLock<Games> = LazyLock::new(|| Games::load(&INPUT));
/// Positions of the book, each second one changed so that the book lacks it.
static HITS_AND_MISSES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let pairs = INPUT.shuffled_chess.chunks_exact(2);
    pairs.flat_map(|pair| [pair[0].clone(), absent(&pair[1]).to_string()]).collect()
});

/// Declares a group of two benchmarks, each from a way to prepare a text and the work to time.
macro_rules! versus {
    ($group:ident, $texts:expr, sashite: $ours:expr, $our_work:expr, peer: $theirs:expr, $their_work:expr) => {
        mod $group {
            use super::*;

            #[divan::bench(min_time = 0.1, sample_count = 10)]
            fn sashite(bencher: Bencher) {
                each(bencher, &$texts, $ours, $our_work);
            }

            #[divan::bench(min_time = 0.1, sample_count = 10)]
            fn peer(bencher: Bencher) {
                each(bencher, &$texts, $theirs, $their_work);
            }
        }
    };
}

fn each<T: Sync, R>(
    bencher: Bencher,
    texts: &'static [String],
    prepare: fn(&'static str) -> T,
    work: impl Fn(&T) -> R + Sync,
) {
    let items: Vec<T> = texts.iter().map(|text| prepare(text)).collect();
    bencher.bench(|| items.iter().for_each(|item| drop(black_box(work(black_box(item))))));
}

macro_rules! feen_groups {
    ($texts:ident: $is_valid:ident, $parse:ident, $write:ident, $play:ident) => {
        versus!($is_valid, INPUT.$texts,
            sashite: |text| text, |text| assert!(Position::is_valid(text)),
            peer: |text| text, |text| assert!(Feen::is_valid(text)));
        versus!($parse, INPUT.$texts,
            sashite: |text| text, |text| text.parse::<Position>().unwrap(),
            peer: |text| text, |text| Feen::parse(text).unwrap());
        versus!($write, INPUT.$texts,
            sashite: |text| text.parse::<Position>().unwrap(), Position::to_string,
            peer: |text| Feen::parse(text).unwrap().to_qi(), |qi| sashite_feen::encode(qi).unwrap());
        versus!($play, INPUT.$texts,
            sashite: |text| Qi::try_from(&text.parse::<Position>().unwrap()).unwrap(),
            |qi| qi.board_diff([(1, None), (35, qi.board()[1])]).unwrap().toggle(),
            peer: |text| Feen::parse(text).unwrap().to_qi(),
            |qi| qi.clone().board_diff([(1, None), (35, qi.board()[1])]).unwrap().toggle());
    };
}

feen_groups!(chess: is_valid_chess, parse_chess, write_chess, move_chess);
feen_groups!(shogi: is_valid_shogi, parse_shogi, write_shogi, move_shogi);
versus!(parse_to_qi, INPUT.chess,
    sashite: |text| text, |text| Qi::try_from(text.parse::<Position>().unwrap()).unwrap(),
    peer: |text| text, |text| Feen::parse(text).unwrap().to_qi());
versus!(parse_fen, INPUT.fen,
    sashite: |text| text, |text| text.parse::<Fen>().unwrap(),
    peer: |text| text, |text| shakmaty::fen::Fen::from_ascii(text.as_bytes()).unwrap());
versus!(parse_sfen, INPUT.sfen,
    sashite: |text| text, |text| Sfen::parse_command(text).unwrap(),
    peer: |text| text, |text| shogi_core::PartialPosition::from_usi(text).unwrap());

versus!(parse_declared_feen, INPUT.chess,
    sashite: |text| text, |text| text.parse::<chess::Position>().unwrap(),
    peer: |text| text, |text| text.parse::<Position>().unwrap());
versus!(parse_declared_shogi, INPUT.shogi,
    sashite: |text| text, |text| text.parse::<shogi::Position>().unwrap(),
    peer: |text| text, |text| text.parse::<Position>().unwrap());
versus!(play, INPUT.movetext,
    sashite: |text| text, |text| fen!("startpos").play(text).unwrap(),
    peer: |text| text, |text| play_with_shakmaty(text));
versus!(play_games, GAMES.chess,
    sashite: |text| text, |text| fen!("startpos").play(text).unwrap(),
    peer: |text| text, |text| play_with_shakmaty(text));
versus!(play_chess960, GAMES.chess960,
    sashite: |text| Fen::split_command(text).unwrap(), |(start, moves)| start.play(moves).unwrap(),
    peer: split_with_shakmaty, |(start, moves)| play_uci_with_shakmaty(start.clone(), moves));
versus!(play_shogi, GAMES.shogi,
    sashite: |text| text, |text| sfen!("startpos").play(text).unwrap(),
    peer: |text| text, |text| play_with_shogi_core(text));

macro_rules! find_group {
    ($group:ident, $texts:expr, $prepare:expr) => {
        versus!($group, $texts,
            sashite: $prepare, |position| BOOK.find(position).map(|entry| entry.line()),
            peer: $prepare, {
                let map = &*MAP;
                move |position| map.get(position).copied()
            });
    };
}

find_group!(find_hit, INPUT.shuffled_chess, parse);
find_group!(find_miss, INPUT.shuffled_chess, absent);
find_group!(find_in_turn, HITS_AND_MISSES, parse);
versus!(probe_from_board, INPUT.fen,
sashite: cozy_board, |board| BOOK.find(to_fen(board).position()).map(|entry| entry.line()),
peer: cozy_board, |board| {
    let fen: Fen = format!("{board:#}").parse().unwrap();
    BOOK.find(fen.position()).map(|entry| entry.line())
});

/// The same positions as `INPUT.chess`.
static BOOK: Book<Position> = include_feen!(concat!(env!("OUT_DIR"), "/openings.feen"));
static MAP: LazyLock<HashMap<Position, usize>> =
    LazyLock::new(|| BOOK.iter().map(|entry| (entry.value(), entry.line())).collect());

fn parse(text: &str) -> Position {
    text.parse().unwrap()
}

/// A position that differs from one in the book only by a piece's mark, as a near miss does.
fn absent(text: &str) -> Position {
    text.replacen('K', "-K", 1).replace("+-", "-").parse().unwrap()
}

fn cozy_board(text: &str) -> cozy_chess::Board {
    let shredder = text.parse::<Fen>().unwrap().shredder().to_string();
    cozy_chess::Board::from_fen(&shredder, true).unwrap()
}

/// `to_move` finds the move legal, so playing it needs no second check.
fn play_with_shakmaty(movetext: &str) -> Chess {
    let mut position = Chess::default();
    for word in movetext.split(' ').filter(|word| !word.ends_with('.')) {
        let san = shakmaty::san::SanPlus::from_ascii(word.as_bytes()).unwrap().san;
        position.play_unchecked(san.to_move(&position).unwrap());
    }
    position
}

fn split_with_shakmaty(command: &str) -> (Chess, &str) {
    let (start, moves) = command.split_once(" moves ").unwrap();
    let start: shakmaty::fen::Fen = start.parse().unwrap();
    (start.into_position(CastlingMode::Chess960).unwrap(), moves)
}

fn play_uci_with_shakmaty(mut position: Chess, moves: &str) -> Chess {
    for word in moves.split(' ') {
        let written = shakmaty::uci::UciMove::from_ascii(word.as_bytes()).unwrap();
        position.play_unchecked(written.to_move(&position).unwrap());
    }
    position
}

fn play_with_shogi_core(moves: &str) -> shogi_core::PartialPosition {
    let mut position = shogi_core::PartialPosition::startpos();
    for word in moves.split(' ') {
        let mut chosen = shogi_core::Move::from_usi(word).unwrap();
        // The parser gives every drop to the first player.
        if let shogi_core::Move::Drop { piece, .. } = &mut chosen {
            *piece = shogi_core::Piece::new(piece.piece_kind(), position.side_to_move());
        }
        shogi_legality_lite::is_legal_partial(&position, chosen).unwrap();
        position.make_move(chosen).unwrap();
    }
    position
}

/// Divan compares nothing, so this runs it as a child and divides the times in its tables. Several
/// short rounds give both sides of a pair their share of a noisy machine's quiet moments.
fn main() {
    const CHILD: &str = "SASHITE_BENCH_CHILD";
    const ROUNDS: usize = 10;
    if std::env::var_os(CHILD).is_some() {
        return divan::main();
    }
    let mut fastest: BTreeMap<String, [f64; 2]> = BTreeMap::new();
    for _ in 0..ROUNDS {
        let mut child = Command::new(std::env::current_exe().unwrap());
        let output = child.args(std::env::args().skip(1)).env(CHILD, "1").output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let mut group = "";
        for row in str::from_utf8(&output.stdout).unwrap().lines() {
            let Some((name, cells)) = row.split_once("─ ").and_then(|(_, row)| row.split_once(' '))
            else {
                continue;
            };
            match cells.split('│').next().and_then(seconds) {
                Some(time) => {
                    let best = &mut fastest.entry(group.to_owned()).or_insert([f64::MAX; 2])
                        [usize::from(name == "peer")];
                    *best = best.min(time);
                }
                None => group = name,
            }
        }
    }
    println!(
        "input: {}; fastest sample of {ROUNDS} rounds, for one position or game",
        INPUT.source
    );
    for (group, [ours, peer]) in fastest {
        let texts = match group.as_str() {
            "play" => &INPUT.movetext,
            "play_games" => &GAMES.chess,
            "play_chess960" => &GAMES.chess960,
            "play_shogi" => &GAMES.shogi,
            _ if group.ends_with("shogi") || group.ends_with("sfen") => &INPUT.shogi,
            _ => &INPUT.chess,
        };
        let [ours, peer] = [ours, peer].map(|time| time * 1e9 / texts.len() as f64);
        println!("{group:<20} {:5.2}x as fast   {ours:4.0} ns, beside {peer:4.0} ns", peer / ours);
    }
}

fn seconds(cell: &str) -> Option<f64> {
    let (number, unit) = cell.trim().split_once(' ')?;
    let thousands = ["s", "ms", "µs", "ns"].iter().position(|&known| known == unit)?;
    Some(number.parse::<f64>().ok()? / 1000_f64.powi(thousands as i32))
}
