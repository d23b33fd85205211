//! Checks the positions in the Rust files and the data files of a folder, as `sashite::Sources` does.
//!
//! Each module imports only those above it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | `settings` | Says what is asked, and reads the options of a comment or an attribute |
//! | `files` | Lists and reads the files |
//! | `traced` | Remembers where a text stands in its file |
//! | `candidates` | Says whether Rust's text may have a position, before it is lexed |
//! | `comments` | Finds each `// sashite:` comment, and what it covers |
//! | `calls` | Reads the calls of macros that name a file or give a text |
//! | `markdown` | Finds the code and the quotes in a doc comment |
//! | `contents` | Collects the strings and those comments of one Rust file |
//! | `exceptions` | Says which comments cover a position |
//! | `nearest` | Checks a line against several notations |
//! | `file` | Checks the strings of one file |
//! | `check` | Checks every file, and words the result |

mod calls;
mod candidates;
mod check;
mod comments;
mod contents;
mod exceptions;
mod file;
mod files;
mod markdown;
mod nearest;
mod settings;
mod traced;

pub use self::check::{Counts, check_folder};
pub use self::settings::Settings;
