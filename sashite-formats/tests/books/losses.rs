//! Text that may be a position or a move is read or refused, and never passed over.

use sashite_formats::Request;

use crate::read::{
    FEN, LENIENT, SFEN, TABLE, check_doubt, check_refused, cut, errors, expand, games, only,
    places, summary,
};

#[test]
fn moves_after_a_sign_that_ends_them_are_a_doubt() {
    check_doubt(&FEN, "1. e4 e5; 2. Nf3 Nc6", "1:9");
    check_doubt(&FEN, "[A \"1\"] 1. e4 e5; Nf3\n*", "1:17");
    check_doubt(&FEN, "[A \"1\"] 1. e4 * ; 1. d4", "1:17");
    check_doubt(&FEN, "e2e4;e7e5", "1:6");
    check_doubt(&FEN, "e4 e5 | Nf3", "1:9");
    check_doubt(&FEN, "e4 e5 [0.3] 2. Nf3", "1:13");
    check_doubt(&SFEN, "7g7f;3c3d", "1:6");
    check_doubt(&TABLE, "id,fen\na,e4; e5", "2:7");
}

#[test]
fn moves_right_after_a_position_need_the_word_moves() {
    for rest in ["1. Rh2 Ke7", "Rh2 Ke7", "Rh2", "1.Rh2 Ke7;", "Ra3 Ke7", "Ra3 1-0", "h1h2", "O-O"]
    {
        let [error] = &errors(&FEN, expand(&format!("@ 0 1 {rest}")))[..] else {
            panic!("one error")
        };
        assert!(error.contains("write \"moves\" before them"), "{error}");
    }
    check_refused(&SFEN, "sfen § 1 9a9b none 0 1 2\nP*5e", "1:34", "write \"moves\" before them");
    assert_eq!(only(&FEN, "@ 0 1 Rh2 Ke7;").operations, "Rh2=Ke7");
}

#[test]
fn a_value_that_must_be_moves_has_nothing_else() {
    for value in ["1-0", "$3", "{e5}", "*", "1.", "Rh7 1-0", "!"] {
        let line = expand(&format!("@ bm {value};"));
        assert_eq!(errors(&Request { moves: "bm", ..FEN }, &line).len(), 1, "{value}");
        let table = expand(&format!("fen,bm\n@,{value}"));
        assert_eq!(errors(&Request { moves: "bm", ..TABLE }, table).len(), 1, "{value}");
    }
    assert_eq!(errors(&Request { played: "line", ..FEN }, expand("@ line {e5} 1-0;")).len(), 1);
    let annotated = only(&Request { moves: "bm", ..FEN }, "@ bm 1. Rh7 ! Rh6 $1;");
    assert_eq!(annotated.operations, "bm=1. Rh7 ! Rh6 $1");
}

#[test]
fn a_cut_hides_no_line() {
    for line in ["startpos moves d2d4", "Queen pawn: 1. d4", "@ 0 1", "Nc6 1. d4 d5", "Qz9"] {
        let text = expand(&format!("1. e4 e5 2. Nf3\n{line}"));
        let with_cut = errors(&cut(&FEN, 2), &text);
        assert_eq!(places(&with_cut), places(&errors(&FEN, &text)), "{line}");
    }
    check_refused(&cut(&SFEN, 1), "7g7f 3c3d startpos moves 2g2f", "1:11", "startpos");
}

#[test]
fn a_reply_that_is_numbered_again_is_the_same_game() {
    for text in ["1. e4 {c}\n1. e5 *", "1. e4\n1. e5 *"] {
        check_doubt(&FEN, text, "2:1");
        assert_eq!(games(&LENIENT, text), ["e2e4 e7e5"]);
    }
    assert_eq!(games(&FEN, "1. e4 {c}\n1. d4 *"), ["e2e4", "d2d4"]);
}

#[test]
fn a_byte_order_mark_is_no_part_of_a_later_row() {
    assert_eq!(
        summary(&TABLE, "id,fen\na,@\n\u{feff}b,@\r\n\u{feff}\"c\",@"),
        ["2: id=a", "3: id=b", "4: id=c"]
    );
    assert_eq!(summary(&TABLE, "fen,id\n@,a\n\u{feff}@,b"), ["2: id=a", "3: id=b"]);
}

#[test]
fn a_row_above_the_header_is_a_doubt() {
    for moves in ["e4 e5", "1. e4 e4", "1. e5", "e4 Qz9", "startpos"] {
        check_doubt(&TABLE, &format!("a,{moves}\nid,fen\nb,@"), "1:1");
    }
    assert_eq!(summary(&TABLE, "1. Openings\n# e4\nfen\n@"), ["4: "]);
}

