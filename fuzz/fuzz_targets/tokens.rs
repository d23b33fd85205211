//! SNN, SIN, EPIN, GAN and CELL, each of which has one spelling.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sashite::{Actor, Coordinate, Piece, Style, StyleName};
use sashite_fuzz::read;

fuzz_target!(|text: &str| {
    let written = [
        read::<StyleName>(text, StyleName::is_valid).map(|token| token.to_string()),
        read::<Style>(text, Style::is_valid).map(|token| token.to_string()),
        read::<Piece>(text, Piece::is_valid).map(|token| token.to_string()),
        read::<Actor>(text, Actor::is_valid).map(|token| token.to_string()),
        read::<Coordinate>(text, Coordinate::is_valid).map(|token| token.to_string()),
    ];
    assert!(written.iter().flatten().all(|written| written == text));
});
