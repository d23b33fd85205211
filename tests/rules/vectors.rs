//! Every row of the vector files of chess and shogi.

use sashite::{ErrorKind, Fen, Position, Sfen};
use test_support::vectors::{self, rows};

#[test]
fn chess() {
    for row in rows(vectors::CHESS) {
        let fen: Fen = row[0].parse().unwrap();
        assert_eq!(fen.to_string(), row[0]);
        assert_eq!(fen.position(), &row[1].parse::<Position>().unwrap());
        assert_eq!(Fen::try_from(fen.position()).unwrap().position(), fen.position());
    }
}

#[test]
fn shogi() {
    for row in rows(vectors::SHOGI) {
        let sfen: Sfen = row[0].parse().unwrap();
        assert_eq!(sfen.to_string(), row[0]);
        assert_eq!(sfen.position(), &row[1].parse::<Position>().unwrap());
        assert_eq!(
            Sfen::try_from(sfen.position()).unwrap().with_move_number(sfen.move_number()),
            sfen
        );
    }
}

#[test]
fn as_typed() {
    for row in rows(include_str!("../vectors/as-typed.tsv")) {
        let found = match row[0] {
            "fen" => Fen::parse_command(row[1]).map(|fen| fen.to_string()),
            _ => Sfen::parse_command(row[1]).map(|sfen| sfen.to_string()),
        };
        if row[2] == "yes" {
            assert_eq!(found.as_deref(), Ok(row[3]));
            continue;
        }
        let report = found.unwrap_err().report(row[1]).to_string();
        for phrase in phrases_for(row[3]) {
            assert!(report.contains(phrase), "{phrase:?} is not in {report}");
        }
    }
}

/// The words of a message that names what the vector asks for.
fn phrases_for(expected: &str) -> &[&str] {
    match expected {
        "the halfmove clock and its limit" => &["halfmove clock", "limit of 4294967295"],
        "the repeated right" => &["the rook on h1 is repeated"],
        "that no rook stands on the queen side" => &["no rook of White's stands on the queen side"],
        "b6 as the square that was meant" => &["found b5, expected b6"],
        "rank 5, with 6 squares of 8" => &["rank 5 has 6 squares, expected 8"],
        "T, and the letters that chess has" => &["found \"T\"", "KQRBNP"],
        "crazyhouse pockets, and feen!" => &["crazyhouse pockets", "`feen!`"],
        "the missing side to move" => &["side to move is missing"],
        "that a count goes before its piece" => &["count before its piece"],
        "that a gold does not promote" => &["gold, which does not promote"],
        "that a hand holds unpromoted pieces" => &["a hand holds unpromoted pieces"],
        other => panic!("no phrases for {other:?}"),
    }
}

#[test]
fn legal() {
    let mut count = 0;
    for row in rows(include_str!("../vectors/legal.tsv")) {
        let checked = match row[0] {
            "fen" => row[1].parse::<Fen>().unwrap().legal(),
            "fen960" => row[1].parse::<Fen>().unwrap().legal_chess960(),
            _ => row[1].parse::<Sfen>().unwrap().legal(),
        };
        let expected = (!row[2].is_empty()).then_some(ErrorKind::BrokenRule);
        assert_eq!(checked.err().map(|error| error.kind()), expected, "{row:?}: {checked:?}");
        count += 1;
    }
    assert_eq!(count, 631);
}
