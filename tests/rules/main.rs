//! The positions of chess and shogi, and the rules that they must keep.

mod engine_boards;
mod fen;
mod legal;
mod partial;
mod parts;
mod peers;
mod properties;
mod reachable;
mod sfen;
mod slips;
mod spoiled;
mod vectors;
