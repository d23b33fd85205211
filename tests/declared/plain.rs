//! Games with `notation = plain`: their text, their characters and their counters.

use sashite::ErrorKind::*;
use sashite::{Book, Side, feen};

use crate::expect::{corrections, keeps, refuses, writes};
use crate::in_plain::{ataxx, draughts, fox_and_geese, go5, mixed, othello, tafl};

#[test]
fn each_game_keeps_its_own_text() {
    keeps::<ataxx::Position>("x5o/7/2-1-2/3-3/2-1-2/7/o5x o 100 0");
    keeps::<ataxx::Position>("7/7/7/7/-------/-------/x5o x 0 1");
    keeps::<go5::Position>("b...w/...bw/...b./w..../.b... w 2");
    keeps::<tafl::Position>("tT7/9/9/4t4/t2TKt3/4t4/9/9/9 T");
    keeps::<othello::Position>(
        "--------/--------/--------/---XO---/---OXX--/--------/--------/-------- O",
    );
    keeps::<draughts::Position>("1K6/8/8/8/8/8/1m6/k7 b");
    keeps::<fox_and_geese::Position>("1f1/3/ggg -1");
    keeps::<mixed::Position>("s10*/+w-10/S10W[W@@-] blue 1 2 3 4");
}

#[test]
fn all_after_the_board_may_be_left_out() {
    for text in ["x6/7/7/7/7/7/7", "x6/7/7/7/7/7/7 x", " x6/7/7/7/7/7/7\tx  0\r\n"] {
        writes::<ataxx::Position>(text, "x6/7/7/7/7/7/7 x 0 1");
    }
    writes::<tafl::Position>("9/9/9/9/6t2/7tT/7tT/7tT/9", "9/9/9/9/6t2/7tT/7tT/7tT/9 t");
    writes::<mixed::Position>("s11/12/S11", "s11/12/S11[] red 0 7 0 4294967295");
    writes::<mixed::Position>("s11/12/S11[-] blue 5", "s11/12/S11[-] blue 5 7 0 4294967295");
}

#[test]
fn a_count_is_read_where_a_character_is_written() {
    writes::<go5::Position>("5/2b2/.3w/5/5", "...../..b../....w/...../..... b 0");
}