#[test]
fn a_second_game_on_a_line_is_a_doubt() {
    for (text, place) in [
        ("1. e4; id \"a\";1. d4 d5", "1:15"),
        ("1. e4; id \"a\"1. d4", "1:14"),
        ("1. e4; eco C20 1.d5", "1:16"),
        ("1. e4; eco C201. d4", "1:15"),
        ("e4; id a; d4 d5; id b;", "1:11"),
        ("@ ;D1 15startpos moves e2e4", "1:32"),
    ] {
        check_doubt(&FEN, text, place);
    }
    check_doubt(&SFEN, "7g7f; id a;2g2f 8c8d", "1:12");
    for text in [
        "e4; c0 \"1. d4 d5\"",
        "e4 e5; pv d4 d5",
        "e4; pgn 1. e4",
        "e4; id a; d4 30;",
        "@ ; 1. e4 e5",
        "@ id startpos",
    ] {
        assert_eq!(summary(&FEN, text).len(), 1);
    }
}

#[test]
fn other_spellings_of_moves_are_read() {
    assert_eq!(games(&FEN, "1. e4 d5 2. Pxd5"), ["e2e4 d7d5 e4d5"]);
    assert_eq!(games(&FEN, "[FEN \"r3k3/8/8/8/8/8/8/4K2R w Kq -\"] 1. o-o o-o-o"), ["e1g1 e8c8"]);
    for capture in ["gxf6ep", "gxf6 ep"] {
        let text = format!("1. g4 a6 2. g5 f5 3. {capture}");
        assert_eq!(games(&FEN, &text), ["g2g4 a7a6 g4g5 f7f5 g5f6"]);
    }
    assert_eq!(games(&SFEN, "7g7f 3c3d\n2g2f"), ["7g7f 3c3d", "2g2f"]);
}

#[test]
fn a_line_like_a_tag_in_a_closed_comment_is_a_doubt() {
    let text = "1. e4 {see\n[Event \"y\"]\n} e5 *";
    check_doubt(&FEN, text, "1:7");
    assert_eq!(games(&LENIENT, text), ["e2e4 e7e5"]);
}

#[test]
fn a_comment_that_starts_like_moves_is_a_doubt_whether_or_not_they_are_legal() {
    check_doubt(&FEN, "1. e4 e5; 1. d4 d5", "1:9");
    check_doubt(&FEN, "[A \"1\"] 1. e4; e4 is best\n*", "1:14");
    assert_eq!(
        games(&FEN, "[A \"1\"] 1. e4; 0.25 pawns\n; 2 ideas\n; c1 \"a\"\ne5"),
        ["e2e4 e7e5"]
    );
}

#[test]
fn an_engines_move_is_no_name_unless_a_semicolon_ends_its_value() {
    check_doubt(&FEN, "@ e1e2 30", "1:28");
    check_doubt(&FEN, "pos @ h1h2 5\ne1g1 3", "1:32");
}

#[test]
fn a_row_that_starts_with_a_comments_sign_and_a_blank_is_a_comment() {
    let text = "id,fen\n# b,@\n# later\n#\n  # a 5\" board,@\n// c,@\n#12,@\n\"# d\",@\n# e,\"@";
    assert_eq!(summary(&TABLE, text), ["7: id=#12", "8: id=# d"]);
    assert_eq!(summary(&TABLE, "id\tfen\n#\t@\n# b\t@"), ["2: id=#"]);
}

#[test]
fn the_options_moves_and_played_act_on_the_columns_of_a_listed_move() {
    let book = "sfen § 1\nP*5e 5a4a 30 24 1";
    check_refused(&Request { moves: "ponder", ..SFEN }, book, "2:6", "5a");
    check_refused(&Request { played: "sm ponder", ..SFEN }, book, "2:6", "5a");
    check_refused(&Request { moves: "eval", ..SFEN }, book, "2:11", "not a move");
    check_refused(&Request { moves: "count", ..FEN }, "pos @\nh1h2 5", "2:6", "not a move");
    assert_eq!(summary(&Request { moves: "sm", ..SFEN }, book).len(), 1);
    let [idle] = &errors(&Request { moves: "count", ..cut(&FEN, 1) }, "e4")[..] else {
        panic!("one error")
    };
    assert!(idle.contains("checks nothing"), "{idle}");
}
