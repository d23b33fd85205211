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
//! | `extent` | Finds where an item, a statement or an element ends |
//! | `walk` | Finds the strings among the tokens |
//! | `beside` | Checks the moves in the strings beside a position |
//! | `checker` | Checks the strings of an item |
//! | `folder` | Checks the strings of every file in a folder |

mod beside;
mod checker;
mod extent;
mod fixture;
#[cfg(feature = "sources")]
pub mod folder;
mod placeholder;
mod string;
mod walk;
mod wrapped;

pub use self::checker::{BadString, CheckedItem, check_item};
pub use self::placeholder::StringUse;
pub use self::string::{CheckedString, check_string};
pub use self::walk::{FoundString, FoundStrings};
