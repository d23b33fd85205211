//! Every reader of a declared game agrees with a model: `FromStr`, and those of literals and of files,
//! which only the macros call.

mod counting_limit;
mod lines;
mod model;
mod moves;
mod positions;

use std::fmt::{Debug, Display};
use std::str::FromStr;

use sashite::ParseError;
use test_support::{chess_and_shogi, in_feen, in_fen, in_plain, with_keys};

/// A position or a move.
trait Text: FromStr<Err = ParseError> + Display + Debug + Eq {}

impl<T: FromStr<Err = ParseError> + Display + Debug + Eq> Text for T {}

/// The texts that the report offers in place of `text`.
fn corrections(error: &ParseError, text: &str) -> Vec<String> {
    let report = error.report(text).to_string();
    let offers = report.lines().filter_map(|line| line.strip_prefix("help: write \""));
    let offers = offers.flat_map(|line| line.strip_suffix('"').unwrap().split("\" or \""));
    offers.map(str::to_owned).collect()
}
