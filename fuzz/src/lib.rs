//! What must hold for any text.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use sashite::ParseError;

/// The value of `text`, once it has survived a round trip or its error has been drawn.
pub fn read<T>(text: &str, is_valid: fn(&str) -> bool) -> Option<T>
where
    T: FromStr<Err = ParseError> + Display + Debug + Eq,
{
    let result = text.parse::<T>();
    assert_eq!(is_valid(text), result.is_ok());
    let value = result.inspect_err(|error| draw(error, text)).ok()?;
    assert_eq!(value.to_string().parse().as_ref(), Ok(&value));
    Some(value)
}

/// Checks that `error` lies in `text`, and that its report is short and has carets.
pub fn draw(error: &ParseError, text: &str) {
    assert!(text.get(error.span()).is_some());
    let report = error.report(text).to_string();
    assert!(
        text.is_empty() || report.lines().nth(2).is_some_and(|line| line.ends_with('^')),
        "{report}"
    );
    assert!(report.len() < 8000);
}
