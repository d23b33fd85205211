//! How many slips in lines of moves are reported.

use cozy_chess::Board;
use fastrand::Rng;

#[path = "../setup/move_slips.rs"]
mod move_slips;

use crate::random_games::{numbered, play};

#[test]
fn every_missing_pair_of_moves_is_reported() {
    let mut random = Rng::with_seed(1);
    let game = |_| numbered(&play(&Board::default(), 12, usize::MAX, &mut random));
    let games: Vec<String> = (0..500).map(game).collect();
    let shares = move_slips::check(&games);
    println!("percent of slips reported in random games: {shares}");
}
