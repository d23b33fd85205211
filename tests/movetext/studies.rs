//! Moves under `legal = false`, on boards that no game reaches.

use sashite::{fen, sfen};
use test_support::values::{chess, shogi};

#[test]
fn nine_pawns_or_no_king() {
    assert_eq!(
        fen!("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w moves a4 Kd8", legal = false),
        chess("3k4/8/8/8/P7/8/PPPPPPPP/4K3 w - - 1 2")
    );
    assert_eq!(
        fen!("r7/8/8/8/8/8/8/R7 w moves Rxa8 1-0", legal = false),
        chess("R7/8/8/8/8/8/8/8 b")
    );
}

#[test]
fn a_pawn_from_its_back_rank_may_then_step_twice() {
    assert_eq!(
        fen!("p3k3/8/8/8/8/8/1n6/P3K3 w moves axb2 a7", legal = false),
        chess("4k3/p7/8/8/8/8/1P6/4K3 w - - 0 2")
    );
    assert_eq!(
        fen!("4k3/8/8/8/8/8/8/P3K3 w moves a2 Kd8 a4", legal = false),
        chess("3k4/8/8/8/P7/8/8/4K3 b - - 0 2")
    );
}

#[test]
fn shogi_with_too_many_pieces() {
    assert_eq!(
        sfen!("4k4/9/9/2P6/9/9/2P6/9/4K4 b 3R moves 7g7f 5a4a R*1e", legal = false),
        shogi("5k3/9/9/2P6/8R/2P6/9/9/4K4 w 2R 4")
    );
}
