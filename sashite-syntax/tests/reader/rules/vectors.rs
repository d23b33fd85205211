//! Every row of `legal.tsv`, as a literal.

use sashite::ErrorKind;
use sashite_syntax::rules::{CHESS, SHOGI};
use test_support::vectors::rows;

use crate::literal_error;

#[test]
fn legal() {
    let mut count = 0;
    for row in rows(include_str!("../../../../tests/vectors/legal.tsv")) {
        let error = match row[0] {
            "fen" => literal_error(&CHESS, "", row[1]),
            "fen960" => literal_error(&CHESS, "chess960", row[1]),
            _ => literal_error(&SHOGI, "", row[1]),
        };
        let expected = (!row[2].is_empty()).then_some(ErrorKind::BrokenRule);
        assert_eq!(error.map(|error| error.kind()), expected, "{row:?}");
        count += 1;
    }
    assert_eq!(count, 631);
}
