//! The strategies and settings of the seeded property tests.

use std::fmt::{Debug, Display};
use std::hash::{BuildHasher, Hash, RandomState};
use std::str::FromStr;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sashite::{ParseError, Piece, Side, State};

use crate::vectors::rows;

pub const PIECE: &str = r"[-+]?[A-Za-z]\^?'?";

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn side() -> impl Strategy<Value = Side> {
    select(&[Side::First, Side::Second][..])
}

pub fn piece() -> impl Strategy<Value = Piece> {
    let state = select(&[State::Normal, State::Enhanced, State::Diminished][..]);
    (prop::char::range('A', 'Z'), side(), state, any::<[bool; 2]>()).prop_map(
        |(letter, side, state, marks)| {
            Piece::new(letter, side, state).unwrap().with_terminal(marks[0]).with_derived(marks[1])
        },
    )
}

fn matching(pattern: String) -> impl Strategy<Value = String> {
    prop::string::string_regex(&pattern).unwrap()
}

/// Placements in their only spelling: two counts never touch, and an inner rank is never empty.
pub fn placement() -> impl Strategy<Value = String> {
    let count = "[1-9][0-9]?";
    let rank = format!("({count}|({count})?({PIECE}({count})?){{1,5}})");
    matching(format!("/{{0,2}}({rank}(/{{1,3}}{rank}){{0,6}})?/{{0,2}}"))
}

pub fn hand() -> impl Strategy<Value = String> {
    matching(format!("(([1-9][0-9]?)?{PIECE}){{0,4}}"))
}

pub fn position() -> impl Strategy<Value = String> {
    (placement(), hand(), hand(), "[A-Z]/[a-z]|[a-z]/[A-Z]")
        .prop_map(|(board, first, second, styles)| format!("{board} {first}/{second} {styles}"))
}

/// The first column of any row of a vector file.
pub fn first_column(file: &'static str) -> impl Strategy<Value = String> {
    select(rows(file).map(|row| row[0].to_owned()).collect::<Vec<_>>())
}

/// Asserts that the text of `value` reads as an equal value, with an equal hash.
pub fn round_trip<T: FromStr<Err = ParseError> + Display + Debug + Eq + Hash>(value: &T) {
    let (again, hasher) = (value.to_string().parse::<T>().unwrap(), RandomState::new());
    assert_eq!((&again, hasher.hash_one(&again)), (value, hasher.hash_one(value)));
}
