//! A perft suite that the compiler has checked, played out by `cozy-chess`.

mod suite;

use sashite::{Book, Fen, include_fen};

static SUITE: Book<Fen> = include_fen!("examples/perft/suite.epd");

fn main() {
    for entry in &SUITE {
        let counts = suite::check(entry);
        println!("{}: {counts:?}", entry.operation("id").unwrap_or_default());
    }
    println!("All {} positions have the counts that the file gives.", SUITE.len());
}
