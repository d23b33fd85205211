//! Every row of `notations.tsv` and `cell.tsv`. The first also has the notations made of tokens.

use sashite::{Actor, Coordinate, Piece, Placement, Position, Style, StyleName};
use test_support::vectors::rows;

/// What `is_valid` says, and the canonical text.
macro_rules! read {
    ($type:ty, $text:expr) => {
        (<$type>::is_valid($text), $text.parse::<$type>().ok().map(|value| value.to_string()))
    };
}

#[test]
fn notations() {
    let mut count = 0;
    for row in rows(include_str!("../vectors/notations.tsv")) {
        let (text, valid) = (row[1], row[2] == "yes");
        let found = match row[0] {
            "snn" => read!(StyleName, text),
            "sin" => read!(Style, text),
            "epin" => read!(Piece, text),
            "gan" => read!(Actor, text),
            "placement" => read!(Placement, text),
            "feen" => read!(Position, text),
            "strict" => {
                let position = Position::parse_strict(text).ok();
                (position.is_some(), position.map(|position| position.to_string()))
            }
            kind => panic!("unknown kind {kind}"),
        };
        assert_eq!(found, (valid, valid.then(|| row[3].to_owned())), "{row:?}");
        count += 1;
    }
    assert_eq!(count, 1131);
}

#[test]
fn coordinates() {
    for row in rows(include_str!("../vectors/cell.tsv")) {
        let expected: Option<Vec<u8>> = row[1].split(',').map(|index| index.parse().ok()).collect();
        assert_eq!(
            Coordinate::parse(row[0]).ok().map(|found| found.indices().to_vec()),
            expected,
            "{row:?}"
        );
        assert_eq!(
            read!(Coordinate, row[0]),
            (expected.is_some(), expected.map(|_| row[0].to_owned()))
        );
    }
}
