//! A new user's first program, which `consumers` builds outside the checkout.

use sashite::{Book, Fen, feen, gan, include_fen, snn};

const SQUARES: usize = feen!("8/8/8/8/8/8/8/8 / C/c").placement().square_count();
static BOOK: Book<Fen> = include_fen!("book.epd");

fn main() {
    println!("{} {} {SQUARES} squares, book of {}", snn!("CHESS"), gan!("SHOGI:+P"), BOOK.len());
}
