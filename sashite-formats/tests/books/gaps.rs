//! Moves that are left out of a game.

use cozy_chess::Board;
use fastrand::Rng;

use crate::random_games::{numbered, play};
use crate::read::{FEN, errors, rows};

#[test]
fn every_missing_pair_of_moves_is_refused() {
    let mut random = Rng::with_seed(1);
    for _ in 0..500 {
        let mut turns = play(&Board::default(), 12, usize::MAX, &mut random);
        assert_eq!(rows(&FEN, &numbered(&turns)).len(), 1);
        // Nothing could show that the last pair is missing.
        let pair = random.usize(..turns.len().div_ceil(2) - 1);
        turns.drain(2 * pair..2 * pair + 2);
        assert_eq!(errors(&FEN, numbered(&turns)).len(), 1);
    }
}
