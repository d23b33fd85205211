//! The moves of chess and shogi.

mod literals;
mod observer;
mod peers;
mod refusals;
mod studies;
mod vectors;
