//! A seeded comparison with Sashité's own `Qi`.

use fastrand::Rng;
use sashite::{Qi, Side};

fn counts<P: ToString>(hand: impl Iterator<Item = (P, usize)>) -> Vec<(String, usize)> {
    hand.map(|(piece, count)| (piece.to_string(), count)).collect()
}

#[test]
fn diffs_agree_with_sashite_qi() {
    let mut random = Rng::with_seed(2);
    let mut ours = Qi::new(&[3, 3], 'C', 'c').unwrap();
    let mut theirs = sashite_qi::Qi::new(&[3, 3], 'C', 'c').unwrap();
    let mut accepted = 0;
    for _ in 0..5000 {
        let squares = [(); 2].map(|()| (random.usize(..10), random.bool().then(|| random.u8(..3))));
        let held = [(); 2].map(|()| (random.u8(..3), random.i32(-2..3)));
        let wide = held.map(|(piece, delta)| (piece, delta.into()));
        let next = match random.u8(..3) {
            0 => (ours.board_diff(squares), theirs.clone().board_diff(squares)),
            1 => (ours.first_player_hand_diff(wide), theirs.clone().first_hand_diff(held)),
            _ => (ours.second_player_hand_diff(wide), theirs.clone().second_hand_diff(held)),
        };
        assert_eq!(next.0.is_ok(), next.1.is_ok(), "{next:?}");
        if let (Ok(our_next), Ok(their_next)) = next {
            (ours, theirs, accepted) = (our_next.toggle(), their_next.toggle(), accepted + 1);
        }
        assert_eq!(
            (ours.board(), ours.turn() == Side::First),
            (theirs.board(), theirs.turn().is_first())
        );
        let hand = |side| counts(ours.hand(side).iter().map(|(piece, &count)| (piece, count)));
        assert_eq!(
            [hand(Side::First), hand(Side::Second)],
            [counts(theirs.first_hand()), counts(theirs.second_hand())]
        );
    }
    assert!(accepted > 1000);
}
