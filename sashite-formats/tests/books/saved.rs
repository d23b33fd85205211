//! Files as people and their programs really save them.

use sashite_formats::{Encoding, Request, compile};
use sashite_syntax::book::BookView;

use crate::read::{
    FEEN, FEN, LENIENT, PLIES, SFEN, TABLE, UNCHECKED, check_refused, errors, expand, games, only,
    places, rows, summary,
};

const X: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
const Y: &str = "3k4/8/8/8/8/8/8/2K5 w - - 0 1";

#[test]
fn a_line_that_starts_with_move_one_starts_a_game_even_after_a_comment() {
    assert_eq!(games(&FEN, "1. e4 e5\n\n{Closed} 1. d4 d5"), ["e2e4 e7e5", "d2d4 d7d5"]);
}

#[test]
fn a_result_may_be_repeated_but_no_move_may_follow_it() {
    assert_eq!(games(&FEN, "1. e4 e5 1-0 1-0"), ["e2e4 e7e5"]);
    assert_eq!(games(&FEN, "1. e4 e5 1-0 {x} *"), ["e2e4 e7e5"]);
    check_refused(&FEN, "1. e4 e5 1-0 2. Nf3 Nc6", "1:14", "after the result");
}

#[test]
fn any_tag_that_is_repeated_after_a_blank_line_starts_a_game() {
    for second in ["[Event \"b\"]", "[Site \"s\"]\n[Event \"b\"]"] {
        let first = format!("[Annotator \"x\"]\n[Event \"a\"]\n[FEN \"{X}\"]");
        let read = rows(&FEN, &format!("{first}\n\n{second}\n[FEN \"{Y}\"]\n\n1. Kd2 *"));
        let read: Vec<_> = read.iter().map(|row| (row.line, &*row.position)).collect();
        assert_eq!(read, [(1, X), (5, "3k4/8/8/8/8/8/3K4/8 b - - 1 1")]);
    }
    let spaced = "[Event \"a\"]\n\n[Site \"s\"]\n\n1. e4 *";
    assert_eq!(summary(&FEN, spaced), ["1: moves=e2e4 & Event=a & Site=s"]);
}

#[test]
fn a_tag_line_twice_in_a_row_is_one_tag() {
    for tags in
        ["[A \"1\"]\n[A \"1\"]\n[B \"2\"]", "[A \"1\"]\r\n[B \"2\"]\r\n[B \"2\"]\r\n[B \"2\"]"]
    {
        assert_eq!(summary(&FEN, &format!("{tags}\n1. e4")), ["1: moves=e2e4 & A=1 & B=2"]);
    }
}

#[test]
fn a_game_has_one_fen() {
    let both = format!("[FEN \"{X}\"]\n[FEN \"{Y}\"]\n");
    check_refused(&FEN, &format!("[A \"1\"]\n{both}\n1. Kd2 *"), "3:1", "two different FEN tags");
    check_refused(&FEN, &format!("{both}\n1. Kd2 *"), "2:1", "two different FEN tags");
    let list: Vec<_> = rows(&FEN, &both).into_iter().map(|row| row.position).collect();
    assert_eq!(list, [X, Y]);
}

#[test]
fn a_last_castling_is_the_result_if_the_tag_says_so() {
    let opening = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
    let before = "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5";
    let played = |result, end| games(&FEN, &format!("[Result \"{result}\"]\n{opening} {end}"));
    assert_eq!(played("0-0", "0-0"), [before]);
    assert_eq!(played("0-0", "4. 0-0 0-0"), [format!("{before} e1g1")]);
    assert_eq!(played("*", "0-0"), [format!("{before} e1g1")]);
}

#[test]
fn operations_are_kept_on_the_first_line_as_on_any_other() {
    for (rest, operations) in [
        ("; id \"Open\";", "id=Open"),
        ("; name \"Open\"", "name=Open"),
        (" 1-0; weight 3;", "weight=3"),
        ("; eco C20", "eco=C20"),
    ] {
        let line = format!("1. e4 e5{rest}");
        let expected = format!("{operations} & moves=e2e4 e7e5");
        assert_eq!(rows(&FEN, &format!("@\n{line}"))[1].operations, expected);
        assert_eq!(rows(&FEN, &format!("{line}\n1. d4\n@"))[0].operations, expected);
        assert_eq!(rows(&FEN, &format!("1. d4\n{line}"))[1].operations, expected);
    }
}

#[test]
fn prose_after_a_semicolon_stays_a_comment_of_pgn() {
    for text in [
        "1. e4 e5 2. Nf3 ; the open game",
        "1. e4 e5 2. Nf3 ; sound; but slow",
        "1. e4 e5 ; id \"Open\";\n2. Nf3",
        "1. e4 e5 ; id \"a\";\n2. Nf3 ; id \"b\";",
        "1. e4 {a; id \"b\";} e5 2. Nf3",
    ] {
        assert_eq!(summary(&FEN, text), ["1: moves=e2e4 e7e5 g1f3"], "{text:?}");
    }
}

