//! Finds and checks the positions in Rust code, for `check_fen` and its siblings and for `Sources`.
//!
//! Two words recur here:
//!
//! - A *fixture* is a part of a string that was meant as a position, sound or not.
//! - A *gap* is a placeholder in a string, such as the `{}` of a format.
//!
//! Each module imports only those above it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | `placeholder` | Finds the gaps of a format or a help text |
//! | `wrapped` | Says how many lines a position takes |
//! | `fixture` | Gives one position to the reader of a line |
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
mod checker;
mod extent;
mod finder;
mod fixture;
#[cfg(feature = "sources")]
pub mod folder;
mod literal;
mod placeholder;
mod string;
mod tokens;
mod wrapped;

pub use self::checker::{BadString, CheckedItem, Checker};
pub use self::finder::{FoundString, FoundStrings};
pub use self::literal::{LiteralText, concat_text, string_text};
pub use self::placeholder::StringUse;
pub use self::string::{CheckedString, check_string};
