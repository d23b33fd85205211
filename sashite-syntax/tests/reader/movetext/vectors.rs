//! Every row of `moves.tsv`, as a literal.

use sashite_syntax::rules::{CHESS, SHOGI};
use test_support::vectors::rows;

use crate::literal_error;

#[test]
fn moves() {
    let mut count = 0;
    for row in rows(include_str!("../../../../tests/vectors/moves.tsv")) {
        let game = if row[0] == "sfen" { &SHOGI } else { &CHESS };
        let text = row[1];
        let last_word = text.rfind(' ').map_or(0, |blank| blank + 1)..text.len();
        let error = literal_error(game, "legal = false", text);
        let expected = (row[2] == "no").then_some(last_word);
        assert_eq!(error.map(|error| error.span()), expected, "{row:?}");
        count += 1;
    }
    assert_eq!(count, 265);
}