#[test]
fn a_comma_between_moves_is_an_error() {
    check_refused(&FEN, "e2e4,e7e5,g1f3", "1:5", "comma between moves");
    check_refused(&FEN, "e4, e5", "1:3", "comma between moves");
    check_refused(&FEN, "@\n1. e4 e5, 2. Nf3", "2:9", "comma between moves");
    check_refused(&FEN, "\"e4\", \"e5\"", "1:5", "comma between moves");
    check_refused(&SFEN, "startpos moves 7g7f,3c3d", "1:20", "comma between moves");
    assert_eq!(only(&FEN, "e4 e5,0.5,12").rest, ",0.5,12");
    assert_eq!(only(&FEN, "@,h1h8").rest, ",h1h8");
}

#[test]
fn two_stray_quotes_do_not_join_the_rows_between_them() {
    for (rows, place) in [
        ("\"a,@,1\nb,@,2\nc\",@,3", "2:1"),
        ("\"a,@,1\n\"b,@,2", "2:1"),
        ("a,@,\"1\nb,@,2\"", "2:30"),
        ("a,@,\"1\nb,@,\"2", "2:30"),
        ("a,@,\"1\r\nb\",@,2", "2:30"),
    ] {
        check_refused(&TABLE, &format!("id,fen,n\n{rows}\nz,@,9"), place, "never closed");
    }
    assert_eq!(summary(&TABLE, "fen,n\n@,\"see\n@\""), ["2: n=see\n@"]);
}

#[test]
fn a_file_may_be_in_any_encoding_that_is_named() {
    let value = |label, bytes: &[u8]| {
        let request = Request { encoding: Encoding::for_label(label), ..FEN };
        let book = compile(&request, bytes).unwrap();
        BookView(&book).record(0).operations().last().unwrap().1.to_owned()
    };
    assert_eq!(value("latin1", b"[A \"Gr\xfcnfeld\"] *"), "Grünfeld");
    assert_eq!(value("Shift_JIS", b"[A \"\x8f\xab\x8a\xfb\"] *"), "将棋");
    assert_eq!(value("windows-1251", b"[A \"\xd2\xe0\xeb\xfc\"] *"), "Таль");
    assert_eq!(value("latin1", "\u{feff}[A \"é\"] *".as_bytes()), "é");
    // Each of these bytes becomes three.
    let euros = [b"[A \"", &[0x80; 1000][..], b"\"] *"].concat();
    assert_eq!(value("latin1", &euros), "€".repeat(1000));
    assert!(errors(&FEN, b"[A \"Gr\xfcnfeld\"] *")[0].contains("`encoding = \"latin1\"`"));
}

#[test]
fn signs_of_judgement_are_annotations() {
    for sign in "+- -+ +/- -/+ += =+ +/= =/+ = ± ∓ ⩲ ⩱ ∞ N D ! ?".split(' ') {
        assert_eq!(games(&FEN, &format!("1. e4 {sign} e5 {sign} *")), ["e2e4 e7e5"], "{sign}");
    }
}

#[test]
fn a_null_move_passes_the_turn_in_a_variation() {
    for null in ["--", "---", "Z0"] {
        let text = format!("1. e4 e5 (1... c5 2. {null} d6) 2. Nf3 *");
        assert_eq!(games(&FEN, &text), ["e2e4 e7e5 g1f3"]);
        let moves = ["e2e4", "e7e5", "c7c5", "g1f3"].map(|sm| format!("1: sm={sm} & count=1"));
        assert_eq!(summary(&PLIES, &text), moves);
        assert!(errors(&FEN, text.replace("d6", "d4"))[0].contains("d4"));

        let main_line = format!("1. e4 {null} 2. d4 *");
        check_refused(&FEN, &main_line, "1:7", "`lenient`");
        assert_eq!(games(&LENIENT, &main_line), ["e2e4 0000 d2d4"]);
        assert_eq!(summary(&Request { plies: PLIES.plies, ..LENIENT }, &main_line).len(), 1);
    }
}

#[test]
fn other_spellings_read_as_the_usual_ones() {
    for draw in ["1/2", "½-½", "½–½"] {
        assert_eq!(games(&FEN, &format!("1. e4 {draw} 1. d4 {draw}")), ["e2e4", "d2d4"]);
    }
    assert_eq!(games(&FEN, "1. e4 1… e5"), ["e2e4 e7e5"]);
    assert_eq!(games(&FEN, "1. e4 a6 2. e5 d5 3. exd6e.p."), ["e2e4 a7a6 e4e5 d7d5 e5d6"]);
    assert_eq!(games(&FEN, "[FEN \"@\"] 0. Rh7"), ["h1h7"]);
}

