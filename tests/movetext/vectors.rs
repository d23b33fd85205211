//! Every row of `moves.tsv`.

use sashite::{Fen, Sfen};
use test_support::vectors::rows;

fn play(kind: &str, text: &str) -> Result<String, sashite::ParseError> {
    if kind == "sfen" {
        let (start, moves) = Sfen::split_command(text).unwrap();
        return start.play(moves).map(|sfen| sfen.to_string());
    }
    let (start, moves) = Fen::split_command(text).unwrap_or((sashite::fen!("startpos"), text));
    start.play(moves).map(|fen| fen.to_string())
}

#[test]
fn moves() {
    let mut count = 0;
    for row in rows(include_str!("../vectors/moves.tsv")) {
        match row[2] {
            "no" => assert!(play(row[0], row[1]).is_err(), "{row:?}"),
            result => assert_eq!(play(row[0], row[1]).as_deref(), Ok(result), "{row:?}"),
        }
        count += 1;
    }
    assert_eq!(count, 265);
}
