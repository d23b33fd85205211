//! Damaged text of any notation is read whole, or refused with a report that can be drawn.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use sashite::{
    Actor, Checks, Coordinate, Fen, Hand, ParseError, Piece, Placement, Position, Sfen, Style,
    StyleName,
};
use test_support::properties::{
    PIECE, config, first_column, hand, placement, position, round_trip,
};
use test_support::vectors;

/// Valid text of any notation, with up to three characters replaced, added or left out.
fn damaged() -> impl Strategy<Value = String> {
    let valid = prop_oneof![
        "[A-Z]{1,8}|[a-z]{1,2}[1-9][A-C]?|[a-z]{1,8}:[-+]?[a-z]",
        PIECE,
        placement(),
        hand(),
        position(),
        first_column(vectors::CHESS),
        first_column(vectors::SHOGI),
    ];
    let edit = (any::<Index>(), 0..2_usize, r"[-+^'/ :;0-9KkPpwb]?|[ -~]|[\n\t’é将\x{feff}🨀]");
    (valid, vec(edit, 0..=3)).prop_map(|(text, edits)| {
        let mut characters: Vec<char> = text.chars().collect();
        for (place, removed, added) in edits {
            let start = place.index(characters.len() + 1);
            characters.splice(start..characters.len().min(start + removed), added.chars());
        }
        characters.into_iter().collect()
    })
}

fn drawable(error: ParseError, text: &str) {
    assert!(text.get(error.span()).is_some(), "{error:?}");
    let report = error.report(text).to_string();
    assert!(
        text.is_empty() || report.lines().nth(2).unwrap().trim().bytes().all(|byte| byte == b'^'),
        "{report}"
    );
}

fn read<T: FromStr<Err = ParseError> + Display + Debug + Eq + Hash>(
    text: &str,
    is_valid: fn(&str) -> bool,
) {
    let result = text.parse::<T>();
    assert_eq!(is_valid(text), result.is_ok());
    let error = match result {
        Ok(value) => return round_trip(&value),
        Err(error) => error,
    };
    drawable(error, text);
    if let Some((_, fixes)) = error.report(text).to_string().split_once("\nhelp: write \"") {
        let fixes = fixes.lines().next().unwrap().replace(r"\t", "\t").replace(r"\n", "\n");
        assert!(fixes.strip_suffix('"').unwrap().split("\" or \"").all(is_valid), "{fixes}");
    }
}

proptest! {
    #![proptest_config(config(4000))]

    #[test]
    fn any_text_is_read_whole_or_refused_with_carets(text in damaged()) {
        read::<StyleName>(&text, StyleName::is_valid);
        read::<Style>(&text, Style::is_valid);
        read::<Piece>(&text, Piece::is_valid);
        read::<Actor>(&text, Actor::is_valid);
        read::<Coordinate>(&text, Coordinate::is_valid);
        read::<Placement>(&text, Placement::is_valid);
        read::<Hand>(&text, Hand::is_valid);
        read::<Position>(&text, Position::is_valid);
        read::<Fen>(&text, Fen::is_valid);
        read::<Sfen>(&text, Sfen::is_valid);
        let checks = Checks::new().strict().shape(&[2, 2, 3]).hand("P");
        let errors = [checks.validate(&text).err(), Position::parse_strict(&text).err(), Fen::parse_command(&text).err()];
        errors.into_iter().flatten().for_each(|error| drawable(error, &text));
    }
}
