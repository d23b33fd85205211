//! `count`, `Result`, `hmvc` and `fmvn`, which act alike as an operation, a column and a tag.

use sashite_formats::{PlyOptions, Request};

use crate::read::{FEN, PLIES, check_doubt, errors, only, summary};

const RESULTS: Request<'_> =
    Request { plies: Some(PlyOptions { results: true, ..PlyOptions::ALL }), ..FEN };

/// A file of each layout with the game `1. e4`, in which `name` has `value`.
fn layouts<'a>(request: &Request<'a>, name: &str, value: &str) -> [(Request<'a>, String); 4] {
    [
        (Request { ..*request }, format!("1. e4; {name} {value};")),
        (Request { ..*request }, format!("startpos moves e2e4; id a; {name} \"{value}\"")),
        (Request { ..*request }, format!("[{name} \"{value}\"] 1. e4")),
        (Request { column: Some("pgn"), ..*request }, format!("pgn\t{name}\n1. e4\t{value}")),
    ]
}

#[test]
fn a_count_multiplies_its_game() {
    for name in ["count", "Count", "COUNT"] {
        for (value, count) in [("500", 500), ("1200.0", 1200), ("7.00", 7), ("0", 0), ("", 1)] {
            for (request, text) in layouts(&PLIES, name, value) {
                let expected = format!("sm=e2e4 & count={count}");
                assert_eq!(only(&request, &text).operations, expected, "{text:?}");
            }
        }
    }
    assert_eq!(
        summary(&RESULTS, "1. e4 e5 1-0; count 500\n1. e4 0-1; count 2;"),
        [
            "1: sm=e2e4 & count=502 & wins=500 & draws=0 & losses=2",
            "1: sm=e7e5 & count=500 & wins=0 & draws=0 & losses=500"
        ]
    );
}

#[test]
fn a_count_that_is_no_plain_number_is_an_error() {
    for value in ["1,200", "-5", "1.2E+03", "1.000", "1 200", "0.5", "many", "18446744073709551616"]
    {
        let files = [layouts(&FEN, "count", value), layouts(&PLIES, "Count", value)];
        for (request, text) in files.into_iter().flatten() {
            assert!(errors(&request, &text)[0].contains("invalid count"), "{text:?}");
        }
    }
}

#[test]
fn a_count_that_would_not_be_used_is_a_doubt() {
    check_doubt(&PLIES, "e4; count 1; count 2", "1:20");
    check_doubt(&PLIES, "1. e4 ; count 500\ne5", "1:7");
}

#[test]
fn a_result_is_counted_in_any_spelling_or_refused() {
    for (value, tally) in [
        ("1-0", "wins=1 & draws=0 & losses=0"),
        ("1-0 ", "wins=1 & draws=0 & losses=0"),
        ("1:0", "wins=1 & draws=0 & losses=0"),
        ("0 - 1", "wins=0 & draws=0 & losses=1"),
        ("0.5-0.5", "wins=0 & draws=1 & losses=0"),
        ("0,5-0,5", "wins=0 & draws=1 & losses=0"),
    ] {
        let files = [layouts(&RESULTS, "Result", value), layouts(&RESULTS, "result", value)];
        for (request, text) in files.into_iter().flatten() {
            assert_eq!(only(&request, &text).operations, format!("sm=e2e4 & count=1 & {tally}"));
        }
    }
    for value in ["white", "1", "2-0", "01-Jan"] {
        for (request, text) in layouts(&RESULTS, "Result", value) {
            assert!(errors(&request, &text)[0].contains("cannot be counted"), "{text:?}");
        }
    }
}

#[test]
fn the_counters_may_be_given_by_name() {
    for (name, counters) in [("hmvc", " 7 1"), ("HMVC", " 7 1"), ("fmvn", " 0 7")] {
        for (request, text) in layouts(&FEN, name, "7") {
            assert!(only(&request, &text).position.ends_with(counters), "{text:?}");
        }
        for (request, text) in layouts(&FEN, name, "x") {
            assert!(errors(&request, &text)[0].contains("expected a whole number"), "{text:?}");
        }
    }
}
