//! What PGN allows around the moves.

use sashite::{ErrorKind, Fen, fen};
use sashite_syntax::rules::CHESS;

use crate::{assert_lines, literal_error, marked_square, message};

const START: Fen = fen!("startpos");
const KNIGHT_OUT: Fen = fen!("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
const NOT_A_MOVE: &str = r#"this is not a move, expected one such as "Nf3", "g1f3" or "O-O""#;

/// Both `play` and a literal with no position read each text.
#[track_caller]
fn assert_read(texts: &[&str]) {
    for text in texts {
        assert_eq!(START.play(text), Ok(KNIGHT_OUT), "{text:?}");
        assert_eq!(literal_error(&CHESS, "", text), None, "{text:?}");
    }
}

/// In each text, `«` and `»` stand around the fault.
#[track_caller]
fn assert_refused(reason: &str, texts: &[&str]) {
    for marked in texts {
        let span = marked.find('«').unwrap()..marked.find('»').unwrap() - '«'.len_utf8();
        let error = START.play(&marked.replace(['«', '»'], "")).expect_err(marked);
        assert_eq!(message(&error), format!("invalid chess move: {reason}"), "{marked:?}");
        assert_eq!((error.kind(), error.span()), (ErrorKind::InvalidMove, span), "{marked:?}");
    }
}

#[test]
fn move_numbers_in_any_form() {
    assert_read(&[
        "e4 e5 Nf3",
        "1. e4 e5 2. Nf3",
        "1.e4 e5 2.Nf3",
        "1. e4 1... e5 2. Nf3",
        "1.e4 1...e5 2.Nf3",
        "1. e4 1. ... e5 2 . Nf3",
        "1 e4 e5 2 Nf3",
        "1 . e4 ... e5 Nf3",
    ]);
    for text in ["12. e4 e5 7. Nf3 300.", "1. e4\n1. e5\n1. Nf3"] {
        assert_eq!(START.play_lenient(text), Ok(KNIGHT_OUT), "{text:?}");
    }
}

#[test]
fn a_number_without_a_dot_needs_a_move() {
    assert_refused(NOT_A_MOVE, &["e4 e5 «2»", "e4 «20» 400 e5", "e4 «3»\n1. e5", "«01». e4"]);
}

#[test]
fn any_blanks() {
    assert_read(&["\n\t1. e4\r\ne5\x0B2.\rNf3  \n"]);
}

#[test]
fn comments_and_annotations() {
    assert_read(&[
        "{First} 1. e4 {best by test} e5{}2. Nf3{[%clk 0:01:00]}",
        "e4 {over\ntwo lines, with ( ; 1-0 and é} e5 Nf3",
        "e4 {a line of it may start with\n[%eval 0.3] or\n[a bracket]} e5 Nf3",
        "e4 {as in [Event \"Final\"]} e5 Nf3",
        "e4 ; to the end of the line { (\ne5;too\rNf3 ; and of the text",
        "% an escaped line\ne4\n% d4\ne5\n  # d5\nNf3",
        "e4 $1 e5$14 $255 Nf3$0",
        "e4 ! e5 ?! Nf3!!",
    ]);
    assert_refused(NOT_A_MOVE, &["e4 «$» e5", "e4 «$x»", "e4 «%» e5", "e4 «}»", "e4«,» e5"]);
}

#[test]
fn a_result_ends_the_game() {
    assert_read(&[
        "e4 e5 Nf3 1-0",
        "e4 e5 Nf3 0-1",
        "e4 e5 Nf3 1/2-1/2 {agreed}",
        "e4 e5 Nf3 *",
        "e4 e5 Nf3*",
        "e4 e5 Nf3 1/2",
        "e4 e5 Nf3 ½-½",
        "e4 e5 Nf3 ½–½",
        "e4 e5 Nf3 1-0 1-0",
        "e4 e5 Nf3 1-0 {on time} *",
    ]);
    assert_refused(
        "found more after the result, expected the end of the game",
        &["e4 1-0 «e5»", "e4 0-1\n«1». d4", "e4 * «(»d4)"],
    );
    assert_refused(NOT_A_MOVE, &["e4 «1-1»", "e4 «1/3»"]);
}

#[test]
fn a_variation_replaces_the_move_before_it() {
    assert_read(&[
        "1. e4 (1. d4 d5) e5 2. Nf3",
        "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) d6) (1... e6) 2. Nf3 (2. f4)",
        "e4(d4(c4))e5()Nf3",
        "e4 e5 (f6 d4 g5 Qh5# 1-0) Nf3",
    ]);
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
    assert_eq!(START.play("e4 (Ke2 (d4 *) d5)").unwrap_err().span(), 4..7);
}

#[test]
fn variations_nest_64_deep() {
    let nested = |depth| format!("e4 {}{} e5 Nf3", "(d4 ".repeat(depth), ")".repeat(depth));
    assert_read(&[&nested(64)]);
    let reason = "variations are nested deeper than the limit of 64";
    let open = format!("e4 {}«(»", "(d4 ".repeat(64));
    assert_refused(reason, &[&format!("{open}d4{}", ")".repeat(65))]);
    assert_refused(reason, &[&format!("{open}{}", "d4 (".repeat(100_000))]);
}

#[test]
fn what_is_never_closed_is_an_error_where_it_opens() {
    assert_refused(
        r#"this comment is never closed, expected "}""#,
        &[
            "«{»",
            "e4 «{»good e5 Nf3",
            "e4 (d4 «{»good) e5",
            "e4 * «{»drawn",
            "e4 «{»good *\n[Event \"Next\"]\nd4 {bad} *",
        ],
    );
    assert_refused(
        r#"this variation is never closed, expected ")""#,
        &[
            "e4 «(»",
            "e4 «(»d4 d5",
            "e4 «(»d4 (c4) d5",
            // The main line goes on, with a move that the variation does not allow.
            "1. e4 «(»1. d4 d5 1... e5 2. Nf3 (2. f4) *",
            "e4 «(»d4 d5 e5 * e4 )",
            "e4 «(»d4 {)} ; )",
        ],
    );
}

#[test]
fn brackets_out_of_place() {
    assert_refused("no variation is open here", &["e4 «)»", "e4 (d4)«)» e5"]);
    assert_refused(
        "this variation follows no move, expected it after the one that it replaces",
        &["«(»d4) e4", "1. «(»d4) e4", "e4 («(»d4))"],
    );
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
