//! Reads and compares what errors and diagrams print.

use sashite::ParseError;

/// An error's message, without its place.
pub fn message(error: &ParseError) -> String {
    let suffix = format!(" (at byte {})", error.span().start);
    error.to_string().strip_suffix(&suffix).unwrap().to_owned()
}

/// Compares line by line, so that a failure shows both boards.
#[track_caller]
pub fn assert_lines(found: impl ToString, expected: &[&str]) {
    let (found, expected) = (found.to_string(), expected.join("\n"));
    assert!(found == expected, "found:\n{found}\nexpected:\n{expected}");
}
