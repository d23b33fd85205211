//! Doubts in files: text that can be read, but that contradicts itself.

use sashite_formats::Request;
use sashite_syntax::value::Strictness;

use crate::read::{FEEN, FEN, LENIENT, SFEN, STRICT, errors, expand, places, rows, warnings};

const MATE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";

/// Checks that `text` has one doubt, at `place`, and what each option makes of it.
#[track_caller]
fn check(request: &Request<'_>, text: &str, place: &str) {
    let warned = warnings(request, text);
    assert_eq!(places(&warned), [place], "{text:?}: {warned:#?}");
    assert!(warned[0].contains("`lenient`"), "{}", warned[0]);

    let strict = Request { strictness: Strictness::Strict, ..*request };
    assert_eq!(places(&errors(&strict, expand(text))), [place], "{text:?}");

    let lenient = Request { strictness: Strictness::Lenient, ..*request };
    assert_eq!(warnings(&lenient, text), [""; 0]);
    assert_eq!(rows(&lenient, text), rows(request, text));
}

#[test]
fn each_doubt_is_found_in_a_game_a_line_and_a_cell() {
    let table = Request { column: Some("pgn"), ..FEN };
    for (movetext, column) in [
        ("1. e4 e5 3. Bb5", 10),
        ("1. e4 e5 3. Bb5 a6 4. Ba4", 10),
        ("1. e4 e5 3. Bb5 a6 3. Ba4", 10),
        ("2. e4 e5", 1),
        ("1. e4 1. e5", 7),
        ("1. e4 e5 (2... c5)", 11),
        ("1. e4 e5 2. Nxf3", 13),
        ("1. e4 e5 2. Nf3+", 13),
        ("1. e4 f5 2. Qh5#", 13),
        (&format!("{MATE} 0-1"), 41),
        (&format!("{MATE} 1/2-1/2"), 41),
        ("1. e4 {a {b} e5", 10),
    ] {
        let place = format!("2:{column}");
        check(&FEN, &format!("[Event \"a\"]\n{movetext}"), &place);
        check(&FEN, &format!("@\n{movetext}"), &place);
        check(&table, &format!("pgn\n{movetext}"), &place);
    }
}

#[test]
fn a_comment_that_swallows_a_game_is_a_doubt_wherever_it_stands() {
    check(&FEN, "1. e4 {best e5 *\n1. d4 {solid} d5 *", "2:7");
    check(&FEN, "{a\n1. d4 {b}\n1. e4 *", "2:7");
    check(&FEN, "[A \"1\"] {a\n1. d4 {b}\n1. e4 *", "2:7");
    check(&FEN, "1. e4 * {a\n1. d4 {b}\n1. c4 *", "2:7");
}

#[test]
fn moves_with_no_number_after_the_result_of_a_numbered_game_are_a_doubt() {
    check(&FEN, "1. e4 e5 1-0 Nf3 Nc6", "1:14");
    assert_eq!(warnings(&FEN, "1. e4 e5 1-0\nNf3 Nc6 *\rd4"), [""; 0]);
    assert_eq!(warnings(&FEN, "1. e4 e5 1-0\rNf3 Nc6"), [""; 0]);
    assert_eq!(warnings(&FEN, "[A \"1\"] e4 e5 1-0 Nf3 Nc6"), [""; 0]);
}

#[test]
fn the_signs_of_an_operation_are_checked_if_an_option_names_it() {
    check(&Request { moves: "bm", ..FEN }, "@ bm Rh7 Rxh8+;", "1:35");
    check(&Request { moves: "pv", ..FEN }, "@ pv Rh8+ Ke7 Rh7#;", "1:40");
    check(&Request { played: "line", ..FEN }, "@ line Rh2+ Ke7;", "1:33");
    assert_eq!(warnings(&FEN, "@ bm Rxh8#;"), [""; 0]);
}

#[test]
fn a_second_position_on_a_line_is_a_doubt() {
    check(&FEN, "@ id \"a\"; @ id \"b\";", "1:36");
    check(&FEN, "\"@\", \"@\",", "1:32");
    check(&FEN, "\"@\",\"@\"", "1:31");
    check(&FEN, "@,@", "1:28");
    check(&FEN, "@ | @", "1:30");
    check(&SFEN, "§ 1; id a; sfen § 1", "1:41");
    check(&FEEN, "K2/2k / C/c id a; k2/2K / C/c", "1:19");
}

#[test]
fn sound_text_has_no_doubt() {
    for text in [
        "1. e4 e5 2. Nf3 Nc6 3. d4 3. ...exd4 4. Nxd4 4... Nf6 5. Nc3 5.. Bb4",
        "1. e4 f5 2. Qh5 g6 3. ef5",
        &format!("{MATE} 1-0"),
        &format!("{MATE} *"),
        "[FEN \"@ 0 1\"]\n37. Rh7 Kd8 38. Rh8+",
        "[FEN \"@ 0 1\"]\n0. Rh7 Kd8\n1. Rh8+",
        "[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 1\"]\n12... Kd8 13. Rh8+",
        "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) 2. Nf3",
        "@ c0 \"@\";",
        "@ ;\"@\"",
        "@ c9 1/2-1/2; url a/b/c/d/e/f/g/h",
    ] {
        assert_eq!(warnings(&FEN, text), [""; 0], "{text:?}");
        assert_eq!(rows(&STRICT, text), rows(&LENIENT, text));
    }
}

#[test]
fn a_move_that_is_refused_after_a_gap_names_the_gap() {
    let game = "1. e4 e5 3. Bb5 a6 4. Ba4 Nf6 5. O-O";
    for text in [game, &format!("@\n{game}")] {
        let [error] = &errors(&FEN, expand(text))[..] else { panic!("one error") };
        assert!(error.contains("note: earlier, found the move number 3, expected 2"), "{error}");
    }
    assert!(errors(&FEN, "1. e4 2. e5 Ke3")[0].contains("note: earlier, "));
    for text in ["1. e4 e5 2. Nxf3 Ke3", "1. e4 e5 3. Nz3", "1. e4 e5 (1... c5 3. Nf3"] {
        assert!(!errors(&FEN, text)[0].contains("note: "), "{text}");
    }
}

#[test]
fn ten_doubts_are_shown_and_the_others_counted() {
    let warned = warnings(&FEN, &"1. e4 e5 3. Nf3 *\n".repeat(13));
    assert_eq!(warned.len(), 11);
    assert_eq!(places(&warned[9..10]), ["10:10"]);
    assert_eq!(warned[10], "book: and 3 more likely mistakes");
}
