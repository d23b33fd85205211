//! The five macros of a game, on real literals and real files.

use sashite::Book;

use crate::chess_and_shogi::{chess, shogi};
use crate::in_feen::{cross, go, hexagon, space, strip, tafl, vast};
use crate::in_fen::{capablanca, crazyhouse, long, three_check, uci, usi, wide, xiangqi};

#[test]
fn a_literal_is_what_from_str_reads() {
    macro_rules! check {
        ($($($game:ident)::+ $text:literal,)+) => {$({
            use $($game)::+::{Position, position, position_str};

            const LITERAL: Position = position!($text);
            let parsed: Position = $text.parse().unwrap();
            assert_eq!((LITERAL, LITERAL.to_string()), (parsed, parsed.to_string()));
            assert_eq!(position_str!($text), $text);
        })+};
    }
    check!(
        chess "+r3+k3/+p7/8/8/3-P4/8/8/4K3 / c/C",
        shogi "4k4/9/9/9/4+P4/9/9/9/4K4 RP2G8P/b4l s/S",
        usi::minishogi "d3k/5/2+P2/5/K4 w p2G 8",
        uci::minishogi "d3k/5/2+P2/5/K4/pGG b 0 8",
        crazyhouse "q~3k3/8/8/8/8/8/8/4K2R[nPP] b K e3 3+3 5 9 +1+2",
        three_check "k7/8/8/8/8/8/8/K7 w - 128 0 1",
        capablanca "rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w JAja -",
        xiangqi "rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r",
        wide "k13/14/12K1 w",
        long "14/R~13[r~+P] w ABCDEFGHIJKLMNabcdefghij n2",
        go "9/9/2s6/9/4S4/9/9/9/9 1000s/3S g/G",
        tafl "3t3/3t3/3T3/ttTK^Ttt/3T3/3t3/3t3 / t/T",
        hexagon "m2/4/4F/4/2M / h/H",
        space "k3/4/4//4/U3/3K / R/r",
        cross "B'b2/4/4/y3 Y'b/ j/W",
        strip "FO'3f 2F/ s/S",
        vast "S^255/256/256/256/256/256/256/256/256/256/256/256/256/256/256/255s^ 9S^/ v/V",
    );
}

#[test]
fn partial_skips_min() {
    use usi::minishogi::{Position, position, position_str};

    let problem = Position::parse_partial("4k/5/5/5/5 b G").unwrap();
    assert_eq!(position!("4k/5/5/5/5 b G", partial), problem);
    assert_eq!(position_str!("4k/5/5/5/5 b G", partial,), "4k/5/5/5/5 b G");
}

#[test]
fn a_literal_may_be_a_command_and_its_text_is_then_one_that_from_str_reads() {
    use usi::minishogi::{position, position_str};

    assert_eq!(position!("position sfen 4k/5/5/5/K4 b"), position!("4k/5/5/5/K4 b"));
    assert_eq!(position_str!("sfen d3k/5/5/5/K4 b"), "+r3k/5/5/5/K4 b - 1");
    assert_eq!(
        three_check::position_str!("fen k7/8/8/8/8/8/8/K7 w"),
        "k7/8/8/8/8/8/8/K7 w - - 0 1"
    );
}

#[test]
fn squares_and_pieces_are_patterns() {
    use xiangqi::{piece, square};

    let name = |square, piece| match (square, piece) {
        (square!("e1"), piece!("K")) => "at home",
        (square!("d1") | square!("f1"), piece!("K")) => "aside",
        (_, piece!("h")) => "a horse",
        _ => "other",
    };
    let names = [("e1", "K"), ("f1", "K"), ("e1", "n"), ("e1", "k"), ("e2", "K")]
        .map(|(square, piece)| name(square.parse().unwrap(), piece.parse().unwrap()));
    assert_eq!(names, ["at home", "aside", "a horse", "other", "other"]);
}

#[test]
fn items_after_the_enum_stay_in_the_module_and_can_use_its_macros() {
    assert!(strip::position!("F5 / S/s").has_fox_at_home());
    assert!(!strip::position!("f5 / S/s").has_fox_at_home());
}

