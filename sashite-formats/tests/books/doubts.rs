//! Doubts in files: text that can be read, but that contradicts itself.

use sashite_formats::Request;

use crate::read::{FEEN, FEN, LENIENT, SFEN, check_doubt, errors, games, places, rows, summary};

const MATE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";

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
        check_doubt(&FEN, &format!("[Event \"a\"]\n{movetext}"), &place);
        check_doubt(&FEN, &format!("@\n{movetext}"), &place);
        check_doubt(&table, &format!("pgn\n{movetext}"), &place);
    }
}

#[test]
fn a_comment_that_swallows_a_game_is_a_doubt_wherever_it_stands() {
    check_doubt(&FEN, "1. e4 {best e5 *\n1. d4 {solid} d5 *", "2:7");
    check_doubt(&FEN, "{a\n1. d4 {b}\n1. e4 *", "2:7");
    check_doubt(&FEN, "[A \"1\"] {a\n1. d4 {b}\n1. e4 *", "2:7");
    check_doubt(&FEN, "1. e4 * {a\n1. d4 {b}\n1. c4 *", "2:7");
}

#[test]
fn moves_with_no_number_after_the_result_of_a_numbered_game_are_a_doubt() {
    check_doubt(&FEN, "1. e4 e5 1-0 Nf3 Nc6", "1:14");
    assert_eq!(games(&FEN, "1. e4 e5 1-0\nNf3 Nc6 *\rd4"), ["e2e4 e7e5", "g1f3 b8c6", "d2d4"]);
    assert_eq!(games(&FEN, "1. e4 e5 1-0\rNf3 Nc6"), ["e2e4 e7e5", "g1f3 b8c6"]);
    assert_eq!(games(&FEN, "[A \"1\"] e4 e5 1-0 Nf3 Nc6"), ["e2e4 e7e5", "g1f3 b8c6"]);
}

#[test]
fn the_signs_of_an_operation_are_checked_if_it_holds_moves() {
    check_doubt(&Request { moves: "bm", ..FEN }, "@ bm Rh7 Rxh8+;", "1:35");
    check_doubt(&Request { moves: "pv", ..FEN }, "@ pv Rh8+ Ke7 Rh7#;", "1:40");
    check_doubt(&Request { played: "line", ..FEN }, "@ line Rh2+ Ke7;", "1:33");
    check_doubt(&FEN, "@ bm Rxh8#;", "1:31");
    assert_eq!(summary(&FEN, "@ best Rxh8#;"), ["1: best=Rxh8#"]);
}

#[test]
fn a_second_position_on_a_line_is_a_doubt() {
    check_doubt(&FEN, "@ id \"a\"; @ id \"b\";", "1:36");
    check_doubt(&FEN, "\"@\", \"@\",", "1:32");
    check_doubt(&FEN, "\"@\",\"@\"", "1:31");
    check_doubt(&FEN, "@ from @ 0 1", "1:33");
    check_doubt(&FEN, "@ c0 (@)", "1:32");
    check_doubt(&FEN, "@,@", "1:28");
    check_doubt(&FEN, "@ | @", "1:30");
    check_doubt(&SFEN, "§ 1; id a; sfen § 1", "1:41");
    check_doubt(&FEEN, "K2/2k / C/c id a; k2/2K / C/c", "1:19");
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
        assert_eq!(rows(&FEN, text), rows(&LENIENT, text));
    }
}

#[test]
fn a_game_shows_its_first_doubt_and_not_the_bad_move_that_follows_from_it() {
    let [error] = &errors(&FEN, "1. e4 e5 3. Bb5 a6 4. Ba4 Nf6 5. O-O")[..] else {
        panic!("one error")
    };
    assert!(error.contains("found the move number 3, expected 2"), "{error}");
}

#[test]
fn ten_doubts_are_shown_and_the_others_counted() {
    let refused = errors(&FEN, "1. e4 e5 3. Nf3 *\n".repeat(13));
    assert_eq!(refused.len(), 11);
    assert_eq!(places(&refused[9..10]), ["10:10"]);
    assert_eq!(refused[10], "book: and 3 more bad lines");
}