#[test]
fn a_tag_may_have_bare_quotes_and_a_hyphen() {
    let text = "[Event \"The \"Big\" One\"] [Time-Control \"5\"] [Site \"a \"b\"\"]\n1. e4";
    let expected = "moves=e2e4 & Event=The \"Big\" One & Time-Control=5 & Site=a \"b\"";
    assert_eq!(only(&FEN, text).operations, expected);
    assert_eq!(only(&FEN, "[A \"x [y] z\"] *").operations, "moves= & A=x [y] z");
    assert_eq!(only(&FEN, "[A \"x [y \"] *").operations, "moves= & A=x [y ");
}

#[test]
fn marks_of_joined_and_of_old_files_are_nothing() {
    let joined = "\u{feff}[A \"1\"]\n1. e4 *\n\u{feff}[A \"2\"]\n1. d4\n\u{feff}1. c4 *\r\n\u{1a}";
    assert_eq!(games(&FEN, joined), ["e2e4", "d2d4", "c2c4"]);
    assert_eq!(
        summary(&FEN, "@ n 1\n\u{feff}# a\n\u{feff}@ n 2\u{1a}\u{1a}\n"),
        ["1: n=1", "3: n=2"]
    );
    assert_eq!(summary(&TABLE, "fen,n\n@,1\r\n\u{1a}"), ["2: n=1"]);
}

#[test]
fn a_fen_tag_with_no_moves_is_checked_as_a_line_is() {
    let kingless = "8/8/8/8/8/8/8/4K3 w - - 0 1";
    for end in ["", "*", "{study} 1-0"] {
        let text = format!("[FEN \"{kingless}\"]\n\n{end}");
        assert_eq!(only(&UNCHECKED, &text).position, kingless);
        assert_eq!(errors(&FEN, &text).len(), 1);
    }
    assert_eq!(errors(&FEN, format!("[FEN \"{kingless}\"]\n1. Ke2 *")).len(), 1);
}

#[test]
fn a_percent_sign_starts_a_comment_in_any_file() {
    assert_eq!(summary(&FEN, "% a\n@ n 1\n  %b"), ["2: n=1"]);
    assert_eq!(summary(&FEEN, "% a\nK2k / C/c"), ["2: "]);
    assert_eq!(summary(&SFEN, "% a\nsfen § 1\n% b\nP*5e"), ["4: sm=P*5e"]);
    assert_eq!(summary(&TABLE, "% a\nid,fen\n% b\n% c, d\n%5,@"), ["5: id=%5"]);
    check_refused(&TABLE, "id,fen\n% a,\"b\nc,@\"\"", "2:5", "never closed");
    check_refused(&TABLE, "id,fen\na,@\n%5,4k3/8/8/8/8/8/8/4K4 w - -", "3:20", "rank 1");
}

#[test]
fn a_line_of_shogi_may_end_with_its_outcome() {
    for ending in ["resign", "win", "rep_draw", "timeout", "rep_sup", "break"] {
        assert_eq!(games(&SFEN, &format!("startpos moves 7g7f {ending}")), ["7g7f"]);
    }
    check_refused(&SFEN, "startpos moves 7g7f resign 3c3d", "1:28", "after the result");
}

#[test]
fn a_name_before_a_semicolon_is_an_operation_whatever_it_looks_like() {
    for (line, operations) in
        [("@ e1e2 30; h1h2 20;", "e1e2=30 & h1h2=20"), ("@ l 3;", "l=3"), ("@ a1 2 3;", "a1=2 3")]
    {
        assert_eq!(only(&FEN, line).operations, operations);
    }
    assert_eq!(only(&SFEN, "§ 1 5i5h 30; 5i4h 20;").rest, "5i5h 30; 5i4h 20;");
    check_refused(&FEN, "@ e1e2 e8e7", "1:28", "found a move");
    check_refused(&FEN, "@ O 12", "1:28", "where a counter would be");
}

#[test]
fn played_moves_follow_one_another() {
    let text = "fen,Moves\n@,h1h8 e8e7";
    let played = Request { played: "Moves", ..TABLE };
    assert_eq!(only(&played, text).operations, "Moves=h1h8 e8e7");
    assert_eq!(places(&errors(&Request { moves: "Moves", ..TABLE }, expand(text))), ["2:33"]);
    assert_eq!(places(&errors(&played, expand("fen,Moves\n@,h1h8 h1h7"))), ["2:33"]);
    let [error] = &errors(&Request { played: "moves", ..TABLE }, expand(text))[..] else {
        panic!()
    };
    assert!(error.contains("`played = \"moves\"` checks nothing"), "{error}");
}

