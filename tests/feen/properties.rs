//! Seeded properties of placements and positions.

use std::hash::{BuildHasher, RandomState};

use proptest::prelude::*;
use sashite::{Placement, Position, Side, feen};
use test_support::properties::{config, placement, position, round_trip};

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn placements_are_written_back_exactly(text in placement()) {
        assert_eq!(text.parse::<Placement>().unwrap().to_string(), text);
    }

    #[test]
    fn positions_and_their_parts_come_back(text in position()) {
        let position: Position = text.parse().unwrap();
        round_trip(&position.toggle());
        round_trip(position.placement());
        round_trip(position.hand(Side::Second));
    }

    #[test]
    fn a_constant_hashes_like_any_spelling_of_it(items in Just(vec!["P", "2P", "1b", "+R^", "b"]).prop_shuffle()) {
        let parsed: Position = format!("k1/2 {}/ S/s", items.concat()).parse().unwrap();
        let (constant, hasher) = (feen!("k1/2 3P2b+R^/ S/s"), RandomState::new());
        assert_eq!((&parsed, hasher.hash_one(&parsed)), (&constant, hasher.hash_one(&constant)));
    }
}
