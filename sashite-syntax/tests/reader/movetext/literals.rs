//! Moves in a literal, which may have a position before them, and whose report has a board.

use sashite::{ErrorKind, fen};
use sashite_syntax::rules::{CHESS, SHOGI};
use test_support::reports::{assert_lines, message};

use crate::{literal_error, marked_square};

#[test]
fn the_start_of_moves_must_be_legal() {
    let kind = |game, options, text| literal_error(game, options, text).map(|error| error.kind());
    let broken = Some(ErrorKind::BrokenRule);
    assert_eq!(kind(&CHESS, "", "8/8/8/8/8/8/8/K7 w moves"), broken);
    assert_eq!(kind(&CHESS, "", "8/8/8/8/8/8/8/K7 w moves Kb1"), broken);
    assert_eq!(kind(&SHOGI, "", "9/9/9/9/9/9/9/9/9 b 3R moves R*5e"), broken);
    let random = "4k3/8/8/8/8/8/8/4K1R1 w K moves O-O";
    assert_eq!(kind(&CHESS, "", random), broken);
    assert_eq!(kind(&CHESS, "chess960", random), None);
    assert_eq!(kind(&CHESS, "legal = false", random), None);
}

#[test]
fn variations_are_checked_on_their_own_board() {
    let text = "1. e4 e5 (1... c5 2. Nf3 (2. c3 Ke6) d6 1-0) 2. Nf3 *";
    let report = literal_error(&CHESS, "", text).unwrap().report(text).to_string();
    assert_eq!(marked_square(&report).as_deref(), Some("e6"));
    assert_lines(
        report,
        &[
            "invalid chess move: the king on e8 cannot get to e6",
            "  1. e4 e5 (1... c5 2. Nf3 (2. c3 Ke6) d6 1-0) 2. Nf3 *",
            "                                  ^^^",
            "  8  r n b q k b n r",
            "  7  p p . p p p p p",
            "  6  . . . .[.]. . .",
            "  5  . . p . . . . .",
            "  4  . . . . P . . .",
            "  3  . . P . . . . .",
            "  2  P P . P . P P P",
            "  1  R N B Q K B N R",
            "     a b c d e f g h",
        ],
    );
    assert_eq!(fen!("startpos").play("e4 (Ke2 (d4 *) d5)").unwrap_err().span(), 4..7);
}

#[test]
fn a_fault_of_the_text_has_no_board() {
    let text = "1. e4 (1. d4";
    assert_lines(
        literal_error(&CHESS, "", text).unwrap().report(text),
        &[
            r#"invalid chess move: this variation is never closed, expected ")""#,
            "  1. e4 (1. d4",
            "        ^",
        ],
    );
    let text = "1. e4 e9";
    assert_eq!(
        literal_error(&CHESS, "", text).unwrap().report(text).to_string().lines().count(),
        12
    );
}

#[test]
fn a_bad_board_is_not_taken_for_movetext() {
    for text in ["8 w", "8", "8/8 w", "rnbqkbnr", "(e4)"] {
        let error = literal_error(&CHESS, "", text).unwrap();
        assert!(message(&error).starts_with("invalid FEN"), "{error}");
    }
    for (text, span) in [("1. e9", 3..5), ("{e4", 0..1), ("Nf6", 0..3), ("1 e5", 2..4)] {
        let error = literal_error(&CHESS, "", text).unwrap();
        assert!(message(&error).starts_with("invalid chess move"), "{error}");
        assert_eq!(error.span(), span);
    }
}

#[test]
fn variations_nest_64_deep() {
    let deepest = format!("e4 {}{} e5 Nf3", "(d4 ".repeat(64), ")".repeat(64));
    assert_eq!(literal_error(&CHESS, "", &deepest), None);
}
