//! Books: the macros that compile a file, and what a program does with the result.

mod choosing;
mod declared;
mod entries;
mod macros;
mod moves;
mod polyglot;
mod polyglot_buf;

use std::fmt::Display;

/// Each move and its weight, as text.
fn listed(moves: impl Iterator<Item = (impl Display, u64)>) -> Vec<String> {
    moves.map(|(played, weight)| format!("{played} {weight}")).collect()
}