#[test]
fn counters_have_methods_and_defaults() {
    const MOVED: ataxx::Position = ataxx::Position::EMPTY.with_halfmove_clock(3);
    const CLOCK: u32 = MOVED.halfmove_clock();
    assert_eq!((CLOCK, MOVED.move_number()), (3, 1));
    assert_eq!(MOVED.with_move_number(0), ataxx::position!("7/7/7/7/7/7/7 x 3 0"));
    assert_ne!(MOVED, ataxx::Position::EMPTY);

    let all = mixed::position!("s11/12/S11 red 1 2 3 4");
    assert_eq!([all.a(), all.b(), all.r#type(), all.last()], [1, 2, 3, 4]);
    assert_eq!(all.with_type(9).to_string(), "s11/12/S11[] red 1 2 9 4");
    assert_eq!(mixed::Position::EMPTY.last(), u32::MAX);
}

#[test]
fn a_character_names_a_kind_and_a_side() {
    use tafl::{Kind, Piece, piece};

    assert_eq!(piece!("t"), Piece { side: Side::First, kind: Kind::Soldier });
    assert_eq!(piece!("T"), Piece { side: Side::Second, kind: Kind::Soldier });
    assert_eq!(keeps::<Piece>("K"), Piece { side: Side::Second, kind: Kind::King });
    assert_eq!(keeps::<mixed::Piece>("-").side, Side::Second);
    assert_eq!(Kind::ALL.map(Kind::spelling), ["t", "K"]);
    let spelled = ["t", "T", "K", "k"].map(Kind::from_spelling);
    assert_eq!(spelled, [Some(Kind::Soldier), Some(Kind::Soldier), Some(Kind::King), None]);

    refuses::<Piece>("«k»", UnknownPiece, r#"tafl piece: found "k", expected one of "t T K""#);
    for found in ["X", "W", "-"] {
        let message = format!(r#"ataxx piece: found "{found}", expected one of "x o""#);
        refuses::<ataxx::Piece>(&format!("«{found}»"), UnknownPiece, &message);
    }
}

#[test]
fn a_board_has_only_the_games_characters() {
    for found in ["X", "W", "w", "*", "."] {
        refuses::<ataxx::Position>(
            &format!("x5o/7/2«{found}»4/7/7/7/o5x x 0 1"),
            UnknownPiece,
            &format!(r#"ataxx board: found "{found}", expected one of "x o -""#),
        );
    }
    refuses::<go5::Position>(
        "...../..«B»../...../...../..... b",
        UnknownPiece,
        r#"go5 board: found "B", expected one of "b w .""#,
    );
    refuses::<mixed::Position>(
        "s11/«A»11/S11",
        UnknownPiece,
        r#"mixed board: found "A", expected one of "S W +W", in either case, or one of "@ - *""#,
    );
    refuses::<mixed::Position>(
        "s11/@«~»11/S11",
        UnexpectedCharacter,
        r#"mixed board: found "~", expected a piece, a count of empty squares or "/""#,
    );
}

#[test]
fn a_board_of_the_wrong_size_names_its_rank() {
    let message = "ataxx board: rank 5 has 6 squares, expected 7";
    refuses::<ataxx::Position>("x5o/-6/«2-1-1»/7/7/7/o5x x 0 1", WrongShape, message);
    let message = "go5 board: rank 4 has 6 squares, expected 5";
    refuses::<go5::Position>("b...w/«....bw»/...../...../..... w", WrongShape, message);
    let message = "go5 board: the board has 6 ranks, expected 5";
    refuses::<go5::Position>("«...../...../...../...../...../..?é.» w", WrongShape, message);
    let message = "mixed board: the board has 4 ranks, expected 3";
    refuses::<mixed::Position>("«s11/12/S11/@@» red", WrongShape, message);
}

#[test]
fn the_fields_of_chess_are_refused() {
    let board = "x5o/7/7/7/7/7/o5x";
    for (fields, kind, message) in [
        ("«w» 0 1", UnexpectedCharacter, r#"side to move: expected "x" or "o""#),
        ("«0» 1", UnexpectedCharacter, r#"side to move: expected "x" or "o""#),
        (
            "x «K»Qkq e3",
            UnexpectedCharacter,
            r#"halfmove clock: found "K", expected a whole number"#,
        ),
        (
            "x «-» - 0 1",
            UnexpectedCharacter,
            r#"halfmove clock: found "-", expected a whole number"#,
        ),
        ("x 0 3«+»3", UnexpectedCharacter, r#"move number: found "+", expected a whole number"#),
        (
            "x 0 1 «+0+0»",
            ExtraField,
            "position: found more text after the last field, expected the end",
        ),
        (
            "x 0 «4294967296»",
            CounterTooLarge,
            "move number: the number is larger than the limit of 4294967295",
        ),
    ] {
        refuses::<ataxx::Position>(&format!("{board} {fields}"), kind, &format!("ataxx {message}"));
    }
}

#[test]
fn slips_in_the_side_to_move_are_corrected() {
    for (typed, meant) in [("O 0 1", "o 0 1"), ("o\u{a0}0 1", "o 0 1"), ("\u{200b}o 0 1", "o 0 1")]
    {
        let text = format!("x5o/7/7/7/7/7/o5x {typed}");
        let error = text.parse::<ataxx::Position>().unwrap_err();
        assert_eq!(corrections(&error, &text), [format!("x5o/7/7/7/7/7/o5x {meant}")]);
    }
}

#[test]
fn a_broken_limit_points_at_its_piece() {
    let message = "tafl position: a second King, on c8; the second player has at most 1";
    refuses::<tafl::Position>("K8/tT«K»6/9/9/9/9/9/9/9", BrokenRule, message);
    let message = "mixed position: a third Sentry, on l1; a player has at most 2";
    refuses::<mixed::Position>("s-*+w8/S11/-S9«S»", BrokenRule, message);
    let message =
        "fox_and_geese position: a Fox on b1; the second player's may stand only on a2-c3";
    refuses::<fox_and_geese::Position>("3/3/g«f»1", BrokenRule, message);
}

#[test]
fn pockets_hold_characters_too() {
    let position = mixed::position!("s11/12/S11[-@w@]");
    assert_eq!(position.in_hand(Side::First, mixed::piece!("@")), 2);
    assert_eq!(position.in_hand(Side::Second, mixed::piece!("-")), 1);

    let choice = r#"in a hand, expected the letter "W", in either case, or one of "@ -""#;
    for found in ["*", "A", "B"] {
        let message = format!(r#"mixed pockets: found "{found}" {choice}"#);
        refuses::<mixed::Position>(&format!("s11/12/S11[«{found}»]"), NotAllowedInHand, &message);
    }
}

#[test]
fn boards_are_drawn_in_the_games_characters() {
    let position = mixed::position!("s10*/+w-10/S11[W@@-] blue 1 2 3 4");
    let facts = "first hand: 2@W\nsecond hand: 1-\nturn: second\na: 1\nb: 2\ntype: 3\nlast: 4";
    assert!(position.diagram().to_string().ends_with(facts), "{}", position.diagram());

    let position = go5::position!("b...w/5/5/5/.b... w 2");
    let ranks = ["b . . . w", ". . . . .", ". . . . .", ". . . . .", ". b . . ."];
    let labelled =
        ranks.iter().zip((1..=5).rev()).map(|(rank, label)| format!("{label}  {rank}\n"));
    let facts = "turn: second\npasses: 2";
    let diagram = format!("{}   A B C D E\n{facts}", String::from_iter(labelled));
    assert_eq!(position.diagram().to_string(), diagram);
    assert_eq!(format!("{position:#}"), format!("{}\n{facts}", ranks.join("\n")));
}

#[test]
fn a_diff_names_characters_and_counters() {
    let next = ataxx::position!("x5-/7/7/7/7/6x/o5x o 0 2");
    assert_eq!(
        ataxx::Position::START.diff(&next).to_string(),
        "g7: o -> -\ng2: empty -> x\nturn: first -> second\nmove number: 1 -> 2"
    );
}

#[test]
fn feen_has_a_letter_for_each_kind_and_for_walls() {
    let gaps = ataxx::position!("x5o/7/2-4/7/7/7/7 o 0 1");
    assert_eq!(sashite::Position::from(gaps), feen!("X5x/7/2W4/7/7/7/7 / a/A"));
    assert_eq!(ataxx::Position::try_from(feen!("X5x/7/2W4/7/7/7/7 / a/A")), Ok(gaps));

    let defended = tafl::position!("tTK6/9/9/9/9/9/9/9/9");
    assert_eq!(sashite::Position::from(defended), feen!("Ttk6/9/9/9/9/9/9/9/9 / T/t"));

    // `S` and `W` are spellings here, so the stone and the wall take the first free letters.
    let crowded = mixed::position!("s@-*8/12/S11[@]");
    assert_eq!(sashite::Position::from(crowded), feen!("sAaB8/12/S11 A/ M/m"));
}

#[test]
fn a_letter_that_stands_for_nothing_is_not_converted() {
    let error = ataxx::Position::try_from(feen!("w6/7/7/7/7/7/7 / A/a")).unwrap_err();
    let message = r#"invalid ataxx position: found "w", but in FEEN this game has only "X x W""#;
    assert_eq!(error.to_string(), message);
    let error = tafl::Position::try_from(feen!("K8/9/9/9/9/9/9/9/9 / T/t")).unwrap_err();
    assert_eq!(error.kind(), UnknownPiece);
}

#[test]
fn a_book_keeps_counters_and_operations() {
    static BOOK: Book<ataxx::Position> = ataxx::include_book!("tests/declared/books/ataxx.epd");
    let texts: Vec<String> = BOOK.iter().map(|entry| entry.value().to_string()).collect();
    assert_eq!(
        texts,
        [
            "x5o/7/7/7/7/7/o5x x 0 1",
            "x5o/7/2-1-2/7/2-1-2/7/o5x o 3 9",
            "-6/7/7/7/7/7/xo5 x 0 1",
            "-6/7/7/7/7/7/ox5 x 0 1",
            "7/7/7/7/7/7/ox5 o 4 1",
            "7/7/7/7/7/7/xo5 o 0 1",
        ]
    );
    let best: Vec<_> = BOOK.iter().map(|entry| entry.operation("bm")).collect();
    assert_eq!(best, [Some("g2"), Some("a1a3 b2"), Some("a2"), Some("b2"), None, None]);
    assert_eq!(BOOK.get(4).unwrap().value(), ataxx::position!("7/7/7/7/7/7/ox5 o 4"));
    assert_eq!(BOOK.get(5).unwrap().rest(), ",0.5");
    assert_eq!(BOOK.probe(&ataxx::Position::START.with_move_number(5)).count(), 1);
}
