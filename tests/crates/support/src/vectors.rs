//! The files of `tests/vectors`, which have one case a line, in columns between tabs.

/// Positions of chess, in FEN and in FEEN.
pub const CHESS: &str = include_str!("../../../vectors/chess.tsv");
/// Positions of shogi, in SFEN and in FEEN.
pub const SHOGI: &str = include_str!("../../../vectors/shogi.tsv");

/// The columns of each row of a vector file, after its header.
pub fn rows(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().skip(1).map(|row| row.split('\t').collect())
}
