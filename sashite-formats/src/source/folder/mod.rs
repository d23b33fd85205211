//! Checks the positions in every Rust file of a folder, as `sashite::Sources` does.
//!
//! Each module imports only those above it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | `options` | Reads and applies the options of a check or a comment |
//! | `files` | Lists and reads the files |
//! | `traced` | Remembers where a text stands in its file |
//! | `comments` | Finds each `// sashite:` comment, and what it covers |
//! | `markdown` | Finds the code and the quotes in a doc comment |
//! | `contents` | Collects the strings and those comments of one file |
//! | `nearest` | Checks a line against several notations |
//! | `file` | Checks the strings of one file |
//! | `check` | Checks every file, and words the result |

mod check;
mod comments;
mod contents;
mod file;
mod files;
mod markdown;
mod nearest;
mod options;
mod traced;

pub use self::check::{Counts, check_folder};
pub use self::options::SourceOption;
