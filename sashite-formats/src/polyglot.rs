//! Lays out the plies of a file's games as a Polyglot book.

use sashite_syntax::book::{PolyglotEntry, PolyglotMove};
use sashite_syntax::rules::polyglot_key;

use crate::book::Ply;

/// A move from the position with `key`, before its merit is fitted into a weight.
struct Rated {
    key: u64,
    played: PolyglotMove,
    merit: u64,
}

/// The bytes of a book whose weights follow `merit_of`. The moves of one position keep their order.
pub(crate) fn lay_out(plies: &[Ply], merit_of: fn(&Ply) -> u64) -> Vec<u8> {
    let rate = |ply: &Ply| Rated {
        key: polyglot_key(ply.position.view()),
        played: PolyglotMove::of(ply.played),
        merit: merit_of(ply),
    };
    let mut rated: Vec<Rated> = plies.iter().map(rate).collect();
    rated.sort_by_key(|entry| entry.key);

    let mut bytes = Vec::new();
    for moves in rated.chunk_by(|left, right| left.key == right.key) {
        let highest = moves.iter().map(|entry| entry.merit).max().unwrap_or(0);
        for &Rated { key, played, merit } in moves {
            let entry = PolyglotEntry { key, played, weight: weight(merit, highest) };
            bytes.extend_from_slice(&entry.to_bytes());
        }
    }
    bytes
}

/// `merit`, scaled down if the `highest` merit of its position does not fit into a weight. A move
/// that was played keeps a weight, since 0 means never.
fn weight(merit: u64, highest: u64) -> u16 {
    let most = u128::from(u16::MAX);
    let scaled = u128::from(merit) * most / u128::from(highest).max(most);
    (scaled as u16).max(u16::from(merit > 0))
}
