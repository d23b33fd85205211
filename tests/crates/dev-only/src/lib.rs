//! An engine that has `sashite` only as a dev-dependency, under another name and without `alloc`.
//!
//! An attribute that finds no position is an error, so each one here shows by compiling that it has
//! found its strings.

/// Shipped code, which is checked when the tests are built.
#[cfg_attr(test, notation::check_fen)]
pub const BENCH: [&str; 2] =
    ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"];

/// No attribute covers this, so `tests/positions.rs` checks it.
pub const ENDING: &str = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1";

/// The number of pieces on the board of `position`.
///
/// ```
/// assert_eq!(dev_only::piece_count("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"), 3);
/// assert_eq!(dev_only::piece_count("4k3/8/8/8/8/8/8 w - - 0 1"), 1); // sashite: skip
/// ```
pub fn piece_count(position: &str) -> usize {
    let board = position.split(' ').next().unwrap_or_default();
    board.bytes().filter(u8::is_ascii_alphabetic).count()
}

#[cfg(test)]
#[notation::check_fen]
mod tests {
    use rstest::rstest;

    use super::{piece_count, BENCH};

    #[test]
    fn the_benchmark_is_as_written() {
        assert_eq!(BENCH.map(piece_count), [32, 3]);
    }

    // The module's attribute has no other positions than these.
    #[rstest]
    #[case("4k3/8/8/8/8/8/8/4K3 w - - 0 1", 2)]
    #[case::with_a_pawn("4k3/8/8/8/8/8/4P3/4K3 b - - 0 1", 3)]
    fn cases_in_a_checked_module(#[case] position: &str, #[case] count: usize) {
        assert_eq!(piece_count(position), count);
    }

    #[notation::check_sfen(moves)]
    #[rstest]
    #[case("4k4/9/4P4/9/9/9/9/9/9 b G 1", "G*5b")]
    fn cases_of_a_checked_function(#[case] position: &str, #[case] reply: &str) {
        assert_eq!(piece_count(position), 2);
        assert_eq!(reply, "G*5b");
    }

    #[notation::check_feen(shape = [3, 3])]
    #[rstest]
    fn values_of_an_argument(#[values("k2/3/2K / C/c", "2k/3/K2 / c/C")] position: &str) {
        assert_eq!(piece_count(position), 2);
    }

    #[rstest]
    #[case("4k3/8/8/8/8/8/4K3 w - - 0 1")]
    #[notation::check_fen(skip)]
    fn skip_covers_the_cases_above_it(#[case] position: &str) {
        assert_eq!(piece_count(position), 2);
    }
}
