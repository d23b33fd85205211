//! The test strings of rule crates for ataxx, go and tafl, under games that declare their notation.

use self::in_plain::{ataxx, go5, tafl};
use test_support::in_plain;

pub(crate) fn run() {
    let mut count = 0;
    // `$turn` is what writing adds to each line.
    macro_rules! check {
        ($($game:ident $file:literal $turn:literal),+) => {$(
            let literals = include!(concat!(env!("OUT_DIR"), "/", $file, ".rs"));
            let book = $game::include_book!(concat!(env!("CORPUS"), "/own-fen/", $file, ".txt"));
            assert_eq!(book.len(), literals.len());
            for ((text, literal), entry) in literals.into_iter().zip(book) {
                assert_eq!(literal.to_string(), format!("{text}{}", $turn));
                assert_eq!((text.parse(), entry.value()), (Ok(literal), literal));
                count += 1;
            }
        )+};
    }
    check!(ataxx "ataxx" "", go5 "go" "", tafl "tafl" " t");
    println!("{count} positions of ataxx, go and tafl are written back in their own notations");
}
