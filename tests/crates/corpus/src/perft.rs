//! Holds the entries of a perft suite to the counts of `cozy-chess`.

use cozy_chess::Board;
use sashite::{Entry, Fen};
use test_support::cozy::{perft, to_fen};

/// Deeper counts take long to verify, so one is checked only if it is an entry's first.
const MAX_DEPTH: u32 = 3;

/// An entry's counts are its operations `D1`, `D2` and so on.
pub(crate) fn check(entry: Entry<Fen>) {
    let fen = entry.value();
    let board = Board::from_fen(&fen.shredder().to_string(), true).unwrap();
    assert_eq!(to_fen(&board).position(), fen.position(), "line {}", entry.line());

    let mut checked = 0;
    for (name, given) in entry.operations() {
        let Some(Ok(depth)) = name.strip_prefix('D').map(str::parse) else { continue };
        if depth <= MAX_DEPTH || checked == 0 {
            assert_eq!(given, perft(&board, depth).to_string(), "line {}, {name}", entry.line());
            checked += 1;
        }
    }
    assert!(checked > 0, "line {} has no counts", entry.line());
}
