//! Seeded properties of tokens.

use proptest::collection::vec;
use proptest::prelude::*;
use sashite::{Actor, Coordinate, Style};
use test_support::properties::{config, piece, round_trip};

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn tokens_come_back(name in "[A-Z][a-z]{0,63}", piece in piece(), indices in vec(any::<u8>(), 1..=3)) {
        let actor = Actor::new(&name, piece.letter(), piece.side(), piece.state()).unwrap();
        assert_eq!(actor.name(), name.as_str());
        round_trip(&piece);
        round_trip(&actor.with_terminal(piece.is_terminal()));
        round_trip(&actor.style_name());
        round_trip(&Style::new(piece.letter(), piece.side()).unwrap());
        round_trip(&Coordinate::new(&indices).unwrap());
    }
}
