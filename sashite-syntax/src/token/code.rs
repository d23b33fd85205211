//! Converts tokens to integers and back.
//!
//! A macro expands a token to a path with const generic parameters, so that it can be a pattern as
//! well as an expression. Such parameters can be integers, but not structs.

use super::actor::Actor;
use super::coordinate::Coordinate;
use super::piece::Piece;
use super::style::Style;
use super::style_name::StyleName;
use crate::text::limits::NAME_LETTERS;

const LETTERS_PER_NUMBER: usize = size_of::<u128>();

/// A style name's letters, sixteen to a number.
pub type NameCode = [u128; NAME_LETTERS / LETTERS_PER_NUMBER];

/// The number for a piece.
pub const fn piece_code(piece: Piece) -> u16 {
    piece.code()
}

/// The inverse of [`piece_code`].
pub const fn piece(code: u16) -> Piece {
    Piece::from_code(code)
}

/// The number for a style.
pub const fn style_code(style: Style) -> u8 {
    style.0
}

/// The inverse of [`style_code`].
pub const fn style(code: u8) -> Style {
    Style(code)
}

/// The number for a coordinate.
pub const fn coordinate_code(coordinate: Coordinate) -> u32 {
    let [file, rank, layer] = coordinate.indices;
    u32::from_le_bytes([file, rank, layer, coordinate.len])
}

/// The inverse of [`coordinate_code`].
pub const fn coordinate(code: u32) -> Coordinate {
    let [file, rank, layer, len] = code.to_le_bytes();
    Coordinate { indices: [file, rank, layer], len }
}

/// The numbers for a style name.
pub fn name_code(name: StyleName) -> NameCode {
    let parts = name.letters.as_chunks::<LETTERS_PER_NUMBER>().0;
    core::array::from_fn(|part| u128::from_le_bytes(parts[part]))
}

/// The inverse of [`name_code`].
pub const fn name(code: NameCode) -> StyleName {
    let parts = [
        code[0].to_le_bytes(),
        code[1].to_le_bytes(),
        code[2].to_le_bytes(),
        code[3].to_le_bytes(),
    ];
    let mut letters = [0; NAME_LETTERS];
    letters.copy_from_slice(parts.as_flattened());
    // The letters are padded with zeros, so the first zero ends the name.
    let mut len = 0;
    while len < NAME_LETTERS && letters[len] != 0 {
        len += 1;
    }
    StyleName { letters, len: len as u8 }
}

/// The actor whose parts have these numbers.
pub const fn actor(style: NameCode, code: u16) -> Actor {
    Actor { style: name(style), piece: piece(code) }
}
