//! Seeded properties of FEN and SFEN.

use proptest::prelude::*;
use sashite::{Fen, Sfen};
use test_support::properties::{config, first_column, round_trip};
use test_support::vectors;

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn engine_positions_come_back(
        fen in first_column(vectors::CHESS),
        sfen in first_column(vectors::SHOGI),
        counters in any::<[u32; 2]>(),
    ) {
        round_trip(&fen.parse::<Fen>().unwrap().with_halfmove_clock(counters[0]).with_fullmove_number(counters[1]));
        round_trip(&sfen.parse::<Sfen>().unwrap().with_move_number(counters[0]));
    }
}
