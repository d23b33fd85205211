//! Every macro works when the dependency has another name.

#![cfg(test)]

use notation::{
    cell, epin, feen, fen, gan, include_feen, include_fen, include_sfen, sfen, sin, snn,
};

#[test]
fn tokens_are_values_and_patterns() {
    let tokens = (snn!("GO"), sin!("g"), epin!("+S"), gan!("GO:S"), cell!("d4"));
    assert!(matches!(tokens, (snn!("GO"), sin!("g"), epin!("+S"), gan!("GO:S"), cell!("d4"))));
    assert_eq!(tokens.3.to_string(), "GO:S");
}

#[test]
fn positions_and_books_are_values() {
    assert_eq!(feen!("K2").square_count(), 3);
    assert_eq!(feen!("K2 P/p C/c").piece_count(), 3);
    assert!(include_fen!("../../books/clean.epd").find(fen!("startpos").position()).is_some());
    assert!(include_sfen!("../../books/shogi.epd").find(sfen!("startpos").position()).is_some());
    assert!(include_feen!("../../books/boards.feen").find(&feen!("K2P3k / C/c")).is_some());
}
