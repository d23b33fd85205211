//! Lays out the plies of a file's games as a Polyglot book.

use sashite_syntax::book::{PolyglotEntry, PolyglotMove};
use sashite_syntax::rules::polyglot_key;

use crate::book::Ply;

/// A move from the position with `key`, before its count is fitted into a weight.
struct Counted {
    key: u64,
    played: PolyglotMove,
    count: u64,
}

/// The bytes of the book. The moves of one position keep their order.
pub(crate) fn lay_out(plies: &[Ply]) -> Vec<u8> {
    let count = |ply: &Ply| Counted {
        key: polyglot_key(ply.position.view()),
        played: PolyglotMove::of(ply.played),
        count: ply.count,
    };
    let mut counted: Vec<Counted> = plies.iter().map(count).collect();
    counted.sort_by_key(|entry| entry.key);

    let mut bytes = Vec::new();
    for moves in counted.chunk_by(|left, right| left.key == right.key) {
        let highest = moves.iter().map(|entry| entry.count).max().unwrap_or(0);
        for &Counted { key, played, count } in moves {
            let entry = PolyglotEntry { key, played, weight: weight(count, highest) };
            bytes.extend_from_slice(&entry.to_bytes());
        }
    }
    bytes
}

/// `count`, scaled down if the `highest` count of its position does not fit into a weight. A move
/// that was played keeps a weight, since 0 means never.
fn weight(count: u64, highest: u64) -> u16 {
    let most = u128::from(u16::MAX);
    let scaled = u128::from(count) * most / u128::from(highest).max(most);
    (scaled as u16).max(u16::from(count > 0))
}
