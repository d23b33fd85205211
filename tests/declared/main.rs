//! Declared games, as their rule crates and those crates' users see them.

// What the tests share.
mod expect;

mod allocation;
mod attributes;
mod bitboards;
mod boards;
mod conversions;
mod editor;
mod fen;
mod hands;
mod limits;
mod macros;
mod move_forms;
mod moves;
mod pieces;
mod plain;
mod positions;
mod reports;
mod room;
mod sfen;
mod shogi_slips;
mod spellings;
mod square_names;
mod squares;
mod start;
mod stored;
mod styles;
mod unwritten;
mod walls;

use test_support::{chess_and_shogi, in_feen, in_fen, in_plain, slips, with_keys};
