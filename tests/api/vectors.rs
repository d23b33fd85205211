//! Every row of the vector files.

use sashite::{Actor, Checks, Coordinate, Fen, Piece, Placement, Position, Sfen, Style, StyleName};

use crate::{rows, slips};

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

#[test]
fn warnings() {
    for row in rows(include_str!("../vectors/warnings.tsv")) {
        assert_eq!(Checks::new().validate(row[0]), Ok(()));
        assert_eq!(Checks::new().warning(row[0]).is_some(), row[1] == "yes", "{row:?}");
        assert_eq!(Checks::new().irregular().warning(row[0]), None);
    }
}

#[test]
fn chess() {
    for row in rows(include_str!("../vectors/chess.tsv")) {
        let fen: Fen = row[0].parse().unwrap();
        assert_eq!(fen.to_string(), row[0]);
        assert_eq!(fen.position(), &row[1].parse::<Position>().unwrap());
        assert_eq!(Fen::try_from(fen.position()).unwrap().position(), fen.position());
    }
}

#[test]
fn shogi() {
    for row in rows(include_str!("../vectors/shogi.tsv")) {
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
        "that moves are not played" => &["moves are not played"],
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
fn most_slips_are_reported() {
    let placement = |row: Vec<&str>| row[1].split(' ').next().unwrap().to_owned();
    let placements: Vec<String> =
        rows(include_str!("../vectors/chess.tsv")).map(placement).collect();
    println!("percent of slips reported: {:?}", slips::check(&placements));
}

#[test]
fn many_wrong_pieces_in_random_games_are_refused_with_no_option() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut positions = Vec::new();
    for _ in 0..100 {
        let mut board = cozy_chess::Board::default();
        for _ in 0..100 {
            let mut legal = Vec::new();
            board.generate_moves(|moves| {
                legal.extend(moves);
                false
            });
            let Some(chosen) = random.choice(legal) else { break };
            board.play(chosen);
            positions.push(board.to_string());
        }
    }
    let [wrong_case, wrong_piece] = slips::wrong_pieces_caught(&positions);
    println!("percent refused: {wrong_case} of wrong cases, {wrong_piece} of wrong pieces");
    assert!(wrong_case >= 40.0 && wrong_piece >= 40.0, "{wrong_case}, {wrong_piece}");
}
