//! One position a line, and what may follow it.

use crate::read::{FEEN, FEN, SFEN, UNCHECKED, check_refused, games, lenient, only, rows, summary};
use sashite_formats::Request;

#[track_caller]
fn check(request: &Request<'_>, cases: &[[&str; 4]]) {
    for [line, position, rest, operations] in cases {
        let row = only(request, line);
        assert_eq!([&row.position, &row.rest, &row.operations], [position, rest, operations]);
    }
}

#[test]
fn data_after_a_position_is_its_rest() {
    check(
        &FEN,
        &[
            ["@ 0 9 [0.5]", "@ 0 9", "[0.5]", ""],
            ["@ 0 9 | -31 | 1.0 \t", "@ 0 9", "| -31 | 1.0", ""],
            ["@ | a; bm e4", "@ 0 1", "| a; bm e4", ""],
            ["@,15,66,1197", "@ 0 1", ",15,66,1197", ""],
            ["@ 0 1 ;1 15 ;2 66", "@ 0 1", ";1 15 ;2 66", ""],
            ["@ 0 4; v=-88", "@ 0 4", "; v=-88", ""],
            ["@ [5\" disk; x", "@ 0 1", "[5\" disk; x", ""],
            ["@ 2 3\t15\t66", "@ 2 3", "15\t66", ""],
            ["@\t2\t3 15", "@ 2 3", "15", ""],
            ["@\t2\t3\tid a", "@ 2 3", "id a", "id=a"],
            ["@\t2\t3;id a", "@ 2 3", ";id a", "id=a"],
            ["@\t[0.5]", "@ 0 1", "[0.5]", ""],
            ["4k3/8/8/8/8/8/8/4K2R\tw\tK\t-\t2\t3\t15", "@ 2 3", "15", ""],
            ["@\t2\t3 4\t5", "@ 2 3", "4\t5", ""],
            ["@ 0 1 1-0", "@ 0 1", "1-0", ""],
        ],
    );
    check(&SFEN, &[["§ 7,12,0.5", "§ 7", ",12,0.5", ""], ["§ [1]", "§ 1", "[1]", ""]]);
    check(
        &FEEN,
        &[["K2k / C/c | 3", "K2k / C/c", "| 3", ""], ["K2k / C/c,3", "K2k / C/c", ",3", ""]],
    );
}

#[test]
fn operations_and_data_may_alternate() {
    let prose = "bm Rh7; after a study of 1911; 1 Rh7! wins";
    check(
        &FEN,
        &[
            ["@ bm #9; 00:12; id \"m\";", "@ 0 1", "bm #9; 00:12; id \"m\";", "bm=#9 & id=m"],
            [&format!("@ {prose}"), "@ 0 1", prose, "bm=Rh7 & after=a study of 1911"],
            ["@ PV: e4; D_1 2;;", "@ 0 1", "PV: e4; D_1 2;;", "D_1=2"],
            ["@ ;5\" disk; id a", "@ 0 1", ";5\" disk; id a", "id=a"],
            ["@ ;\"a; b\"; id c", "@ 0 1", ";\"a; b\"; id c", "id=c"],
            ["@ ;\"a; b\"; \"c; id d", "@ 0 1", ";\"a; b\"; \"c; id d", "id=d"],
            ["@ c0 x \"a\"", "@ 0 1", "c0 x \"a\"", "c0=x \"a\""],
            ["@ - bm Rh7;", "@ 0 1", "bm Rh7;", "bm=Rh7"],
        ],
    );
}

#[test]
fn a_position_may_stand_in_quotes() {
    check(
        &FEN,
        &[
            ["\"@ 0 1\",", "@ 0 1", "", ""],
            ["  \"@ 2 3\"", "@ 2 3", "", ""],
            ["\"@\", 15, 66", "@ 0 1", ", 15, 66", ""],
            ["\"@ ;D1 15\",", "@ 0 1", ";D1 15", "D1=15"],
        ],
    );
    check(&SFEN, &[["\"§ 3\",", "§ 3", "", ""]]);
    check(&FEEN, &[["\"K2k / C/c\",", "K2k / C/c", "", ""]]);
}

