//! What PGN allows around the moves.

use sashite::{ErrorKind, Fen, fen};
use test_support::reports::message;

const START: Fen = fen!("startpos");
const KNIGHT_OUT: Fen = fen!("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
const NOT_A_MOVE: &str = r#"this is not a move, expected one such as "Nf3", "g1f3" or "O-O""#;

/// Both `play` and a literal with no position read each text.
macro_rules! assert_read {
    ($($text:literal),+ $(,)?) => {$(
        assert_eq!(START.play($text), Ok(KNIGHT_OUT), "{:?}", $text);
        assert_eq!(fen!($text), KNIGHT_OUT, "{:?}", $text);
    )+};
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
    assert_read!(
        "e4 e5 Nf3",
        "1. e4 e5 2. Nf3",
        "1.e4 e5 2.Nf3",
        "1. e4 1... e5 2. Nf3",
        "1.e4 1...e5 2.Nf3",
        "1. e4 1. ... e5 2 . Nf3",
        "1 e4 e5 2 Nf3",
        "1 . e4 ... e5 Nf3",
    );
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
    assert_read!("\n\t1. e4\r\ne5\x0B2.\rNf3  \n");
}

#[test]
fn comments_and_annotations() {
    assert_read!(
        "{First} 1. e4 {best by test} e5{}2. Nf3{[%clk 0:01:00]}",
        "e4 {over\ntwo lines, with ( ; 1-0 and é} e5 Nf3",
        "e4 {a line of it may start with\n[%eval 0.3] or\n[a bracket]} e5 Nf3",
        "e4 {as in [Event \"Final\"]} e5 Nf3",
        "e4 ; to the end of the line { (\ne5;too\rNf3 ; and of the text",
        "% an escaped line\ne4\n% d4\ne5\n  # d5\nNf3",
        "e4 $1 e5$14 $255 Nf3$0",
        "e4 ! e5 ?! Nf3!!",
    );
    assert_refused(NOT_A_MOVE, &["e4 «$» e5", "e4 «$x»", "e4 «%» e5", "e4 «}»", "e4«,» e5"]);
}

#[test]
fn a_result_ends_the_game() {
    assert_read!(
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
    );
    assert_refused(
        "found more after the result, expected the end of the game",
        &["e4 1-0 «e5»", "e4 0-1\n«1». d4", "e4 * «(»d4)"],
    );
    assert_refused(NOT_A_MOVE, &["e4 «1-1»", "e4 «1/3»"]);
}

#[test]
fn a_variation_replaces_the_move_before_it() {
    assert_read!(
        "1. e4 (1. d4 d5) e5 2. Nf3",
        "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) d6) (1... e6) 2. Nf3 (2. f4)",
        "e4(d4(c4))e5()Nf3",
        "e4 e5 (f6 d4 g5 Qh5# 1-0) Nf3",
    );
}

#[test]
fn variations_nest_64_deep() {
    let deepest = format!("e4 {}{} e5 Nf3", "(d4 ".repeat(64), ")".repeat(64));
    assert_eq!(START.play(&deepest), Ok(KNIGHT_OUT));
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
