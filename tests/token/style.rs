//! SNN and SIN: the name and the letter of a style.

use std::collections::HashMap;

use sashite::{ErrorKind, PartsError, Side, State, Style, StyleName, sin, snn};
use test_support::values::hash;

#[test]
fn names_keep_their_text() {
    let names =
        ["CHESS", "SHOGI", "XIANGQI", "MAKRUK", "CHATURANGA", "SHATRANJ", "RAUMSCHACH", "OMEGA"];
    for text in names.into_iter().chain(["chess", "shogi", "xiangqi", "makruk"]) {
        let name = StyleName::parse(text).unwrap();
        assert!(StyleName::is_valid(text));
        assert_eq!([name.as_str(), name.as_ref(), name.to_string().as_str()], [text; 3]);
    }
}

#[test]
fn names_have_one_case_and_only_letters() {
    use ErrorKind::{Empty, MixedCase, UnexpectedCharacter};
    for (text, kind, span) in [
        ("Chess", MixedCase, 1..2),
        ("Shogi", MixedCase, 1..2),
        ("XiangQi", MixedCase, 1..2),
        ("Chess960", MixedCase, 1..2),
        ("CHESS960", UnexpectedCharacter, 5..6),
        ("3DChess", UnexpectedCharacter, 0..1),
        ("GO9X9", UnexpectedCharacter, 2..3),
        ("MINI_SHOGI", UnexpectedCharacter, 4..5),
        ("", Empty, 0..0),
    ] {
        let error = text.parse::<StyleName>().unwrap_err();
        assert_eq!((error.kind(), error.span()), (kind, span), "{text}");
        assert!(!StyleName::is_valid(text));
    }
}

#[test]
fn a_names_case_is_its_side() {
    assert_eq!((snn!("CHESS").side(), snn!("chess").side()), (Side::First, Side::Second));
    assert_eq!((snn!("CHESS").flip(), snn!("chess").flip()), (snn!("chess"), snn!("CHESS")));
    assert_eq!(snn!("GO").with_side(Side::First), snn!("GO"));
}

#[test]
fn names_are_equal_and_hash_by_their_text() {
    let parsed = StyleName::parse("CHESS").unwrap();
    assert_eq!((parsed, hash(parsed)), (snn!("CHESS"), hash(snn!("CHESS"))));
    assert_ne!(parsed, snn!("chess"));
}

#[test]
fn names_work_in_collections() {
    let names = [snn!("CHESS"), snn!("SHOGI"), snn!("XIANGQI"), snn!("MAKRUK")];
    assert_eq!(
        names.iter().filter(|name| name.as_str().starts_with('X')).collect::<Vec<_>>(),
        [&snn!("XIANGQI")]
    );
    let letters = HashMap::from([
        (snn!("CHESS"), sin!("C")),
        (snn!("chess"), sin!("c")),
        (snn!("COURIER"), sin!("C")),
    ]);
    assert_eq!(letters[&"chess".parse().unwrap()], sin!("c"));
    assert!([snn!("CHESS"), snn!("CHESSX"), snn!("GO"), snn!("chess")].is_sorted());
}

#[test]
fn a_style_is_a_letter_and_a_side() {
    assert_eq!(
        (sin!("s").letter(), sin!("s").side(), sin!("s").flip()),
        ('S', Side::Second, sin!("S"))
    );
    assert_eq!(Style::new('C', Side::Second), Ok(sin!("c")));
    assert_eq!(Style::new('c', Side::Second), Err(PartsError::Letter { letter: 'c' }));
    assert!([sin!("C"), sin!("S"), sin!("c")].is_sorted());
}

#[test]
fn sides_and_states_are_words() {
    assert_eq!(format!("{} {:>7}", Side::First, Side::First.flip()), "first  second");
    let states = [State::Diminished, State::Enhanced, State::default()];
    assert_eq!(states.map(|state| state.to_string()), ["diminished", "enhanced", "normal"]);
}