#[test]
fn a_file_of_another_format_is_told_what_is_read() {
    const LIST: &str = "help: the formats that are read are";
    for text in [
        "#KIF version=2.0 encoding=UTF-8\n手合割：平手\n   1 ７六歩(77)".as_bytes(),
        "先手：a\n手数----指手---------消費時間--\n   1 ７六歩(77)".as_bytes(),
        b"\x8e\xe8\x90\x94----\x8ew\x8e\xe8\r\n",
        "手合割：平手\n\n▲７六歩 △３四歩".as_bytes(),
        b"'a note\nV2.2\nN+a\nN-b\nPI\n+\n+7776FU\n%TORYO",
        b"\x1f\x8b\x08\0\0\0\0\0",
    ] {
        let message = errors(&SFEN, text).concat();
        assert_eq!(message.matches(LIST).count(), 1, "{message}");
    }
    for with_mistakes in ["▲ Problems\n△ More\n§", "7g7f 7f7e\n2g2e", "9/9 b"] {
        assert!(!errors(&SFEN, expand(with_mistakes)).concat().contains(LIST), "{with_mistakes}");
    }
    check_refused(&SFEN, "▲ Problems\n§", "1:1", "a title or a note");
}

#[test]
fn pgn_of_xiangqi_is_named() {
    for (request, text) in [
        (&FEN, &b"[Game \"Chinese Chess\"]\n[Event \"a\"]\n1. H2-E2 H9-G7"[..]),
        (&FEN, b"[Event \"a\"]\n[Red \"\xba\xfa\"]\n1. \xc5\xda\xb6\xfe"),
        (&FEEN, "[Event \"a\"]\n1. 炮二平五 马8进7".as_bytes()),
    ] {
        let [error] = &errors(request, text)[..] else { panic!("{}", text.escape_ascii()) };
        assert!(error.contains("xiangqi"), "{error}");
    }
}

#[test]
fn a_value_of_a_tag_ends_on_its_line_and_keeps_a_lone_backslash() {
    assert_eq!(places(&errors(&FEN, "[A \"1\"]\n[B \"2\n3\"]\n*")), ["2:1"]);
    assert_eq!(places(&errors(&FEN, "[A \"1\"]\n[B")), ["2:1"]);
    for (written, value) in [(r"a\b", r"a\b"), (r#"a\\ \"b\"#, r#"a\\ \"b\"#), (r#"\"]\"#, "")] {
        let read = compile(&FEN, format!("[A \"{written}\"] *").as_bytes()).ok();
        let tag = |book: &[u8]| BookView(book).record(0).operations().last().unwrap().1.to_owned();
        assert_eq!(read.map(|book| tag(&book)).unwrap_or_default(), value, "{written}");
    }
}

#[test]
fn only_the_tag_fen_gives_a_start() {
    assert_eq!(games(&FEN, "[ECO \"C20\"]\n[Opening \"x\"]\n1. e4"), ["e2e4"]);
    let apart = format!("[FEN \"{X}\"]\n\n[FEN \"{Y}\"]\n1. Kd2 *");
    assert_eq!(games(&FEN, &apart), ["", "c1d2"]);
}

#[test]
fn only_the_last_unnumbered_castling_is_a_forfeit() {
    let text = "[Result \"0-0\"]\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
    let last_moves = |end| games(&FEN, &format!("{text} {end}")).remove(0)[30..].to_owned();
    assert_eq!(last_moves("4. 0-0"), "e1g1");
    assert_eq!(last_moves("4. d3 0-0 5. a3"), "d2d3 e8g8 a2a3");
    assert_eq!(last_moves("4. d3 d6"), "d2d3 d7d6");
}

#[test]
fn a_refused_game_ends_where_a_sound_one_would() {
    for (text, expected) in [
        ("1. e5 * 1. d5 *", &["1:4", "1:12"][..]),
        ("1. e5 (\n1. d4) *\n1. d5", &["1:4", "3:4"]),
        ("[B \"2\"]\n[A 1]\n0.\n1. e5\n1. d5", &["2:1", "5:4"]),
        ("1. e4 (1. d4 d4\n1. c4) *", &["1:7", "2:6"]),
        ("1. e4 (1. d4 (\n1. c5) d5) *", &["2:4"]),
    ] {
        assert_eq!(places(&errors(&FEN, text)), expected, "{text:?}");
    }
}

#[test]
fn an_annotation_or_a_variation_needs_a_move_before_it() {
    check_refused(&FEN, "1. +/- e4", "1:4", "not a move");
    check_refused(&FEN, "[A \"1\"] (1. d4) 1. e4", "1:9", "follows no move");
}
