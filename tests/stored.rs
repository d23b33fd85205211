//! The serde forms. Users store these, so the golden files never change: a new form gets new files.

use std::fmt::Debug;

use sashite::{
    Actor, Coordinate, Fen, Hand, Piece, Placement, Position, Qi, Sfen, Side, State, Style,
    StyleName,
};
use sashite::{cell, epin, feen, fen, gan, sfen, sin, snn};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str, binary: &[u8]) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json.trim_end());
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), binary);
    assert_eq!(postcard::from_bytes::<T>(binary).unwrap(), value);
    comes_back_from_cbor_and_message_pack(&value);
}

fn comes_back_from_cbor_and_message_pack<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: &T,
) {
    let mut cbor = Vec::new();
    ciborium::into_writer(value, &mut cbor).unwrap();
    assert_eq!(&ciborium::from_reader::<T, _>(cbor.as_slice()).unwrap(), value);
    for packed in [rmp_serde::to_vec(value).unwrap(), rmp_serde::to_vec_named(value).unwrap()] {
        assert_eq!(&rmp_serde::from_slice::<T>(&packed).unwrap(), value);
        assert_eq!(&rmp_serde::from_read::<_, T>(packed.as_slice()).unwrap(), value);
    }
}

#[test]
fn long_text_comes_back() {
    let position: Position = format!("{} / C/c", vec!["K+p"; 3000].join("/")).parse().unwrap();
    comes_back_from_cbor_and_message_pack(&(position.placement().clone(), position));
}

macro_rules! golden {
    ($name:literal, $value:expr) => {
        check(
            $value,
            include_str!(concat!("golden/", $name, ".json")),
            include_bytes!(concat!("golden/", $name, ".postcard")),
        )
    };
}

#[test]
fn tokens_are_their_text() {
    let words = ([Side::First, Side::Second], [State::Normal, State::Enhanced, State::Diminished]);
    golden!(
        "tokens",
        (snn!("CHESS"), sin!("c"), epin!("-K^'"), gan!("shogi:+p"), cell!("c3C"), words)
    );
}

#[test]
fn positions_are_their_canonical_text() {
    let hand: Hand = "bPP".parse().unwrap();
    let (fen, sfen) =
        (fen!("4k3/8/8/8/P7/8/8/4K2R b H a3 3 9"), sfen!("8k/9/9/9/9/9/9/9/K8 w pPP 24"));
    golden!("positions", (feen!("3/K//k///"), hand, feen!("k1/1+K PBP/p s/C"), fen, sfen));
}

#[test]
fn a_qi_is_a_struct() {
    golden!("qi", Qi::try_from(&feen!("k2/2+K 2PB/p s/C")).unwrap());
    let text = Qi::new(&[2], "C".to_owned(), "c".to_owned()).unwrap();
    golden!("qi_text", text.board_diff([(1, Some("C:K".to_owned()))]).unwrap());
}

