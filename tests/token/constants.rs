//! Tokens in constants and in patterns.

use sashite::{Actor, Coordinate, Piece, Side, Style, StyleName, cell, epin, gan, sin, snn};

#[test]
fn token_parsers_are_const() {
    const TEXT: &str = "SHOGI:+P";
    const PIECE: Piece = match Actor::parse(TEXT) {
        Ok(actor) => actor.flip().piece(),
        Err(_) => panic!(),
    };
    const VALID: [bool; 3] =
        [StyleName::is_valid(TEXT), Style::is_valid("s"), Coordinate::is_valid("é")];
    assert_eq!((PIECE, VALID), (epin!("+p"), [false, true, false]));
}

#[test]
fn tokens_are_patterns() {
    let arm = |actor: &str, square: &str| match (
        Actor::parse(actor).ok(),
        Coordinate::parse(square).unwrap(),
    ) {
        (Some(gan!("SHOGI:+P") | gan!("SHOGI:G")), cell!("e4") | cell!("e4A")) => 1,
        (Some(gan!("SHOGI:G")), _) => 2,
        (Some(actor @ gan!("SHOGIX:G")), cell!("e")) if actor.side() == Side::First => 3,
        _ => 0,
    };
    let arms = [
        ("SHOGI:+P", "e4"),
        ("SHOGI:G", "e4A"),
        ("SHOGI:G", "e5"),
        ("SHOGIX:G", "e"),
        ("shogi:g", "e4"),
        ("SHOGI:P", "e4"),
    ];
    assert_eq!(arms.map(|(actor, square)| arm(actor, square)), [1, 1, 2, 3, 0, 0]);
    assert!(matches!((&snn!("go"), [sin!("G")]), (&(snn!("GO") | snn!("go")), [sin!("G")])));
    assert!(!matches!(epin!("K^"), epin!("K") | epin!("k^")));
}
