//! Declared games, as their rule crates and those crates' users see them.

// The games.
mod chess_and_shogi;
mod in_feen;
mod in_fen;
mod in_plain;
mod with_keys;

// What the tests share.
mod expect;
mod model;
#[expect(dead_code, reason = "only its model of a slip is used")]
#[path = "../api/slips.rs"]
mod slips;

mod allocation;
mod bitboards;
mod boards;
mod conversions;
mod fen;
mod hands;
mod limits;
mod macros;
mod move_properties;
mod moves;
mod pieces;
mod plain;
mod positions;
mod properties;
mod reports;
mod room;
mod sfen;
mod shogi_slips;
mod spellings;
mod square_names;
mod squares;
mod start;
mod unwritten;
mod walls;
