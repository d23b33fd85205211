//! Each mistake in a picture: its words, and its place.

use sashite_syntax::feen::RawFeenOptions;
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};
use sashite_syntax::text::limits;

use crate::in_feen::{cross, space};
use crate::in_fen::{crazyhouse, three_check};
use crate::{FEEN, FEN, SFEN, grammar_of, read};

/// `marked`, less its `«` and `»`, is refused for what stands between them.
#[track_caller]
fn refuses(grammar: Grammar, marked: &str, message: &str) {
    let span = marked.find('«').unwrap()..marked.find('»').unwrap() - '«'.len_utf8();
    let text = marked.replace(['«', '»'], "");
    let error = read(grammar, &text).expect_err(marked);
    let report = error.to_string();
    assert!(report.lines().next().unwrap().contains(message), "{report}");
    assert_eq!(error.span, span, "{report}");
}

/// A chess board with its kings and a rook, this sixth rank, and these lines below it.
fn chess(sixth_rank: &str, below: &str) -> String {
    let empty = "........\n";
    format!("....k...\n{empty}{sixth_rank}\n{}....K..R\n{below}", empty.repeat(4))
}

fn below_chess(lines: &str) -> String {
    chess("........", lines)
}

fn below_shogi(lines: &str) -> String {
    ".........\n".repeat(9) + lines
}

