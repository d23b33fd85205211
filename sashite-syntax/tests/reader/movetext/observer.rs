//! What a book is told of each move: its text in UCI or USI, its position and its line.

use std::ops::ControlFlow;

use sashite_syntax::game::{Game, GameOptions};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::movetext::Played;
use sashite_syntax::rules::{CHESS, SHOGI};
use sashite_syntax::text::TextKind;

/// Each move as `number:text`, in brackets if it is in a variation, until `most` have been heard.
fn heard(game: &'static Game, chess960: bool, text: &str, most: usize) -> String {
    let (game_options, mut moves) = (GameOptions { chess960, ..GameOptions::DEFAULT }, Vec::new());
    let read = Grammar::Game(game, game_options).reader(TextKind::Literal).read_observed::<()>(
        text,
        &mut |played: Played<'_>| {
            let entry = format!("{}:{}", played.before.common.move_number, played.text.as_str());
            moves.push(if played.main_line { entry } else { format!("({entry})") });
            if moves.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    assert_eq!(read.err(), None);
    moves.join(" ")
}

#[test]
fn moves_are_heard_in_the_order_of_the_text() {
    assert_eq!(
        heard(&CHESS, false, "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Ng1-f3", 9),
        "1:e2e4 1:e7e5 (1:c7c5) (2:g1f3) (2:c2c3) 2:g1f3"
    );
    assert_eq!(heard(&CHESS, false, "7k/P7/8/8/8/8/8/K7 w moves a8=N", 9), "1:a7a8n");
    assert_eq!(
        heard(&SHOGI, false, "startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e", 9),
        "1:7g7f 2:3c3d 3:8h2b+ 4:3a2b 5:B*4e"
    );
}

#[test]
fn castling_is_onto_the_rook_only_in_chess960() {
    let usual = "r3k3/8/8/8/8/8/8/4K2R w Kq moves e1h1 O-O-O";
    assert_eq!(heard(&CHESS, false, usual, 9), "1:e1g1 1:e8c8");
    assert_eq!(heard(&CHESS, true, usual, 9), "1:e1h1 1:e8a8");
    assert_eq!(heard(&CHESS, false, "k7/8/8/8/8/8/8/5K1R w H moves O-O", 9), "1:f1h1");
}

#[test]
fn the_observer_can_end_the_reading() {
    assert_eq!(heard(&CHESS, false, "1. e4 (1. d4 nonsense", 2), "1:e2e4 (1:d2d4)");
}
