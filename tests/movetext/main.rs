//! The moves of chess and shogi, in commands and in PGN.

mod commands;
mod doubts;
mod pgn;
mod refusals;
mod results;
mod spellings;
mod studies;
mod vectors;
