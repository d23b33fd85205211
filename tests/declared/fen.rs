//! The `fen` notation, field by field.

use sashite::ErrorKind::{
    CounterTooLarge, ExtraField, InvalidCastling, InvalidCount, InvalidEnPassant, MissingField,
    UnexpectedCharacter, UnexpectedEnd, UnknownSquare, Whitespace, WrongNotation,
};
use sashite::Side::{First, Second};

use crate::expect::{keeps, refuses, writes};
use crate::in_fen::three_check::{Position, position, square};
use crate::in_fen::{capablanca, crazyhouse, long, uci, xiangqi};

#[test]
fn pockets_are_read_in_every_form_and_written_in_brackets() {
    keeps::<crazyhouse::Position>("4k3/8/8/8/8/8/8/4K3[] w - - 0 1");
    writes::<crazyhouse::Position>("4k3/8/8/8/8/8/8/4K3[-] w", "4k3/8/8/8/8/8/8/4K3[] w - - 0 1");
    writes::<crazyhouse::Position>("4k3/8/8/8/8/8/8/4K3/ w", "4k3/8/8/8/8/8/8/4K3[] w - - 0 1");
    writes::<crazyhouse::Position>("4k3/8/8/8/8/8/8/4K3/Qn w", "4k3/8/8/8/8/8/8/4K3[Qn] w - - 0 1");
    writes::<crazyhouse::Position>(
        "4k3/8/8/8/8/8/8/4K3[pPnQpR] w",
        "4k3/8/8/8/8/8/8/4K3[QRPnpp] w - - 0 1",
    );
    writes::<long::Position>("14/14[+pr~RR~] w", "14/14[RR~r~+p] w - - 0 1");
}

#[test]
fn pockets_are_there_exactly_if_the_game_has_hands() {
    refuses::<crazyhouse::Position>(
        "4k3/8/8/8/8/8/8/4K3«» w",
        MissingField,
        r#"crazyhouse position: the pockets are missing, expected them after the board; empty ones are "[]""#,
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3«[»] w",
        UnexpectedCharacter,
        r#"three_check board: found "[", expected a piece, a count of empty squares or "/""#,
    );
}

#[test]
fn pockets_hold_only_pieces() {
    refuses::<crazyhouse::Position>(
        "4k3/8/8/8/8/8/8/4K3[«2»P] w",
        UnexpectedCharacter,
        r#"crazyhouse pockets: found "2", expected pieces and "]", as in "[Qnn]""#,
    );
    refuses::<crazyhouse::Position>(
        "4k3/8/8/8/8/8/8/4K3[P« »w",
        Whitespace,
        r#"crazyhouse pockets: found a space, expected pieces and "]", as in "[Qnn]""#,
    );
    refuses::<crazyhouse::Position>(
        "4k3/8/8/8/8/8/8/4K3[-«P»] w",
        UnexpectedCharacter,
        r#"crazyhouse pockets: found "P", expected pieces and "]", as in "[Qnn]""#,
    );
    refuses::<crazyhouse::Position>(
        "4k3/8/8/8/8/8/8/4K3[P]«w»",
        UnexpectedCharacter,
        r#"crazyhouse pockets: found "w", expected a space before the next field"#,
    );
    refuses::<crazyhouse::Position>(
        "4k3/8/8/8/8/8/8/4K3/P«]» w",
        UnexpectedCharacter,
        r#"crazyhouse pockets: found "]", expected a piece letter such as "K" or "p""#,
    );
    refuses::<long::Position>(
        "14/14[+«]» w",
        UnexpectedCharacter,
        r#"long pockets: found "]", expected a piece letter such as "K" or "p""#,
    );
}

#[test]
fn the_side_is_w_or_r_or_b() {
    let turn = |text: &str| text.parse::<Position>().unwrap().turn();
    assert_eq!(
        ["w", "r", "b"].map(|side| turn(&format!("4k3/8/8/8/8/8/8/4K3 {side}"))),
        [First, First, Second]
    );
    writes::<xiangqi::Position>(
        "4k4/9/9/9/9/9/9/9/9/3K5 r - - 0 1",
        "4k4/9/9/9/9/9/9/9/9/3K5 w - - 0 1",
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 «W»",
        UnexpectedCharacter,
        r#"three_check side to move: found "W", expected "w" or "b""#,
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3«»",
        MissingField,
        r#"three_check position: the side to move is missing, expected "w" or "b" after the board"#,
    );
}

