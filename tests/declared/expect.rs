//! Assertions about what a text is read as.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use sashite::{ErrorKind, ParseError};

/// A position, a square or a piece.
pub(crate) trait Text: FromStr<Err = ParseError> + Display + Debug + Eq {}

impl<T: FromStr<Err = ParseError> + Display + Debug + Eq> Text for T {}

/// `text` is valid, and is written back as it is.
#[track_caller]
pub(crate) fn keeps<T: Text>(text: &str) -> T {
    writes(text, text)
}

/// `text` is valid, and means the same as `written`.
#[track_caller]
pub(crate) fn writes<T: Text>(text: &str, written: &str) -> T {
    let value: T = text.parse().unwrap();
    assert_eq!(value.to_string(), written);
    assert_eq!(written.parse::<T>().unwrap(), value);
    value
}

/// `marked`, less its `«` and `»`, is refused for what stands between them.
#[track_caller]
pub(crate) fn refuses<T: Text>(marked: &str, kind: ErrorKind, message: &str) {
    let (start, text) = (marked.find('«').unwrap(), marked.replace(['«', '»'], ""));
    let end = marked.find('»').unwrap() - '«'.len_utf8();
    let error = text.parse::<T>().unwrap_err();
    assert_eq!(
        (error.to_string(), error.kind(), error.span()),
        (format!("invalid {message} (at byte {start})"), kind, start..end)
    );
    for correction in corrections(&error, &text) {
        correction.parse::<T>().unwrap();
    }
}

/// The texts that the report offers in place of `text`.
pub(crate) fn corrections(error: &ParseError, text: &str) -> Vec<String> {
    let report = error.report(text).to_string();
    let offers = report.lines().filter_map(|line| line.strip_prefix("help: write \""));
    let offers = offers.flat_map(|line| line.strip_suffix('"').unwrap().split("\" or \""));
    offers.map(str::to_owned).collect()
}
