#![deny(warnings)]

use sashite::{fen, fen_str, include_fen};

fn main() {
    assert_eq!(fen!("1. e4 e5 3. Bb5", lenient), fen!("1. e4 e5 2. Bb5"));
    assert_eq!(fen_str!("1. e4 e5 3. Bb5", lenient), fen_str!("1. e4 e5 2. Bb5"));

    let book = include_fen!(concat!(env!("UI_BOOKS"), "/doubts.pgn"), lenient);
    assert_eq!(book.get(0).unwrap().value(), fen!("1. e4 e5 2. Bb5"));
}