#[test]
fn each_later_field_is_optional_and_the_counters_are_always_written() {
    let counters = [("", " 0 1"), (" 7", " 7 1"), (" 7 9", " 7 9"), (" 7 0", " 7 1")];
    for pair in ["", " - -", " Kq e3"] {
        for left in ["", " 3+2"] {
            for (given, (read, written)) in
                ["", " +0+1"].iter().flat_map(|given| counters.map(|both| (given, both)))
            {
                let text =
                    |pair, counters| format!("4k3/8/8/8/8/8/8/4K3 b{pair}{left}{counters}{given}");
                let written_pair = if pair.is_empty() && read.is_empty() { " - -" } else { pair };
                writes::<Position>(&text(pair, read), &text(written_pair, written));
            }
        }
    }
    keeps::<uci::minishogi::Position>("rbsgk/4p/5/P4/KGSBR[] w 0 1");
}

#[test]
fn only_a_text_with_counters_and_no_pair_is_written_without_the_pair() {
    const SHORT: Position = position!("4k3/8/8/8/8/8/8/4K3 w");
    const COUNTED: Position = position!("4k3/8/8/8/8/8/8/4K3 w 0 1");
    assert_eq!(SHORT, COUNTED);
    assert_eq!(SHORT.to_string(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    assert_eq!(SHORT.with_move_number(9).to_string(), "4k3/8/8/8/8/8/8/4K3 w - - 0 9");
    assert_eq!(COUNTED.with_move_number(9).to_string(), "4k3/8/8/8/8/8/8/4K3 w 0 9");
    for stored in [r#""4k3/8/8/8/8/8/8/4K3 w 0 1""#, r#""4k3/8/8/8/8/8/8/4K3 w - - 0 1""#] {
        let loaded: Position = serde_json::from_str(stored).unwrap();
        assert_eq!(serde_json::to_string(&loaded).unwrap(), stored);
    }
}

#[test]
fn a_counting_limit_needs_no_counters_at_run_time() {
    use crate::with_keys::duck_chess::Position;

    let text = "4k3/8/8/8/8/8/8/4K3 w - 5 10";
    let read = writes::<Position>(text, "4k3/8/8/8/8/8/8/4K3 w - 5 10 1");
    assert_eq!((read.counting_limit(), read.halfmove_clock()), (Some(5), 10));
    assert_eq!(Position::parse_partial(text), Ok(read));
    assert_eq!(serde_json::from_value::<Position>(text.into()).unwrap(), read);

    let command = "position fen 4k4/9/9/9/9/9/9/9/9/3K5 w - 5 10 moves d0d1";
    let (read, _) = crate::with_keys::xiangqi::Position::split_command(command).unwrap();
    assert_eq!(read.counting_limit(), Some(5));
}

#[test]
fn any_blanks_separate_fields() {
    writes::<Position>(" 4k3/8/8/8/8/8/8/4K3\t w  -  - 0\r\n1\n", "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
}

#[test]
fn every_field_is_read_in_a_constant() {
    const FULL: Position = position!("4k3/8/8/8/8/8/8/4K3 b qHa e3 3+2 7 40 +0+1");
    const BARE: Position = position!("4k3/8/8/8/8/8/8/4K3 w");
    const fn numbers(position: Position) -> (u32, u32, Option<u32>, [Option<[u8; 2]>; 2]) {
        let checks = [position.checks_left(), position.checks_given()];
        (position.halfmove_clock(), position.move_number(), position.counting_limit(), checks)
    }
    assert_eq!(const { numbers(FULL) }, (7, 40, None, [Some([3, 2]), Some([0, 1])]));
    assert_eq!(const { numbers(BARE) }, (0, 1, None, [None, None]));
    assert_eq!(const { (FULL.castling(), FULL.en_passant()) }, ("qHa", Some(square!("e3"))));
    assert_eq!(const { (BARE.castling(), BARE.en_passant()) }, ("", None));
}

#[test]
fn every_field_is_changed_in_a_constant() {
    const FULL: Position = position!("4k3/8/8/8/8/8/8/4K3 w")
        .with_castling("Kq")
        .unwrap()
        .with_en_passant(Some(square!("h6")))
        .with_checks_left(Some([1, 255]))
        .with_halfmove_clock(u32::MAX)
        .with_move_number(70_000)
        .with_checks_given(Some([2, 0]));
    const BARE: Position = FULL
        .with_castling("")
        .unwrap()
        .with_en_passant(None)
        .with_checks_left(None)
        .with_halfmove_clock(0)
        .with_move_number(0)
        .with_checks_given(None);
    assert_eq!(FULL.to_string(), "4k3/8/8/8/8/8/8/4K3 w Kq h6 1+255 4294967295 70000 +2+0");
    assert_eq!(BARE.to_string(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    assert_eq!(BARE, position!("4k3/8/8/8/8/8/8/4K3 w"));
}

#[test]
fn setting_either_of_the_pair_writes_both() {
    let bare = position!("4k3/8/8/8/8/8/8/4K3 w 0 1");
    assert_eq!(bare.with_castling("k").unwrap().to_string(), "4k3/8/8/8/8/8/8/4K3 w k - 0 1");
    assert_eq!(
        bare.with_en_passant(Some(square!("a3"))).to_string(),
        "4k3/8/8/8/8/8/8/4K3 w - a3 0 1"
    );
    assert_eq!(bare.with_counting_limit(0).to_string(), "4k3/8/8/8/8/8/8/4K3 w - 0 0 1");
}

#[test]
fn castling_is_checked_for_form_only() {
    keeps::<Position>("4k3/8/8/8/8/8/8/4K3 w qkQK - 0 1");
    keeps::<capablanca::Position>("5k4/10/10/10/10/10/10/5K4 w JAja - 0 1");
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w K«i» -",
        UnexpectedCharacter,
        r#"three_check castling rights: found "i", expected letters from "KQkq", file letters, or "-" alone"#,
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w -«K» -",
        UnexpectedCharacter,
        r#"three_check castling rights: found "K", expected a space before the next field"#,
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w KQ«K» -",
        InvalidCastling,
        "three_check castling rights: this right is repeated",
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w KQ«»",
        MissingField,
        r#"three_check position: the en passant square is missing, expected it or "-" after the castling rights"#,
    );
    for letters in ["KK", "i", "-", "K q", "É"] {
        assert_eq!(Position::EMPTY.with_castling(letters), None, "{letters}");
    }
}

#[test]
fn there_is_room_for_24_rights() {
    let most = keeps::<long::Position>("14/14[] w ABCDEFGHIJKLMNabcdefghij - 0 1");
    assert_eq!(most.castling(), "ABCDEFGHIJKLMNabcdefghij");
    assert_eq!(most.with_castling("ABCDEFGHIJKLMNabcdefghijk"), None);
    refuses::<long::Position>(
        "14/14[] w ABCDEFGHIJKLMNabcdefghij«k» -",
        InvalidCastling,
        "long castling rights: there are more rights than the limit of 24",
    );
    refuses::<long::Position>(
        "14/14[] w ABCDEFGHIJKLMNabcdefghij«z» -",
        UnexpectedCharacter,
        r#"long castling rights: found "z", expected letters from "KQkq", file letters, or "-" alone"#,
    );
}

#[test]
fn en_passant_is_any_square_of_the_board() {
    keeps::<xiangqi::Position>("4k4/9/9/9/9/9/9/9/9/3K5 w - i10 0 1");
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - «i3»",
        UnknownSquare,
        "three_check en passant square: the three_check board has no such square; its squares run from a1 to h8",
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - «e»",
        UnexpectedCharacter,
        r#"three_check en passant square: found "e", expected a square such as "e3", a number, or "-""#,
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - «E»3",
        UnexpectedCharacter,
        r#"three_check en passant square: found "E", expected a square such as "e3", a number, or "-""#,
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - -«3»",
        UnexpectedCharacter,
        r#"three_check en passant square: found "3", expected a space before the next field"#,
    );
}

#[test]
fn or_it_is_several_squares_as_in_berolina() {
    use crate::with_keys::pockets;

    let with_field = |field| format!("k7/8/8/8/8/8/8/K7 w - {field} 0 1");
    let two = keeps::<Position>(&with_field("d6c5"));
    assert_eq!((two.en_passant(), two.counting_limit()), (Some(square!("d6")), None));
    assert_eq!(two, position!("k7/8/8/8/8/8/8/K7 w - d6c5 0 1"));
    assert_ne!(two, keeps(&with_field("d6c4")));
    keeps::<Position>(&with_field("a1h8a8"));
    keeps::<capablanca::Position>("k9/10/10/10/10/10/10/K9 w - j3i4 0 1");
    keeps::<xiangqi::Position>("4k4/9/9/9/9/9/9/9/9/3K5 w - a10a1 0 1");
    keeps::<pockets::Position>("4/4/4/4[] w - 2c1b 0 1");

    // Each of these replaces the whole field.
    let one = two.with_en_passant(Some(square!("e3")));
    assert_eq!(one, keeps(&with_field("e3")));
    assert_eq!(two.with_en_passant(None), keeps(&with_field("-")));
    assert_eq!(two.with_counting_limit(7), keeps(&with_field("7")));
    assert_eq!(two.diff(&one).to_string(), "en passant: d6c5 -> e3");

    for (field, kind, message) in [
        ("c5d6«d6»", InvalidEnPassant, "this square is repeated"),
        ("c5«c5»", InvalidEnPassant, "this square is repeated"),
        ("c3c4c5«c6»", InvalidEnPassant, "there are more squares than the limit of 3"),
        (
            "c5«d9»",
            UnknownSquare,
            "the three_check board has no such square; its squares run from a1 to h8",
        ),
    ] {
        let message = format!("three_check en passant square: {message}");
        refuses::<Position>(&with_field(field), kind, &message);
    }
}

#[test]
fn or_it_is_makruks_number() {
    let counting = keeps::<Position>("4k3/8/8/8/8/8/8/4K3 w - 128 8 58");
    assert_eq!((counting.counting_limit(), counting.en_passant()), (Some(128), None));
    assert_eq!(
        keeps::<Position>("4k3/8/8/8/8/8/8/4K3 w - 4294967295 0 1").counting_limit(),
        Some(u32::MAX)
    );
    assert_eq!(keeps::<Position>("4k3/8/8/8/8/8/8/4K3 w - 0 0 1").counting_limit(), Some(0));

    // The field holds one or the other.
    let passed = counting.with_en_passant(Some(square!("e6")));
    assert_eq!(passed, position!("4k3/8/8/8/8/8/8/4K3 w - e6 8 58"));
    assert_eq!(passed.with_counting_limit(128), counting);
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - «4294967296»",
        CounterTooLarge,
        "three_check en passant square: the number is larger than the limit of 4294967295",
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - 3«+»3 0 1",
        UnexpectedCharacter,
        r#"three_check en passant square: found "+", expected a square such as "e3", a number, or "-""#,
    );
}

#[test]
fn check_counts_are_two_small_numbers() {
    keeps::<Position>("4k3/8/8/8/8/8/8/4K3 w - - 255+0 0 1 +10+255");
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - - 3+«256» 0 1",
        CounterTooLarge,
        "three_check check counts: the number is larger than the limit of 255",
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - - 3+« »0 1",
        Whitespace,
        r#"three_check check counts: found a space, expected two numbers up to 255, as in "3+3" or "+0+0""#,
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +1«»",
        UnexpectedEnd,
        r#"three_check check counts: found the end of the text, expected two numbers up to 255, as in "3+3" or "+0+0""#,
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +1+1«x»",
        UnexpectedCharacter,
        r#"three_check check counts: found "x", expected a space before the next field"#,
    );
}

#[test]
fn what_could_not_be_written_back_as_given_is_refused() {
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - - «03»+3 0 1",
        InvalidCount,
        "three_check check counts: found a number that starts with 0, expected it to start with 1 to 9",
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - «064» 0 1",
        InvalidCount,
        "three_check en passant square: found a number that starts with 0, expected it to start with 1 to 9",
    );
}

#[test]
fn counters_are_whole_numbers_and_nothing_follows() {
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - - «x» 1",
        UnexpectedCharacter,
        r#"three_check halfmove clock: found "x", expected a whole number"#,
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - - 0 «4294967296»",
        CounterTooLarge,
        "three_check move number: the number is larger than the limit of 4294967295",
    );
    refuses::<Position>(
        "4k3/8/8/8/8/8/8/4K3 w - - 0 1 «3+3»",
        ExtraField,
        "three_check position: found more text after the last field, expected the end",
    );
    refuses::<Position>(
        "«startpos»",
        WrongNotation,
        "three_check position: found a word from an engine command, expected only the position",
    );
}
