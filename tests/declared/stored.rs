//! What serde stores, and the key `serde`. Users store these forms, so the golden files never change.

use sashite::Side;
use serde::{Deserialize, Serialize};

use crate::in_plain::othello;

sashite::game! {
    #[game(shape = [3, 3], notation = plain, squares = gtp, serde)]
    mod mixed {
        pub enum Kind {
            #[piece("P", alias = "S")]
            Pawn,
            #[piece("Q~", from = Pawn)]
            Queen,
            #[piece(first = "x", second = "o")]
            Stone,
            #[piece(second = "K")]
            King,
        }
    }
}

use mixed::{Kind, Piece, Square, piece, square};

/// A move with two legs, which `game!` cannot declare.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct OwnMove {
    path: [Square; 3],
    taken: [Piece; 4],
    kinds: [Kind; 4],
    from_top: othello::Square,
}

#[test]
fn squares_pieces_and_kinds_are_their_text() {
    const JSON: &str = include_str!("../golden/own_tokens.json");
    const POSTCARD: &[u8] = include_bytes!("../golden/own_tokens.postcard");

    let value = OwnMove {
        path: [square!("a1"), square!("b2"), square!("c3")],
        taken: [piece!("s"), piece!("Q~"), piece!("o"), piece!("K")],
        kinds: Kind::ALL,
        from_top: othello::square!("F5"),
    };
    assert_eq!(serde_json::to_string(&value).unwrap(), JSON.trim_end());
    assert_eq!(serde_json::from_str::<OwnMove>(JSON).unwrap(), value);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), POSTCARD);
    assert_eq!(postcard::from_bytes::<OwnMove>(POSTCARD).unwrap(), value);
}

#[test]
fn what_is_loaded_is_checked() {
    for (error, phrase) in [
        (serde_json::from_str::<Square>(r#""D1""#).unwrap_err(), "no such square"),
        (serde_json::from_str::<Piece>(r#""Z""#).unwrap_err(), r#"found "Z""#),
        (serde_json::from_str::<Kind>(r#""Z""#).unwrap_err(), r#"found "Z""#),
        (serde_json::from_str::<Kind>("0").unwrap_err(), "a kind of piece as a string"),
    ] {
        assert!(error.to_string().contains(phrase), "{error}");
    }
}

#[test]
fn a_piece_that_its_side_lacks_is_not_stored() {
    let error = serde_json::to_string(&Piece { side: Side::First, kind: Kind::King }).unwrap_err();
    assert_eq!(
        error.to_string(),
        "this mixed piece cannot be stored: the first player has no King"
    );
}

sashite::game! {
    #[game(shape = [2], styles = "D", serde)]
    mod derived {
        #[derive(serde::Serialize)]
        #[cfg_attr(test, derive(serde::Deserialize))]
        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

#[test]
fn an_enum_keeps_the_form_that_it_derives() {
    let value = (derived::Kind::King, derived::piece!("k"));
    assert_eq!(serde_json::to_string(&value).unwrap(), r#"["King","k"]"#);
    assert_eq!(serde_json::from_str::<(_, _)>(r#"["King","k"]"#).unwrap(), value);
}

sashite::game! {
    #[game(shape = [3, 3], notation = fen)]
    mod limited {
        pub enum Kind {
            #[piece("K", min = 1, max = 1, on = "a1-c2")]
            King,
            #[piece("P", max = 3, total = 5, per_file = 2, hand)]
            Pawn,
            #[piece("Q", from = Pawn)]
            Queen,
        }
    }
}

#[test]
fn a_position_that_could_never_be_loaded_is_not_stored() {
    let three = limited::position!("k2/K2/PPP[] w");
    let four = three.with(limited::square!("b2"), Some(limited::piece!("P")));
    assert_eq!(
        serde_json::to_string(&four).unwrap_err().to_string(),
        "this position cannot be stored: invalid limited position: a fourth Pawn, on c1; a player \
         has at most 3"
    );
    assert!(postcard::to_allocvec(&four).is_err());
}

#[test]
fn a_changed_position_is_stored_exactly_if_it_passes_check_partial_and_is_then_loaded_whole() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut stored_count = 0;
    for _ in 0..2000 {
        let mut position = limited::Position::EMPTY;
        for _ in 0..random.u8(..7) {
            let side = random.choice(Side::ALL).unwrap();
            let piece = limited::Piece { side, kind: random.choice(limited::Kind::ALL).unwrap() };
            position = if random.u8(..6) == 0 {
                position.with_in_hand(random.choice(Side::ALL).unwrap(), piece, random.usize(..7))
            } else {
                position.with(random.choice(limited::Square::ALL).unwrap(), Some(piece))
            };
        }
        let stored = serde_json::to_value(position);
        assert_eq!(stored.is_ok(), position.check_partial().is_ok(), "{position:?}");
        if let Ok(stored) = stored {
            let loaded: limited::Position = sashite::deserialize_partial(stored).unwrap();
            assert_eq!(loaded, position);
            stored_count += 1;
        }
    }
    assert!((500..1500).contains(&stored_count), "{stored_count}");
}