#[test]
fn squares() {
    for (rank, message) in [
        ("..«3»...", r#"found "3", expected a piece or ".""#),
        ("...«♠»....", "the non-ASCII character"),
        ("«_» _ _ k _ _ _ _", r#"found "_""#),
        (".......P«+»", r#"found "+""#),
        ("..«+»P.....", r#"found "+", expected a piece or ".""#),
        ("..P«^».....", r#"found "^", expected a piece or ".""#),
        ("..«X».....", r#"found "X", expected one of the letters"#),
        ("«|.|.| |.|.|.|.|.|.|»", "rank 6 has 9 squares"),
        ("....«/»....", "each rank on a line of its own"),
        ("«6»", "found a label alone"),
    ] {
        refuses(FEN, &chess(rank, ""), message);
    }
    refuses(FEEN, "«♞» .", "the non-ASCII character");
    refuses(SFEN, &format!("«·»........\n{}", ".........\n".repeat(8)), "the non-ASCII character");
    refuses(FEEN, "K'«^» .", "out of place");
    refuses(SFEN, &format!("«+G»........\n{}", ".........\n".repeat(8)), "does not promote");
}

#[test]
fn shapes() {
    refuses(FEN, &chess("6 «. . . . . . .»", ""), "rank 6 has 7 squares, expected 8");
    refuses(FEN, &chess("«...........»", ""), "rank 6 has 11 squares, expected 8");
    refuses(FEN, &format!("«{}»", below_chess("pppppppp")), "has 9 ranks, expected 8");
    refuses(FEEN, "«k .»\n. . .\n. . K", "rank 3 has 2 squares, expected 3");
    refuses(FEEN, "«layer A»\nk . . . . .", "only a flat board");
    refuses(grammar_of::<space::Position>(), "«....\n....»", "only a flat board");
    refuses(FEN, "«»", "found no board");
    refuses(FEEN, "«turn: first»\nk .", "found no board");

    let shaped = Grammar::Feen(RawFeenOptions::NONE.shape(&[3, 2]).validate().unwrap());
    refuses(shaped, "«k . .»\n. .\n. K", "rank 3 has 3 squares, expected 2");
    refuses(shaped, "«k .\n. K»", "has 2 ranks, expected 3");
}

#[test]
fn a_rank_that_looks_like_a_frame() {
    for marked in [
        "r n b\n«-» - -\nR N B",
        "X-o\n«-»--\no-X",
        "«-»--\n---\nX.o",
        "X . o\n«+» + +",
        "X.o\n«-»-\no.X",
        "+---+\n|«-»--|\n+---+\n|X.o|\n+---+",
    ] {
        refuses(FEEN, marked, r#"expected a piece or ".""#);
    }
    for marked in ["|X|.|o|\n«| | | |»", "X | . | o\n  «|   |»", "X | o\n  «|»", "|X|\n|.|\n«| |»"]
    {
        refuses(FEEN, marked, "could be a part of the frame, or a rank");
    }
    for marked in
        ["«X |   |»\no |   |", "| X |   | o |\n«| o |   | X»", "2 «X |   | o»\n1 | o | X | o |"]
    {
        refuses(FEEN, marked, "an end of this rank has no bar");
    }
    let irregular = Grammar::Feen(RawFeenOptions::NONE.irregular().validate().unwrap());
    refuses(irregular, "X.\n«-»--\n.o", r#"found "-""#);
}

#[test]
fn labels() {
    refuses(FEN, &chess("«5» ........", ""), r#"expected the label "6" for this rank"#);
    refuses(FEN, &chess("6 ........ «7»", ""), r#"expected the label "6" for this rank"#);
    refuses(FEN, &below_chess("a b c «e» d f g h"), r#"expected the label "d" for this file"#);
    refuses(FEN, &below_chess("a b c d e f g«»"), r#"expected the label "h" for this file"#);
    refuses(FEN, &below_chess("a b c d e f g h «i»"), "more labels than the board has files");
    refuses(FEEN, "«1» k .\n2 . K", r#"expected the label "2""#);
    refuses(SFEN, &format!("«1» 2 3 4 5 6 7 8 9\n{}", below_shogi("")), r#"the label "9""#);

    let ranks = ["a", "b", "c", "d", "«f»", "e", "g", "h", "i"];
    refuses(SFEN, &ranks.map(|label| format!("{label} .........\n")).concat(), r#"the label "e""#);
}

#[test]
fn lines_below_the_board() {
    for (lines, message) in [
        ("«turn Black»", "expected a name"),
        ("turn: Black\n«a b c d e f g h»", "expected a name"),
        ("«first hand»: P", "no line below the board has this name"),
        ("turn: White\n«Turn»: White", "given twice"),
        ("castling:«»", "expected a value"),
        ("turn: «Blue»", "not the name of a player"),
        ("castling: K «e3»", "found a second word"),
        ("move number: 1«x»", "expected a whole number"),
        ("move number: «4294967296»", "larger than the limit"),
        ("move number: 2\ncastling: K«Q»", "no rook of White's"),
        ("en passant: «e6»\nturn: White", "no pawn of Black's"),
    ] {
        refuses(FEN, &below_chess(lines), message);
    }
}

#[test]
fn a_value_cannot_slide_into_another_field() {
    for (lines, message) in [
        ("halfmove clock: 3«+»3", "expected a whole number"),
        ("move number: «+»1+1", "expected a whole number"),
        ("castling: «5»", "expected letters"),
        ("checks left: 3«»", "expected two numbers"),
        ("checks left: «+»3+3", "expected two numbers"),
        ("checks given: «3»+3", "expected two numbers"),
    ] {
        refuses(grammar_of::<three_check::Position>(), &below_chess(lines), message);
    }
}

#[test]
fn hands_and_styles() {
    refuses(SFEN, &below_shogi("first hand: G«2p»"), "second player's in the first hand");
    refuses(SFEN, &below_shogi("first hand: P«2»"), "a count with no piece");
    refuses(SFEN, &below_shogi("first hand: P«,» G"), "expected a piece or a count");
    refuses(SFEN, &below_shogi("second hand: 2p 2«k»\nfirst hand: P"), "in a hand");
    let pockets = grammar_of::<crazyhouse::Position>();
    refuses(pockets, &below_chess("first hand: «3Q»"), "a third Queen");
    refuses(pockets, &below_chess("first hand: 1048576P «P»"), "larger than the limit");

    refuses(FEEN, "k K\nfirst style: C«»\n", r#""second style" is missing"#);
    refuses(FEEN, "k K\nfirst style: «c»\nsecond style: C", "one letter in upper case");
    let styles = "....\n".repeat(4) + "first style: W\nsecond style: «x»\nturn: second";
    refuses(grammar_of::<cross::Position>(), &styles, r#"found the style "x""#);
}

#[test]
fn the_rules_point_at_their_square() {
    let legal = Grammar::Game(&CHESS, GameOptions::DEFAULT);
    refuses(legal, &chess(". . . . «R» . . .", ""), "the rook on e6 gives check");
    refuses(legal, &format!("«{}....K...»", "........\n".repeat(7)), "Black has no king");
    let legal = Grammar::Game(&SHOGI, GameOptions::DEFAULT);
    refuses(legal, &below_shogi("second hand: «r»\nfirst hand: 2R"), "a third rook");
}

#[test]
fn a_report_shows_the_picture_without_its_indentation() {
    let text = "\n        2  k . .\n        1  . ? K\n           a b c\n    ";
    let error = read(FEEN, text).unwrap_err();
    let expected = r#"invalid FEEN picture: found "?", expected a piece or "."
  2  k . .
  1  . ? K
       ^
     a b c"#;
    assert_eq!(error.to_string(), expected);
}

#[test]
fn a_report_of_a_large_picture_stays_short() {
    let ranks = format!("{}\n", ".".repeat(200)).repeat(100);
    let text = format!("{ranks}?\n{ranks}");
    let error = read(FEEN, &text).unwrap_err();
    let report = error.to_string();
    assert!(report.contains("\n  ?\n  ^\n") && report.len() < 6000, "{report}");
}

#[test]
fn a_picture_past_a_limit_is_refused() {
    for (text, limit) in [
        (".".repeat(2 * limits::SQUARES), "limit of 1048576 squares"),
        ("| ".repeat(2 * limits::SQUARES), "limit of 1048576 squares"),
        (" ".repeat((limits::TEXT_MIB << 20) + 1), "limit of 32 MiB"),
        ("?\n".repeat(2 * limits::SQUARES), "limit of 65536 ranks"),
    ] {
        let error = read(FEEN, &text).unwrap_err();
        let report = error.to_string();
        assert!(report.ends_with(limit), "{report}");
    }
}
