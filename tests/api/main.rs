//! The public API, tested as users call it. It is one program so that it builds quickly.

mod actor;
mod book;
mod checks;
mod coordinate;
mod corrections;
mod fen;
mod macros;
mod messages;
mod piece;
mod placement;
mod position;
mod qi;
mod sfen;
mod style;
mod traits;
mod vectors;

use test_support::{slips, snapshot};

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// The columns of each row of a vector file, after its header.
fn rows(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().skip(1).map(|row| row.split('\t').collect())
}
