//! The hash index of a book. A poor one still finds every position, so no search would show it.

use std::collections::BTreeSet;

use sashite_syntax::book::BookView;

use crate::read::FEEN;
use sashite_formats::compile;

/// Positions that differ by one square, one held piece or the turn.
fn near_neighbours() -> Vec<String> {
    let mut lines = Vec::new();
    for piece in ["P", "p", "+P", "K^"] {
        for square in 0..64 {
            let mut ranks = [["Q"; 8]; 8];
            ranks[square / 8][square % 8] = piece;
            let board = ranks.map(|rank| rank.concat()).join("/");
            for rest in ["/ C/c", "/ c/C", "P/ C/c", "/P C/c", "2P/ C/c", "2PQ/ C/c", "3PQ/ C/c"] {
                lines.push(format!("{board} {rest}"));
            }
        }
    }
    lines
}

#[test]
fn near_neighbours_are_spread_over_the_buckets() {
    let book = compile(&FEEN, near_neighbours().join("\n").as_bytes()).unwrap();
    let book = BookView(&book);
    let hashes: BTreeSet<u64> =
        (0..book.count()).map(|index| book.position(index).hash()).collect();
    assert_eq!(hashes.len(), book.count());

    let mut sizes = vec![0; book.count()];
    hashes.iter().for_each(|&hash| sizes[book.bucket(hash)] += 1);
    // With as many buckets as entries, chance alone leaves 37% of them empty.
    let empty = sizes.iter().filter(|&&size| size == 0).count();
    assert!(empty * 100 / book.count() < 42, "{empty} are empty");
    assert!(sizes.iter().all(|&size| size <= 8));
}

/// The compiler's machine builds the index, and another machine may search it.
#[test]
fn a_hash_is_the_same_on_every_machine() {
    let book = compile(&FEEN, b"4k3/8/8/8/8/8/8/4K2R 2Pq/ C/c").unwrap();
    assert_eq!(BookView(&book).position(0).hash(), 0xF018_32C2_E0FD_C2DF);
}
