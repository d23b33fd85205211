//! Finds and checks the positions in Rust code, as `check_fen` and its siblings do.
//!
//! Each module imports only those above it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | `placeholder` | Finds the gaps of a format or a help text, such as `{}` |
//! | `board_like` | Tells a board from a path or a date |
//! | `recognise` | Guesses whether text was meant as a position, or as moves |
//! | `lines` | Says how many lines a position takes |
//! | `cells` | Finds the positions in the middle of a line |
//! | `fixture` | Gives one position to the reader that the macros use |
//! | `string` | Checks every position in one string |
//! | `literal` | Gives the text of a Rust literal |
//! | `items` | Reads attributes, and finds where an item ends |
//! | `finder` | Finds the strings among an item's tokens |
//! | `checker` | Checks those strings, and the moves that stand beside them |

mod board_like;
mod cells;
mod checker;
mod finder;
mod fixture;
mod items;
mod lines;
mod literal;
mod placeholder;
mod recognise;
mod string;

pub use self::board_like::FixtureNotation;
pub use self::checker::{BadString, CheckedItem, Checker};
pub use self::finder::{FoundString, FoundStrings};
pub use self::fixture::Mistake;
pub use self::literal::{concat_text, unescaped_string};
pub use self::placeholder::StringUse;
pub use self::string::{CheckedString, check_string};
