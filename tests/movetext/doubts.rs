//! Doubts at run time: `play` refuses them, and `play_lenient` reads on.

use sashite::{ErrorKind, Fen, fen};

const START: Fen = fen!("startpos");

/// In `marked`, `«` and `»` stand around the doubt. `played` is what is left without it.
#[track_caller]
fn assert_doubted(marked: &str, played: &str) {
    let span = marked.find('«').unwrap()..marked.find('»').unwrap() - '«'.len_utf8();
    let text = marked.replace(['«', '»'], "");
    let error = START.play(&text).expect_err(marked);
    assert_eq!((error.kind(), error.span()), (ErrorKind::Doubt, span), "{marked}");
    let report = error.report(&text).to_string();
    assert!(report.ends_with("`play_lenient` allows it"), "{report}");
    assert_eq!(START.play_lenient(&text), Ok(START.play(played).unwrap()), "{marked}");
}

#[test]
fn a_number_sign_or_result_that_the_moves_contradict() {
    assert_doubted("1. e4 e5 «3». Bb5", "e4 e5 Bb5");
    assert_doubted("1. e4 «1». e5", "e4 e5");
    assert_doubted("e4 e5 «Nxf3»", "e4 e5 Nf3");
    assert_doubted("e4 e5 «Nf3+»", "e4 e5 Nf3");
    assert_doubted("e4 f5 «Qh5#»", "e4 f5 Qh5");
    assert_doubted("f3 e5 g4 Qh4# «1-0»", "f3 e5 g4 Qh4");
    assert_doubted("f3 e5 g4 Qh4# «1/2-1/2»", "f3 e5 g4 Qh4");
    assert_doubted("e4 («d4+») e5", "e4 e5");
}

#[test]
fn a_comment_in_braces_that_may_lack_its_end() {
    assert_doubted("e4 {best e5 Nf3 «{»solid} e5", "e4 e5");
    assert_doubted("e4 «{»as in\n[Event \"y\"]\n} e5", "e4 e5");
}

#[test]
fn a_semicolon_that_hides_moves() {
    assert_doubted("e2e4«;e7e5»", "e4");
    assert_doubted("1. e4 e5«; 2. Nf3 Nc6»", "e4 e5");
    assert_doubted("1. e4 e5 «;; 2 Nf3»", "e4 e5");
    assert_doubted("1. e4 «; 1... e5»\nc5", "e4 c5");
    assert_doubted("e2e4«; e7e4; g1f3»", "e4");
    assert_doubted("1. e4 e5«; 3. Nf3»", "e4 e5");
    assert_doubted("1. e4 «; e4 is best»\ne5", "e4 e5");
    assert_doubted("e4 (d4 «; d5»\n) e5", "e4 e5");
}

#[test]
fn a_semicolon_before_a_remark_is_a_comment() {
    for remark in ["", "best by test", "2 pawns", "1972. Game 6", "0.25 up", "c1 \"a note\""] {
        assert_eq!(START.play(&format!("1. e4 ; {remark}\ne5")), Ok(fen!("e4 e5")), "{remark}");
    }
}

#[test]
fn only_play_lenient_passes_a_turn() {
    let error = START.play("e4 -- d4").unwrap_err();
    assert!(error.report("e4 -- d4").to_string().ends_with("`play_lenient` allows it"));
    assert_eq!(START.play_lenient("e4 -- d4"), Ok(fen!("e4 -- d4", lenient)));
}

#[test]
fn play_lenient_still_needs_legal_moves_and_a_legal_start() {
    assert_eq!(START.play_lenient("e4 e4").unwrap_err().kind(), ErrorKind::IllegalMove);
    let ninth_pawn = fen!("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", legal = false);
    assert_eq!(ninth_pawn.play_lenient("a4").unwrap_err().kind(), ErrorKind::BrokenRule);
}
