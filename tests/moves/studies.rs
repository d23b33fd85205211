//! Moves under `legal = false`, on boards that no game reaches.

use fastrand::Rng;
use sashite::{Fen, Sfen, fen, sfen};
use sashite_formats::Heap;
use sashite_syntax::game::{Game, GameOptions};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};
use sashite_syntax::text::{Source, Store};

use crate::{chess, literal_error, message, shogi};

#[test]
fn nine_pawns_or_no_king() {
    assert_eq!(
        fen!("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w moves a4 Kd8", legal = false),
        chess("3k4/8/8/8/P7/8/PPPPPPPP/4K3 w - - 1 2")
    );
    assert_eq!(
        fen!("r7/8/8/8/8/8/8/R7 w moves Rxa8 1-0", legal = false),
        chess("R7/8/8/8/8/8/8/8 b")
    );
}

#[test]
fn a_pawn_from_its_back_rank_may_then_step_twice() {
    assert_eq!(
        fen!("p3k3/8/8/8/8/8/1n6/P3K3 w moves axb2 a7", legal = false),
        chess("4k3/p7/8/8/8/8/1P6/4K3 w - - 0 2")
    );
    assert_eq!(
        fen!("4k3/8/8/8/8/8/8/P3K3 w moves a2 Kd8 a4", legal = false),
        chess("3k4/8/8/8/P7/8/8/4K3 b - - 0 2")
    );
}

#[test]
fn shogi_with_too_many_pieces() {
    assert_eq!(
        sfen!("4k4/9/9/2P6/9/9/2P6/9/4K4 b 3R moves 7g7f 5a4a R*1e", legal = false),
        shogi("5k3/9/9/2P6/8R/2P6/9/9/4K4 w 2R 4")
    );
}

#[test]
fn a_capture_cannot_take_a_hand_past_its_limit() {
    let capture = |held: u32| {
        let text = format!("9/9/9/4p4/4G4/9/9/9/9 b {held}P moves 5e5d");
        literal_error(&SHOGI, "legal = false", &text).as_ref().map(message)
    };
    assert_eq!(capture(1_048_575), None);
    assert!(capture(1_048_576).unwrap().ends_with("the limit of 1048576 pieces"));
}

/// A board of `size` ranks, with one of `pieces` on about a third of its squares.
fn random_board(size: usize, pieces: &[&str], random: &mut Rng) -> String {
    let mut squares: Vec<&str> = (0..size * size)
        .map(|_| if random.u8(..3) == 0 { *random.choice(pieces).unwrap() } else { "." })
        .collect();
    for king in ["K", "k"] {
        if random.bool() {
            squares[random.usize(..size * size)] = king;
        }
    }
    let ranks: Vec<String> = squares.chunks(size).map(<[&str]>::concat).collect();
    let count_empty = |board: String, run: usize| board.replace(&".".repeat(run), &run.to_string());
    (1..=size).rev().fold(ranks.join("/"), count_empty)
}

/// Calls `check` with the bytes and the text of the result, if `command` can be played.
fn plays(game: &'static Game, command: &str, check: impl Fn(&[u8], String)) -> bool {
    let reader = Grammar::Game(game, GameOptions::FORM_ONLY).reader(Source::Literal);
    match reader.read::<Heap>(command) {
        Ok(parsed) => {
            check(parsed.position.board.bytes(), parsed.view(game).to_string());
            true
        }
        Err(error) => {
            assert!(error.report(command).to_string().contains('^'));
            false
        }
    }
}

/// Whether `text` reads as exactly the board `bytes`, with every mark on its pieces.
fn reads_as(game: &'static Game, text: &str, bytes: &[u8]) -> bool {
    let reader = Grammar::Game(game, GameOptions::FORM_ONLY).bare();
    reader.read::<Heap>(text).unwrap().position.board.bytes() == bytes
}

#[test]
fn any_move_on_any_chess_board_is_refused_or_gives_canonical_bytes() {
    let (mut random, mut played) = (Rng::with_seed(1), 0);
    for _ in 0..400 {
        let board = random_board(8, &["P", "P", "P", "p", "p", "p", "R", "b", "N"], &mut random);
        for _ in 0..20 {
            let turn = random.choice(["w", "b"]).unwrap();
            let start = random.choice(["", "Px", "ax", "R", "N", "K"]).unwrap();
            let square = format!("{}{}", random.char('a'..='h'), random.char('1'..='8'));
            let end = random.choice(["", "", "", "=Q", "#"]).unwrap();
            let command = format!("{board} {turn} moves {start}{square}{end} 1-0");
            played += usize::from(plays(&CHESS, &command, |bytes, text| {
                assert!(Fen::is_valid(&text) && reads_as(&CHESS, &text, bytes), "{command}");
            }));
        }
    }
    assert!(played > 100, "{played}");
}

#[test]
fn any_move_on_any_shogi_board_is_refused_or_gives_canonical_bytes() {
    let (mut random, mut played) = (Rng::with_seed(1), 0);
    for _ in 0..400 {
        let board = random_board(9, &["P", "p", "L", "n", "+R", "+b"], &mut random);
        for _ in 0..20 {
            let turn = random.choice(["b", "w"]).unwrap();
            let mut square = || format!("{}{}", random.char('1'..='9'), random.char('a'..='i'));
            let (from, to) = (square(), square());
            let words = [format!("{from}{to}"), format!("{from}{to}+"), format!("P*{to}")];
            let word = random.choice(words).unwrap();
            let command = format!("{board} {turn} 99P99p moves {word}");
            played += usize::from(plays(&SHOGI, &command, |bytes, text| {
                assert!(Sfen::is_valid(&text) && reads_as(&SHOGI, &text, bytes), "{command}");
            }));
        }
    }
    assert!(played > 100, "{played}");
}