#[test]
fn two_games_of_one_name_are_apart() {
    assert_eq!(usi::minishogi::square!("5a").to_string(), "5a");
    assert_eq!(uci::minishogi::square!("a5").to_string(), "a5");
    assert_eq!(usi::minishogi::position!("4k/5/5/5/K4 b").turn(), sashite::Side::First);
    assert_eq!(uci::minishogi::position!("4k/5/5/5/K4[] b").turn(), sashite::Side::Second);
}

#[test]
fn so_are_two_that_are_declared_alike_in_one_place_and_in_a_function() {
    macro_rules! twins {
        ($($module:ident)+) => {$(
            mod $module {
                sashite::game! {
                    #[game(shape = [2], styles = "T")]
                    pub(crate) mod twin {
                        pub enum Kind { #[piece("T")] Token }
                    }
                }
            }
        )+};
    }
    twins!(left right);
    let left: left::twin::Position = left::twin::position!("T1 / T/t");
    let right: right::twin::Position = right::twin::position!("1t / T/t");
    assert_eq!(format!("{left}, {right}"), "T1 / T/t, 1t / T/t");
}

static CRAZYHOUSE: Book<crazyhouse::Position> =
    crazyhouse::include_book!("tests/declared/books/crazyhouse.epd");

#[test]
fn a_book_holds_what_from_str_reads() {
    macro_rules! check {
        ($book:expr, $game:ident, $file:literal, $lines:expr) => {
            assert_eq!(Vec::from_iter($book.iter().map(|entry| entry.line())), $lines);
            for entry in $book {
                let line = include_str!($file).lines().nth(entry.line() - 1).unwrap();
                let parsed: $game::Position =
                    line.split(';').next().unwrap().trim().parse().unwrap();
                assert_eq!(
                    (entry.value(), entry.value().to_string()),
                    (parsed, parsed.to_string())
                );
            }
        };
    }
    check!(CRAZYHOUSE, crazyhouse, "books/crazyhouse.epd", [2, 3, 4, 6, 7]);
    let book = cross::include_book!("tests/declared/books/cross.feen");
    check!(book, cross, "books/cross.feen", [1, 2]);
}

#[test]
fn a_book_is_searched_by_board_hands_and_turn() {
    let start = crazyhouse::position!("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w");
    let ids =
        |position| Vec::from_iter(CRAZYHOUSE.probe(&position).map(|entry| entry.operation("id")));
    assert_eq!(ids(start), [Some("start"), Some("again")]);
    assert_eq!(ids(start.with_turn(sashite::Side::Second)), []);
    assert_eq!(CRAZYHOUSE.find(&start.into()).map(|entry| entry.line()), Some(2));

    let book = cross::include_book!("tests/declared/books/cross.feen");
    let without_aliases = cross::position!("l'3/4/4/B3 2L/b' J/w");
    assert_eq!(Vec::from_iter(book.probe(&without_aliases).map(|entry| entry.line())), [2]);
}

sashite::game! {
    #[game(shape = [4], styles = "D")]
    mod discs {
        pub enum Kind {
            #[piece("D", alias = "O")]
            Disc,
        }
    }
}

#[test]
fn a_book_holds_no_alias_where_every_kind_has_one() {
    let book = discs::include_book!("tests/declared/books/discs.feen");
    let without_aliases = discs::position!("D2d / D/d");
    assert_eq!(Vec::from_iter(book.probe(&without_aliases).map(|entry| entry.line())), [1]);
}

#[test]
fn a_book_takes_partial_and_column() {
    let book = usi::minishogi::include_book!(
        "tests/declared/books/problems.csv",
        partial,
        column = "sfen"
    );
    let rows =
        book.iter().map(|entry| format!("{}: {}", entry.operation("name").unwrap(), entry.value()));
    assert_eq!(Vec::from_iter(rows), ["one: 4k/5/4P/5/5 b G 1", "two: +r3k/5/5/5/5 w 2Ps 7"]);
}
