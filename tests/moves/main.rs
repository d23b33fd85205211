//! `legal` and moves, for chess and shogi.

mod vectors;

/// The columns of each row of a vector file, after its header.
fn rows(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().skip(1).map(|row| row.split('\t').collect())
}
