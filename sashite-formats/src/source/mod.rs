//! Finds and checks the positions in Rust code, for `check_fen` and its siblings and for `Sources`.
//!
//! Three words recur here:
//!
//! - A *fixture* is a part of a string that was meant as a position, sound or not.
//! - A *slip* is one wrong keystroke: a character that was left out, added or mistaken for another.
//! - A *gap* is a placeholder in a string, such as the `{}` of a format.
//!
//! Each module imports only those above it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | `notation` | Says what positions are read as |
//! | `placeholder` | Finds the gaps of a format or a help text, such as `{}` |
//! | `board_like` | Tells a board from a path or a date |
//! | `recognise` | Guesses whether text was meant as a position, or as moves |
//! | `lines` | Says how many lines a position takes |
//! | `cells` | Finds the positions in the middle of a line |
//! | `declared` | Reads a declared game's command, or its board alone |
//! | `fixture` | Gives one position to the reader that the macros use |
//! | `string` | Checks every position in one string |
//! | `tokens` | Answers small questions about Rust's tokens |
//! | `literal` | Gives the text of a Rust literal |
//! | `attributes` | Reads the attributes of an item |
//! | `extent` | Finds where an item, a statement or an element ends |
//! | `finder` | Finds the strings among the tokens |
//! | `checker` | Checks the strings of an item, and the moves that stand beside them |
//! | `folder` | Checks the strings of every file in a folder |

// `folder` is the only caller of some shared helpers.
#![cfg_attr(not(feature = "sources"), allow(dead_code))]

mod attributes;
mod board_like;
mod cells;
mod checker;
mod declared;
mod extent;
mod finder;
mod fixture;
#[cfg(feature = "sources")]
pub mod folder;
mod lines;
mod literal;
mod notation;
mod placeholder;
mod recognise;
mod string;
mod tokens;

pub use self::checker::{BadString, CheckedItem, Checker};
pub use self::finder::{FoundString, FoundStrings};
pub use self::fixture::Mistake;
pub use self::literal::{LiteralText, concat_text, string_text};
pub use self::notation::FixtureNotation;
pub use self::placeholder::StringUse;
pub use self::string::{CheckedString, check_string};
