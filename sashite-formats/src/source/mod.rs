//! Positions among the strings of a program, as `check_fen` and its siblings find and check them.
//!
//! `recognise` guesses where a string has what was meant as a position, `lines` says how many lines
//! each takes, and `fixture` gives it to the reader that the macros use. `check` leads them
//! through a whole string.

mod board_like;
mod check;
mod fixture;
mod lines;
mod placeholder;
mod recognise;

pub use self::board_like::FixtureNotation;
pub use self::check::{CheckedString, check_string};
pub use self::fixture::Mistake;
pub use self::placeholder::StringUse;
pub use self::recognise::looks_like_moves;
