//! Short ways to make the values that tests need, and to compare them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use sashite::{Fen, Sfen};

#[track_caller]
pub fn chess(command: &str) -> Fen {
    Fen::parse_command(command).unwrap()
}

#[track_caller]
pub fn shogi(command: &str) -> Sfen {
    Sfen::parse_command(command).unwrap()
}

/// The empty board of this shape.
pub fn empty_board(shape: &[usize]) -> String {
    match shape {
        [width] => width.to_string(),
        [size, inner @ ..] => vec![empty_board(inner); *size].join(&"/".repeat(inner.len())),
        [] => unreachable!(),
    }
}

/// Every piece's text, in the order of a written hand.
pub fn piece_texts() -> Vec<String> {
    let mut texts = Vec::new();
    for letter in ('A'..='Z').flat_map(|letter| [letter, letter.to_ascii_lowercase()]) {
        for sign in ["-", "+", ""] {
            texts.extend(["", "'", "^", "^'"].map(|marks| format!("{sign}{letter}{marks}")));
        }
    }
    texts
}

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
