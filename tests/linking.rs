//! A program that reads and reports by the grammar alone links no rules and no moves.
//!
//! This file is that program, so nothing in it may use `legal`, `play` or `game!`.

use std::{env, fs};

use sashite::{Checks, Fen, Piece, Position, Sfen};

/// Whether this binary has a message that `file` words. The phrase is given in upper case, or the
/// test's own copy would be found.
fn links(file: &str, phrase: &str) -> bool {
    let phrase = std::hint::black_box(phrase).to_lowercase();
    let source = format!("{}/sashite-syntax/src/error/{file}", env!("CARGO_MANIFEST_DIR"));
    assert!(fs::read_to_string(source).unwrap().contains(&phrase), "{file} lacks {phrase:?}");
    String::from_utf8_lossy(&fs::read(env::current_exe().unwrap()).unwrap()).contains(&phrase)
}

#[test]
fn parsing_and_reporting_link_no_rules_and_no_moves() {
    let text = "8/8/8/8/8/8/8/9 w";
    let errors = [
        text.parse::<Piece>().unwrap_err(),
        text.parse::<Position>().unwrap_err(),
        Checks::new().strict().validate(text).unwrap_err(),
        text.parse::<Fen>().unwrap_err(),
        Fen::split_command(text).unwrap_err(),
        Sfen::parse_command(text).unwrap_err(),
    ];
    for error in errors {
        assert!(error.report(text).to_string().starts_with("invalid "));
    }

    assert!(links("message.rs", "FOUND DIGITS THAT TOUCH"));
    assert!(!links("rule.rs", "ALL GIVE CHECK"));
    assert!(!links("moves.rs", "THIS IS A NULL MOVE"));
}