#[test]
fn strings_have_escapes_where_the_line_allows() {
    for (line, position, operations) in [
        (r#"@ c0 "a\"b"; hmvc +5;"#, "@ 5 1", r#"c0=a"b & hmvc=+5"#),
        (r#"@ c0 "x \"; y \"";"#, "@ 0 1", r#"c0=x "; y ""#),
        (r#"@ c0 "a\\b\n"; fmvn +7"#, "@ 0 7", r"c0=a\b\n & fmvn=+7"),
        (r#"@ c0 "C:\dir\";"#, "@ 0 1", r"c0=C:\dir\"),
        (r#"@ c0 "C:\\dir\";"#, "@ 0 1", r"c0=C:\\dir\"),
        (r#"@ c0 a\\b"#, "@ 0 1", r"c0=a\\b"),
        ("@ c0 \"a\u{1a}\u{2028}\"", "@ 0 1", "c0=a\u{1a}\u{2028}"),
    ] {
        let row = only(&FEN, line);
        assert_eq!((&*row.position, &*row.operations), (position, operations));
    }
}

#[test]
fn a_no_break_space_at_an_end_is_a_blank() {
    check(
        &FEN,
        &[
            ["@ id \"a\"\u{a0}", "@ 0 1", "id \"a\"", "id=a"],
            [
                "@ id\u{a0}a\u{a0}b\u{a0};\u{a0}c0\tà",
                "@ 0 1",
                "id\u{a0}a\u{a0}b\u{a0};\u{a0}c0\tà",
                "id=a\u{a0}b & c0=à",
            ],
        ],
    );
}

#[test]
fn shogi_has_a_move_number_and_no_clock() {
    check(&SFEN, &[["§ hmvc x; fmvn 9", "§ 9", "hmvc x; fmvn 9", "hmvc=x & fmvn=9"]]);
}

#[test]
fn sound_lines_that_resemble_slips_are_read() {
    for (line, operations) in [
        ("@ 0 1 O 12", "O=12"),
        ("@ ;O 12", "O=12"),
        ("@ I said", "I=said"),
        ("@ Il 3", "Il=3"),
        ("@ c0 1", "c0=1"),
        ("@ c1 1 x", "c1=1 x"),
        ("@ c1 x 1", "c1=x 1"),
        ("@ c0 1 2", "c0=1 2"),
        ("@ e2e4x 1", "e2e4x=1"),
        ("@ pv e1e2 e8e7", "pv=e1e2 e8e7"),
        ("@ id a; e1e2 5;", "id=a & e1e2=5"),
        ("@ c0 \"25@\"", "c0=25@"),
        ("@ c0 \"a\" b \"c;@\"", "c0=\"a\" b \"c;@\""),
        ("@ c9 1/2-1/2; url a/b/c/d/e/f/g/h", "c9=1/2-1/2 & url=a/b/c/d/e/f/g/h"),
        ("@ c0 \"a 25@\"", "c0=a 25@"),
    ] {
        assert_eq!(only(&FEN, line).operations, operations);
    }
    assert_eq!(only(&SFEN, "§ e3 0 1").operations, "e3=0 1");
    assert_eq!(only(&SFEN, "§ e1e2 1").operations, "e1e2=1");
    assert_eq!(only(&FEEN, "K2k / C/c O 12; e3 0 1").operations, "O=12 & e3=0 1");
}

#[test]
fn a_line_with_moves_gives_its_last_position() {
    let sicilian = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    check(
        &FEN,
        &[
            ["position startpos moves e2e4 c7c5", sicilian, "", "moves=e2e4 c7c5"],
            ["e4 (d4) c5; id \"B20\"", sicilian, "; id \"B20\"", "id=B20 & moves=e2e4 c7c5"],
            ["startpos moves e4 c5 [0.5]", sicilian, "[0.5]", "moves=e2e4 c7c5"],
            ["@ 3 9 moves O-O", "4k3/8/8/8/8/8/8/5RK1 b - - 4 9", "", "moves=e1g1 & start=@ 3 9"],
        ],
    );
    check(
        &SFEN,
        &[["sfen § 1 moves P*5e", "4k4/9/9/9/4P4/9/9/9/4K4 w - 2", "", "moves=P*5e & start=§ 1"]],
    );
    let later = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 4 3";
    let row = only(&FEN, &format!("{later} moves e4"));
    assert_eq!(row.operations, format!("moves=e2e4 & start={later}"));
}

#[test]
fn the_option_moves_lets_legal_operands_through() {
    let request = Request { moves: "bm am pv", ..FEN };
    let line = "@ bm Rh8+ O-O; am \"Kd1\"; pv Rh8+ Ke7 Rh7+; xm Qz9";
    assert_eq!(only(&request, line).operations, "bm=Rh8+ O-O & am=Kd1 & pv=Rh8+ Ke7 Rh7+ & xm=Qz9");
    assert_eq!(only(&request, "e4; bm e5").operations, "bm=e5 & moves=e2e4");
    assert_eq!(only(&Request { moves: "bm", ..SFEN }, "§ bm P*5e 5i5h").operations, "bm=P*5e 5i5h");
    assert_eq!(
        rows(&Request { moves: "bm", ..UNCHECKED }, "8/8/8/8/8/8/8/8 w - - id none\n@ bm Rh7")
            .len(),
        2
    );
}

#[test]
fn lines_are_counted_past_comments_and_every_ending() {
    let text = "# a\r\n@ n 1\r\r  # b\n,,\n\u{a0}\n\t@ n 2";
    assert_eq!(summary(&FEN, text), ["2: n=1", "7: n=2"]);
}

#[test]
fn moves_of_shogi_in_a_file_of_chess_name_their_macro() {
    check_refused(&FEN, "startpos\n7g7f 3c3d 2g2f\n", "2:1", "`include_sfen!`");
}

#[test]
fn a_lone_dash_hides_no_operation() {
    assert_eq!(only(&FEN, "@ bm Rh2; - id \"a\";").operations, "bm=Rh2 & id=a");
    assert_eq!(only(&FEN, "@ 0 1 - id \"a\"; - ; - 5").operations, "id=a");
}

#[test]
fn what_the_option_moves_names_is_an_error_even_under_lenient() {
    let request = lenient(&Request { moves: "bm", ..FEN });
    check_refused(&request, "@ bm Qh8;", "1:31", "no queen");
    assert_eq!(only(&request, "@ bm Rh2; am Qh8;").operations, "bm=Rh2 & am=Qh8");
}

#[test]
fn a_move_after_a_tab_is_the_cell_of_a_table() {
    check_refused(&FEN, "@ 0 1\th1h2\tfork", "1:32", "`column`");
}

#[test]
fn two_slashes_start_a_comment_in_every_notation_but_feen() {
    for comment in ["// Open games", "//Open games", "  //", "// @"] {
        assert_eq!(summary(&FEN, &format!("{comment}\n@ n 1\n{comment}")), ["2: n=1"]);
        assert_eq!(summary(&SFEN, &format!("{comment}\n§; n 1")), ["2: n=1"]);
        assert_eq!(games(&FEN, &format!("{comment}\n1. e4\n{comment}\ne5 *")), ["e2e4 e7e5"]);
        assert_eq!(summary(&FEN, &format!("{comment}\npos @\n{comment}\nh1h2")), ["4: sm=h1h2"]);
    }
    assert_eq!(summary(&FEN, "//@\n@ n 1"), ["2: n=1"]);
    check_refused(&FEEN, "// Open games\nK2k / C/c", "1:1", "\"#\"");
}

#[test]
fn a_result_may_touch_the_last_move() {
    for ending in ["Qh40-1", "Qh4#0-1", "Qh4#0–1"] {
        assert_eq!(games(&FEN, &format!("1. f3 e5 2. g4 {ending}")), ["f2f3 e7e5 g2g4 d8h4"]);
    }
    assert_eq!(games(&FEN, "1. e4 e51/2-1/2\n1. d41-0"), ["e2e4 e7e5", "d2d4"]);
    check_refused(&FEN, "1. f3 e5 2. g4 Qh41-0", "1:19", "who is mated");
}

#[test]
fn a_character_that_only_looks_right_is_named() {
    check_refused(
        &FEN,
        "1. e4\u{a0}e5",
        "1:6",
        "found an unusual space (U+00A0), expected a space",
    );
    check_refused(&FEN, "@ moves 0–0", "1:35", "(U+2013), expected \"-\"");
    check_refused(&FEN, "@ moves 0–0", "1:35", "moves 0-0\"");
    check_refused(&SFEN, "7g7f\u{a0}3c3d", "1:5", "help: write \"7g7f 3c3d\"");
}

#[test]
fn the_help_for_a_line_works_when_it_is_followed() {
    check_refused(&FEN, "e2e4e7e5g1f3", "1:1", "write a blank after each move");
    check_refused(&SFEN, "7g7f3c3d", "1:1", "write a blank after each move");
    check_refused(&SFEN, "Kings | § 1", "1:1", "move this behind it");
    assert_eq!(only(&SFEN, "§ 1; Kings |").position, "§ 1");
    check_refused(&SFEN, "Kings,§ 1", "1:1", "`column`");
}

#[test]
fn a_board_that_starts_like_a_move_number_has_its_error_in_the_board() {
    check_refused(&FEN, "@\n4.k3/8/8/8/8/8/8/4K2R w K - 0 1", "2:2", "invalid FEN board");
    check_refused(&FEN, "4.k3/8/8/8/8/8/8/4K2R w K - 0 1", "1:2", "invalid FEN board");
}