sashite::game! {
    #[game(shape = [2, 3], styles = "AB")]
    mod in_feen {
        pub enum Kind { #[piece("K^", max = 1)] King, #[piece("S", style = "B", hand = any)] Stone }
    }
}

sashite::game! {
    #[game(shape = [2, 3], styles = "A", notation = fen)]
    mod in_fen {
        pub enum Kind { #[piece("P", hand)] Pawn, #[piece("Q~", alias = "F", from = Pawn)] Queen }
    }
}

sashite::game! {
    #[game(shape = [2, 3], styles = "A", notation = sfen)]
    mod in_sfen {
        pub enum Kind { #[piece("K", min = 1)] King, #[piece("P", hand)] Pawn }
    }
}

#[test]
fn a_declared_position_is_its_games_text() {
    let feen = in_feen::position!("k^2/1S'K^ ss/ b/A");
    let fen = in_fen::position!("f2/2P/pP r Kq b1 3+2 4 5 +0+1");
    golden!("games", (feen, fen, in_sfen::position!("k2/2K w pPP 7")));
}

sashite::game! {
    #[game(shape = [2, 3], notation = plain, turn = ["x", "o"], empty = ".", wall = "-")]
    #[game(counters(passes, move_number = 1), squares = gtp, moves)]
    mod in_plain {
        pub enum Kind { #[piece(first = "x", second = "o", hand)] Stone }
    }
}

sashite::game! {
    #[game(shape = [2, 3], notation = fen, wall = "*", squares = ucci, moves)]
    mod with_wall {
        pub enum Kind { #[piece("P", hand)] Pawn, #[piece("Q", from = Pawn)] Queen }
    }
}

sashite::game! {
    #[game(shape = [2, 3], notation = sfen, moves)]
    mod with_usi {
        pub enum Kind { #[piece("P", hand)] Pawn, #[piece("+P", from = Pawn)] Tokin }
    }
}

#[test]
fn a_game_with_its_own_notation_is_stored_in_it() {
    let plain = in_plain::position!("x-1/2o[ox] o 2");
    let walled = with_wall::position!("q*1/2P[p] b - a0 4 5");
    // What these are in FEEN can be stored too, so their letters there must not change either.
    golden!("own_games", (plain, walled, Position::from(plain), Position::from(walled)));
}

#[test]
fn a_declared_move_is_its_text() {
    let in_gtp = in_plain::moves!("c2 a1-b2 0000");
    let in_ucci = with_wall::moves!("a0a1 a0a1Q P@c1 pass");
    golden!("own_moves", (in_gtp, in_ucci, with_usi::moves!("1b1a 1b1a+ P*3a 0000")));
    assert!(refusal::<with_usi::Move>(r#""4a3a""#).contains("no such square"));
}

#[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
struct Problem {
    #[serde(deserialize_with = "sashite::deserialize_partial")]
    position: in_sfen::Position,
}

#[test]
fn a_partial_position_is_loaded_by_a_function_that_the_refusal_names() {
    golden!("partial", Problem { position: in_sfen::position!("k2/3 b P 1", partial) });

    let named = r#"deserialize_with = "sashite::deserialize_partial""#;
    assert!(refusal::<in_sfen::Position>(r#""k2/3 b P 1""#).contains(named));
    // The function would not help with any other mistake, and it keeps the other checks.
    assert!(!refusal::<in_sfen::Position>(r#""k2/3 b K 1""#).contains(named));
    assert!(refusal::<Problem>(r#"{"position":"k2/3 b K 1"}"#).contains("it cannot be held"));
}

#[test]
fn a_declared_position_is_checked() {
    for (message, phrase) in [
        (refusal::<in_feen::Position>(r#""K^K^1/3 / A/a""#), "a second King, on b2"),
        (refusal::<in_fen::Position>(r#""3/3 / A/a""#), "the pockets are missing"),
        (refusal::<in_sfen::Position>(r#""k2/3 b - 1""#), "the first player has no King"),
        (refusal::<in_sfen::Position>("8"), "expected Position as a string"),
    ] {
        assert!(message.contains(phrase), "{message}");
    }
}

fn refusal<T: DeserializeOwned + Debug>(json: &str) -> String {
    serde_json::from_str::<T>(json).unwrap_err().to_string()
}

#[test]
fn text_is_validated() {
    for (message, phrase) in [
        (refusal::<StyleName>(r#""Chess""#), "invalid SNN"),
        (refusal::<Style>(r#""CC""#), "invalid SIN"),
        (refusal::<Piece>(r#""K+""#), "invalid EPIN"),
        (refusal::<Actor>(r#""CHESS:k""#), "invalid GAN"),
        (refusal::<Coordinate>(r#""7g""#), "invalid CELL"),
        (refusal::<Placement>(r#""8/0""#), "invalid FEEN placement"),
        (refusal::<Hand>(r#""P2""#), "invalid FEEN hand"),
        (refusal::<Position>(r#""8 / C/C""#), "invalid FEEN styles"),
        (refusal::<Fen>(r#""startpos""#), "engine command"),
        (refusal::<Sfen>(r#""sfen 9/9/9/9/9/9/9/9/9 b""#), "engine command"),
        (refusal::<Position>("8"), "expected Position as a string"),
        (refusal::<Side>(r#""white""#), r#"expected "first" or "second""#),
    ] {
        assert!(message.contains(phrase), "{message}");
    }
}

#[test]
fn a_qi_is_validated() {
    let long = format!("\"{}\"", "x".repeat(256));
    for (from, to, phrase) in [
        ("[2,3]", "[3,3]", "the board has 6 squares, but its shape has 9"),
        ("[2,3]", "[1,1,2,3]", "limit of 3"),
        ("[2,3]", "[0,3]", "has size 0"),
        (r#"["P",2]"#, r#"["P",3]"#, "7 pieces, more than the 6 squares"),
        (r#"["P",2]"#, r#"["P",-1]"#, "invalid value"),
        (r#""+K""#, &long, "limit of 255"),
        (r#""s""#, &long, "limit of 255"),
        (r#","turn":"second""#, "", "missing field `turn`"),
        (r#""turn""#, r#""clock":1,"turn""#, "unknown field `clock`"),
    ] {
        let json = include_str!("golden/qi.json").replace(from, to);
        for message in [
            refusal::<Qi<String, String>>(&json),
            serde_json::from_str::<Qi<&str, &str>>(&json).unwrap_err().to_string(),
        ] {
            assert!(message.contains(phrase), "{message}");
        }
    }
}

#[test]
fn a_qi_at_its_limits_comes_back() {
    let longest: Box<str> = "x".repeat(Qi::MAX_PIECE_BYTESIZE).into();
    let empty = Qi::new(&[1, 1, 2], longest.clone(), "c".into()).unwrap();
    comes_back_from_cbor_and_message_pack(&empty.board_diff([(1, Some(longest))]).unwrap());

    let json = include_str!("golden/qi.json").replace("[2,3]", "6");
    assert!(refusal::<Qi>(&json).contains("expected a list of at most 3 items"));
}
