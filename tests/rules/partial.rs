//! The option `partial`, under which a side of chess may have no king.

use sashite::{Book, ErrorKind, Fen, fen, fen_str, include_fen, sfen};
use test_support::values::chess;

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
fn the_methods_have_no_such_option() {
    let error = chess("8/8/8/4p3/3P4/8/8/8 w").play("d4e5").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BrokenRule);
    assert!(!error.report("d4e5").to_string().contains("partial"));
}

#[test]
fn a_file_takes_it_for_its_positions_and_their_moves() {
    const BOOK: Book<Fen> = include_fen!("tests/rules/books/exchanges.epd", partial, moves = "bm");
    assert_eq!(BOOK.len(), 2);
    assert_eq!(BOOK.get(1).unwrap().value(), fen!("8/8/8/4p3/8/8/8/8 w - - 0 2", partial));
}

#[test]
fn shogi_takes_it_though_its_kings_are_optional_anyway() {
    let dropped = sfen!("9/9/9/9/4G4/9/9/9/9 w - 2");
    assert_eq!(sfen!("9/9/9/9/9/9/9/9/9 b G moves G*5e", partial), dropped);
    assert_eq!(sfen!("9/9/9/9/9/9/9/9/9 b G moves G*5e"), dropped);
}
