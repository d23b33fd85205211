//! The key `start`, and commands.

use sashite::ErrorKind::*;

use crate::expect::{refuses, writes};
use crate::in_plain::{ataxx, go5, othello};
use crate::with_keys::{duck_chess, hexagon, minishogi, track};

#[test]
fn startpos_is_the_start_in_every_notation() {
    const STONES: u32 = ataxx::Position::START.side_bitboard(sashite::Side::First).count_ones();
    assert_eq!(STONES, 2);
    assert_eq!(
        writes::<ataxx::Position>("startpos", "x5o/7/7/7/7/7/o5x x 0 1"),
        ataxx::Position::START
    );
    assert_eq!(
        writes::<hexagon::Position>("startpos", "1c/3/4/3/C1 / H/h"),
        hexagon::Position::START
    );
    assert_eq!(
        minishogi::position!("position startpos"),
        minishogi::position!("rbsgk/4p/5/P4/KGSBR b")
    );
    assert_eq!(hexagon::position!("position startpos moves"), hexagon::Position::START);
    assert_eq!(duck_chess::position!("startpos").castling(), "KQkq");
    assert_eq!(othello::position_str!("startpos").parse(), Ok(othello::Position::START));
}

#[test]
fn startpos_stands_alone_and_needs_the_key() {
    let message = r#"position: found more text after "startpos", expected the end, or in a file ";" and operations"#;
    refuses::<ataxx::Position>("startpos «o»", ExtraField, &format!("ataxx {message}"));
    refuses::<hexagon::Position>("startpos «h/H»", ExtraField, &format!("hexagon {message}"));
    let message = "go5 position: found a word from an engine command, expected only the position";
    refuses::<go5::Position>("«startpos»", WrongNotation, message);
}

/// The position and the moves of a command, as text.
macro_rules! split {
    ($game:ident, $text:expr) => {
        $game::Position::split_command($text).map(|(position, moves)| {
            let moves: Vec<String> = moves.map(|found| found.to_string()).collect();
            format!("{position} | {}", moves.join(" "))
        })
    };
}

#[test]
fn a_command_gives_its_position_and_its_moves_unplayed() {
    for (split, expected) in [
        (
            split!(ataxx, "position startpos moves g2 a1-a3  0000\r\n"),
            "x5o/7/7/7/7/7/o5x x 0 1 | g2 a1a3 0000",
        ),
        (split!(ataxx, "position fen x6/7/7/7/7/7/7 o 2 moves a1"), "x6/7/7/7/7/7/7 o 2 1 | a1"),
        (split!(ataxx, "x6/7/7/7/7/7/7 moves a1"), "x6/7/7/7/7/7/7 x 0 1 | a1"),
        (split!(ataxx, "x6/7/7/7/7/7/7"), "x6/7/7/7/7/7/7 x 0 1 | "),
        (split!(ataxx, "startpos moves"), "x5o/7/7/7/7/7/o5x x 0 1 | "),
        (
            split!(minishogi, "position sfen 4k/5/5/5/K4 b P 1 moves P*5d 1a1b"),
            "4k/5/5/5/K4 b P 1 | P*5d 1a1b",
        ),
        (split!(hexagon, "position startpos moves a1a2+"), "1c/3/4/3/C1 / H/h | a1a2+"),
        (
            split!(hexagon, "position feen 2/3/4/3/2 C/ h/H\tmoves C@a1\n"),
            "2/3/4/3/2 C/ h/H | C@a1",
        ),
        (split!(track, "position R29 / T/t\n"), "R29 / T/t | "),
    ] {
        assert_eq!(split.as_deref(), Ok(expected));
    }
}

#[test]
fn an_error_in_a_command_has_its_span_there() {
    let fault = |text: &'static str, error: Result<String, sashite::ParseError>| {
        let error = error.unwrap_err();
        (error.kind(), &text[error.span()])
    };
    let text = "position startpos moves g2 a1a8 0000";
    assert_eq!(fault(text, split!(ataxx, text)), (UnknownSquare, "a8"));
    let text = "position startpos moves g2,a1a3";
    assert_eq!(fault(text, split!(ataxx, text)), (UnexpectedCharacter, ","));
    let text = "position startpos g2";
    assert_eq!(fault(text, split!(ataxx, text)), (ExtraField, "g2"));
    let text = "position feen 2/3/3Z/3/2 / H/h moves a1a2";
    assert_eq!(fault(text, split!(hexagon, text)), (UnknownPiece, "Z"));

    // The board is drawn, although moves follow it.
    let text = "position sfen 3kk/5/5/5/K4 b - 1 moves 5e5d";
    let report = split!(minishogi, text).unwrap_err().report(text).to_string();
    assert!(report.contains("a second King") && report.contains("[k]"), "{report}");
}

#[test]
fn a_book_in_feen_may_say_startpos() {
    let book = hexagon::include_book!("tests/declared/books/hexagon.feen");
    let entries: Vec<_> = book.iter().map(|entry| (entry.value(), entry.operation("id"))).collect();
    let held = hexagon::position!("2/3/4/3/2 C/ h/H");
    assert_eq!(entries, [(hexagon::Position::START, Some("Start")), (held, Some("Held"))]);
}
