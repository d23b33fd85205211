#![deny(unreachable_patterns)]

use sashite::{Actor, Piece, epin, gan};

fn is_gold(actor: Actor, piece: Piece) -> bool {
    match (actor, piece) {
        (gan!("SHOGI:G"), _) => true,
        (gan!("SHOGI:G"), _) => false,
        _ => match piece {
            epin!("G") => true,
            epin!("G") => false,
            _ => false,
        },
    }
}

fn main() {}
