//! Every row of `legal.tsv` and `moves.tsv`.

use sashite::{ErrorKind, Fen, Sfen};
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};
use sashite_syntax::text::Source;

use crate::rows;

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

        let game_options = GameOptions { chess960: row[0] == "fen960", ..GameOptions::DEFAULT };
        let game = if row[0] == "sfen" { &SHOGI } else { &CHESS };
        let as_literal =
            Grammar::Game(game, game_options).reader(Source::Literal).read::<()>(row[1]);
        assert_eq!(as_literal.err().map(|error| error.kind()), expected, "{row:?}");
        count += 1;
    }
    assert_eq!(count, 631);
}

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
        let game = if row[0] == "sfen" { &SHOGI } else { &CHESS };
        let as_literal =
            Grammar::Game(game, GameOptions::FORM_ONLY).reader(Source::Literal).read::<()>(row[1]);
        match row[2] {
            "no" => {
                let last = row[1].rsplit(' ').next().unwrap();
                assert_eq!(as_literal.unwrap_err().span(), row[1].len() - last.len()..row[1].len());
                assert!(play(row[0], row[1]).is_err(), "{row:?}");
            }
            result => {
                assert_eq!(as_literal.err(), None, "{row:?}");
                assert_eq!(play(row[0], row[1]).as_deref(), Ok(result), "{row:?}");
            }
        }
        count += 1;
    }
    assert_eq!(count, 265);
}
