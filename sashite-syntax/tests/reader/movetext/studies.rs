//! Under `legal = false`, no board and no move can spoil the bytes of a position.

use fastrand::Rng;
use sashite::{Fen, Sfen};
use sashite_formats::Heap;
use sashite_syntax::game::{Game, GameOptions};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};
use sashite_syntax::text::{Store, TextKind};
use test_support::reports::message;

use crate::literal_error;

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
    let reader = Grammar::Game(game, GameOptions::FORM_ONLY).reader(TextKind::Literal);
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
