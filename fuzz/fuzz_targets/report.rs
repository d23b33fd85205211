//! The caret renderer and its corrections, also on another text than the one that was parsed.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sashite::{Actor, Checks, Coordinate, Fen, Hand, Piece, Position, Sfen, StyleName};

fuzz_target!(|input: &str| {
    let (parsed, shown) = input.split_once('|').unwrap_or((input, input));
    let errors = [
        StyleName::parse(parsed).err(),
        Piece::parse(parsed).err(),
        Actor::parse(parsed).err(),
        Coordinate::parse(parsed).err(),
        parsed.parse::<Hand>().err(),
        Position::parse_strict(parsed).err(),
        Checks::new().shape(&[2, 2]).validate(parsed).err(),
        Fen::parse_command(parsed).err(),
        Sfen::parse_command(parsed).err(),
    ];
    for error in errors.into_iter().flatten() {
        assert!(error.report(shown).to_string().starts_with("invalid "));
    }
    if let Some(warning) = Checks::new().warning(parsed) {
        assert!(warning.report(shown).to_string().starts_with("likely typo"));
    }
});
