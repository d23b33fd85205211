//! The rules that a position of chess or shogi must keep.

mod legal;
mod partial;
mod remedies;
mod vectors;
