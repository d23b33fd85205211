//! How many wrong pieces the rules stop.

use test_support::cozy::legal_moves;
use test_support::slips;

#[test]
fn many_wrong_pieces_in_random_games_are_refused_with_no_option() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut positions = Vec::new();
    for _ in 0..100 {
        let mut board = cozy_chess::Board::default();
        for _ in 0..100 {
            let Some(chosen) = random.choice(legal_moves(&board)) else { break };
            board.play(chosen);
            positions.push(board.to_string());
        }
    }
    let [wrong_case, wrong_piece] = slips::wrong_pieces_caught(&positions);
    println!("percent refused: {wrong_case} of wrong cases, {wrong_piece} of wrong pieces");
    assert!(wrong_case >= 40.0 && wrong_piece >= 40.0, "{wrong_case}, {wrong_piece}");
}
