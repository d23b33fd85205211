//! The option `partial`, under which a side of chess may have no king.

use sashite::{Book, ErrorKind, Fen, fen, fen_str, include_fen, sfen};
use sashite_syntax::rules::CHESS;

use crate::{chess, literal_error, message};

#[test]
fn either_side_or_both_may_lack_a_king() {
    for text in ["4k3/8/8/8/8/8/8/8 w", "8/8/8/8/8/8/8/4K2R w K", "8/8/8/4p3/3P4/8/8/8 b"] {
        assert_eq!(literal_error(&CHESS, "", text).unwrap().kind(), ErrorKind::BrokenRule);
        assert_eq!(literal_error(&CHESS, "partial", text), None, "{text}");
    }
}

#[test]
fn every_other_rule_of_legal_still_holds() {
    for (text, rule) in [
        ("8/8/8/8/8/8/8/K3K3 w", "a second king"),
        ("P7/8/8/8/8/8/8/8 w", "a pawn on a8"),
        ("8/8/8/8/8/P7/PPPPPPPP/8 w", "a ninth pawn"),
        ("8/8/8/8/8/8/PPPPPPPP/B1B5 w", "a second bishop"),
        ("4k2R/8/8/8/8/8/8/8 w", "it is White who is to move"),
        ("R3k2R/8/8/8/8/8/8/4R3 b", "all give check"),
        ("8/3n4/8/3p4/8/8/8/8 w - d6", "has just left"),
        ("8/8/8/8/8/8/8/4K1R1 w K", "outside Chess960"),
    ] {
        let error = literal_error(&CHESS, "partial", text).expect(text);
        assert!(message(&error).contains(rule), "{error}");
    }
}

#[test]
fn moves_are_played_on_such_a_board() {
    let taken = fen!("8/8/8/4P3/8/8/8/8 b - - 0 1", partial);
    assert_eq!(fen!("8/8/8/4p3/3P4/8/8/8 w - - 0 1 moves d4e5", partial), taken);
    assert_eq!(fen!("8/8/8/4p3/3P4/8/8/8 w - - 0 1 moves dxe5", partial), taken);
    assert_eq!(
        fen_str!("8/3p4/8/4P3/8/8/8/8 b moves d5 exd6", partial),
        "8/8/3P4/8/8/8/8/8 b - - 0 2"
    );
    assert_eq!(fen_str!("8/P7/8/8/8/8/8/8 w moves a8=N", partial), "N7/8/8/8/8/8/8/8 b - - 0 1");
    assert_eq!(
        fen_str!("8/p7/8/8/8/8/8/4K2R w K moves O-O", partial),
        "8/p7/8/8/8/8/8/5RK1 b - - 1 1"
    );
    assert_eq!(
        fen_str!("6k1/5ppp/8/8/8/8/8/R7 w moves Ra8# 1-0", partial),
        "R5k1/5ppp/8/8/8/8/8/8 b - - 1 1"
    );
}

#[test]
fn a_move_must_still_be_legal() {
    for (text, reason) in [
        ("8/8/8/4p3/3P4/8/8/8 w moves d4c5", "c5"),
        ("8/8/8/4p3/3P4/8/8/8 w moves Ke2", "has no king"),
        ("8/8/8/8/8/8/8/7R w moves O-O", "right"),
        ("4r3/8/8/8/8/8/4N3/4K3 w moves Nc3", "check"),
    ] {
        let error = literal_error(&CHESS, "partial", text).expect(text);
        assert_eq!(error.span().end, text.len(), "{error}");
        assert!(message(&error).contains(reason), "{error}");
    }
}

#[test]
fn the_refusal_of_a_missing_king_names_the_option() {
    for text in ["8/8/8/8/8/8/8/4K3 w", "8/8/8/8/8/8/8/4K3 w moves Ke2"] {
        let report = literal_error(&CHESS, "", text).unwrap().report(text).to_string();
        assert!(report.ends_with("the option `partial` allows a side to have no king"), "{report}");
    }
}

#[test]
fn the_methods_have_no_such_option() {
    let error = chess("8/8/8/4p3/3P4/8/8/8 w").play("d4e5").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BrokenRule);
    assert!(!error.report("d4e5").to_string().contains("partial"));
}

#[test]
fn a_file_takes_it_for_its_positions_and_their_moves() {
    const BOOK: Book<Fen> = include_fen!("tests/moves/books/exchanges.epd", partial, moves = "bm");
    assert_eq!(BOOK.len(), 2);
    assert_eq!(BOOK.get(1).unwrap().value(), fen!("8/8/8/4p3/8/8/8/8 w - - 0 2", partial));
}

#[test]
fn shogi_takes_it_though_its_kings_are_optional_anyway() {
    let dropped = sfen!("9/9/9/9/4G4/9/9/9/9 w - 2");
    assert_eq!(sfen!("9/9/9/9/9/9/9/9/9 b G moves G*5e", partial), dropped);
    assert_eq!(sfen!("9/9/9/9/9/9/9/9/9 b G moves G*5e"), dropped);
}
