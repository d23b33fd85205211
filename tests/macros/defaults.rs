//! The options that relax a macro's checks, and the readers that never had those checks.
//!
//! What a macro refuses with no option is in `ui-tests`.

// What an option allows must compile with no warning either.
#![deny(warnings)]

use sashite::{Checks, Fen, Placement, Sfen, feen, feen_str, fen, fen_str, sfen, sfen_str};
use sashite::{include_feen, include_fen};
use test_support::values::{chess, shogi};

#[test]
fn legal_false_allows_a_broken_rule() {
    const KINGS: &str = fen_str!("4k3/8/8/8/8/8/8/K3K3 w", legal = false);
    const PAWNS: &str = sfen_str!("4k4/9/9/2P6/9/9/2P6/9/4K4 b", legal = false);
    assert_eq!(fen!("4k3/8/8/8/8/8/8/K3K3 w", legal = false), chess(KINGS));
    assert_eq!(sfen!("4k4/9/9/2P6/9/9/2P6/9/4K4 b", legal = false), shogi(PAWNS));
    assert!(chess(KINGS).legal().is_err() && shogi(PAWNS).legal().is_err());
}

#[test]
fn lenient_allows_a_doubt() {
    assert_eq!(fen!("1. e4 e5 3. Bb5", lenient), fen!("1. e4 e5 2. Bb5"));
    assert_eq!(fen_str!("1. e4 e5 3. Bb5", lenient), fen_str!("1. e4 e5 2. Bb5"));
    assert_eq!(fen!("1. e4 e5; 2. Nf3 Nc6", lenient), fen!("1. e4 e5"));

    let book = include_fen!("ui-tests/books/doubts.pgn", lenient);
    assert_eq!(book.get(0).unwrap().value(), fen!("1. e4 e5 2. Bb5"));
}

#[test]
fn irregular_allows_an_odd_rank() {
    const MEANT: Placement = feen!("8/8/8/7", irregular);
    assert_eq!(MEANT.to_string(), "8/8/8/7");
    assert_eq!(feen!("8/8/7/8", irregular).to_string(), feen_str!("8/8/7/8", irregular));
    assert_eq!(include_feen!("ui-tests/books/typos.feen", irregular).len(), 3);
}

#[test]
fn legal_may_be_given_as_true() {
    assert_eq!(sfen!("7g7f", legal = true), sfen!("7g7f"));
}

#[test]
fn rights_written_as_files_need_no_option() {
    assert_eq!(
        fen!("1r4k1/8/8/8/8/8/8/2R3K1 w Cb"),
        fen!("1r4k1/8/8/8/8/8/8/2R3K1 w Qq", chess960)
    );
    assert_eq!(
        fen_str!("4k2r/8/8/8/8/8/8/1R4K1 w Bk moves O-O-O O-O"),
        "5rk1/8/8/8/8/8/8/2KR4 w - - 2 2"
    );
}

#[test]
fn stored_text_opens_whatever_rule_it_breaks() {
    for text in [
        "4k3/8/8/8/8/8/8/K3K3 w - - 0 1",
        "8/8/8/8/8/8/8/8 w - - 0 1",
        "P3k3/8/8/1B6/8/8/8/4K3 w - - 0 1",
        "r3k2r/8/8/8/8/8/8/R3K1R1 b KQkq - 1 1",
    ] {
        let fen: Fen = text.parse().unwrap();
        assert!(Fen::is_valid(text) && fen.legal().is_err(), "{text}");
        assert_eq!(serde_json::from_value::<Fen>(text.into()).unwrap(), fen);
        assert_eq!(Fen::parse_command(text), Ok(fen));
    }
    for text in ["4k4/9/9/2P6/9/9/2P6/9/4K4 b - 1", "4k4/9/9/9/9/9/9/9/4k4 b 99R 1"] {
        let sfen: Sfen = text.parse().unwrap();
        assert!(Sfen::is_valid(text) && sfen.legal().is_err(), "{text}");
        assert_eq!(serde_json::from_value::<Sfen>(text.into()).unwrap(), sfen);
    }
}

#[test]
fn a_likely_typo_opens_at_run_time() {
    let text = "8/8/7/8";
    let placement: Placement = text.parse().unwrap();
    assert_eq!(serde_json::from_value::<Placement>(text.into()).unwrap(), placement);
    assert!(Checks::new().validate(text).is_ok() && Checks::new().warning(text).is_some());
}
