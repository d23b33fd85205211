//! Seeded properties of diffs, and of the way to FEEN and back.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sashite::{Position, Qi, QiError, Side, sin};
use test_support::properties::{config, piece, round_trip, side};

#[derive(Clone, Debug)]
enum Change {
    Board(Vec<(usize, Option<u8>)>),
    Hand(Side, Vec<(u8, i64)>),
    Toggle,
}

fn change() -> impl Strategy<Value = Change> {
    let delta = prop_oneof![8 => -2..4_i64, 1 => select(&[i64::MIN, -i64::MAX, i64::MAX][..])];
    prop_oneof![
        vec((0..13_usize, prop::option::of(0..3_u8)), 0..4).prop_map(Change::Board),
        (side(), vec((0..3_u8, delta), 0..4))
            .prop_map(|(side, entries)| Change::Hand(side, entries)),
        Just(Change::Toggle),
    ]
}

/// What a `Qi` must act like.
#[derive(Clone, Debug, PartialEq)]
struct Model {
    board: Vec<Option<u8>>,
    hands: [BTreeMap<u8, i128>; 2],
    turn: Side,
}

impl Model {
    fn of(qi: &Qi<u8, char>) -> Self {
        let hand =
            |side| qi.hand(side).iter().map(|(&piece, &count)| (piece, count as i128)).collect();
        Self {
            board: qi.board().to_vec(),
            hands: [hand(Side::First), hand(Side::Second)],
            turn: qi.turn(),
        }
    }

    fn pieces(&self) -> i128 {
        self.board.iter().flatten().count() as i128
            + self.hands.iter().flat_map(BTreeMap::values).sum::<i128>()
    }

    fn after(mut self, change: &Change) -> Option<Self> {
        match change {
            Change::Board(entries) => {
                for &(index, piece) in entries {
                    *self.board.get_mut(index)? = piece;
                }
            }
            Change::Hand(side, entries) => {
                let hand = &mut self.hands[*side as usize];
                for &(piece, delta) in entries {
                    *hand.entry(piece).or_default() += i128::from(delta);
                    if hand[&piece] < 0 {
                        return None;
                    }
                }
                hand.retain(|_, count| *count > 0);
            }
            Change::Toggle => self.turn = self.turn.flip(),
        }
        (self.pieces() <= self.board.len() as i128).then_some(self)
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn diffs_act_like_a_vector_and_two_maps(changes in vec(change(), 0..30)) {
        let mut qi = Qi::new(&[4, 3], 'C', 'c').unwrap();
        for change in changes {
            let before = Model::of(&qi);
            let next = match change.clone() {
                Change::Board(entries) => qi.board_diff(entries).ok(),
                Change::Hand(side, entries) => qi.hand_diff(side, entries).ok(),
                Change::Toggle => Some(qi.toggle()),
            };
            assert_eq!(Model::of(&qi), before);
            assert_eq!(next.as_ref().map(Model::of), before.after(&change));
            qi = next.unwrap_or(qi);
            assert_eq!(qi.piece_count() as i128, Model::of(&qi).pieces());
        }
    }

    #[test]
    fn a_qi_comes_back_from_feen(
        shape in vec(1..12_usize, 1..=3),
        squares in vec((any::<Index>(), piece()), 0..20),
        held in vec((side(), piece(), 1..4_i64), 0..5),
        turn in side(),
    ) {
        let empty = Qi::new(&shape, sin!("C"), sin!("x")).unwrap();
        let squares = squares.iter().map(|(place, piece)| (place.index(empty.board().len()), Some(*piece)));
        let mut qi = empty.board_diff(squares).unwrap();
        for (side, piece, count) in held {
            qi = qi.hand_diff(side, [(piece, count)]).unwrap_or(qi);
        }
        let qi = if turn == qi.turn() { qi } else { qi.toggle() };
        match Position::try_from(&qi) {
            Ok(position) => {
                round_trip(&position);
                assert_eq!(Qi::try_from(&position), Ok(qi));
            }
            Err(error) => {
                assert!(matches!(error, QiError::UnspellableShape { dimension } if shape[dimension] == 1 && dimension + 1 < shape.len()));
            }
        }
    }
}
