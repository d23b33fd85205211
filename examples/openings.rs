//! Start positions of several games, each checked and laid out while compiling.

use sashite::{Position, feen};

const CHESS: Position = feen!(
    "+rnbq+kbn+r/+p+p+p+p+p+p+p+p/8/8/8/8/+P+P+P+P+P+P+P+P/+RNBQ+KBN+R / C/c",
    shape = [8, 8],
    pieces = "KQRBNP",
);
const SHOGI: Position =
    feen!("lnsgk^gsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGK^GSNL / S/s", shape = [9, 9]);
const XIANGQI: Position =
    feen!("rheag^aehr/9/1c5c1/s1s1s1s1s/9/9/S1S1S1S1S/1C5C1/9/RHEAG^AEHR / X/x", shape = [10, 9]);
const RAUMSCHACH: Position = feen!(
    concat!(
        "5/5/5/PPPPP/RNKNR//",
        "5/5/5/PPPPP/BUQBU//",
        "5/5/5/5/5//",
        "buqbu/ppppp/5/5/5//",
        "rnknr/ppppp/5/5/5 / R/r",
    ),
    shape = [5, 5, 5],
);
/// Gliński's hexagonal chess, with one of its files on each line.
const HEXAGONAL: Position =
    feen!("6/P5p/RP4pr/N1P3p1n/Q2P2p2q/BBB1P1p1bbb/K2P2p2k/N1P3p1n/RP4pr/P5p/6 / H/h", irregular,);

static OPENINGS: &[(&str, Position)] = &[
    ("Chess", CHESS),
    ("Shogi", SHOGI),
    ("Xiangqi", XIANGQI),
    ("Raumschach, in three dimensions", RAUMSCHACH),
    ("Hexagonal chess, on an irregular board", HEXAGONAL),
];

fn main() {
    for (game, position) in OPENINGS {
        let (pieces, squares) = (position.piece_count(), position.placement().square_count());
        println!("{game}: {pieces} pieces on {squares} squares\n{position}\n\n{position:#}\n");
    }
}
