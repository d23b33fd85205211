//! Turns the bytes of a file of positions into the bytes of a book. Start at [`compile()`].
//!
//! This crate serves the macros of `sashite`, which is the crate to depend on. It uses no compiler
//! API, so tests and fuzzers can call it.
//!
//! One module reads each layout of file, and hands its entries and errors to a `Collector`. Cargo
//! builds a macro's dependencies without optimisation, so the loops that visit every byte use plain
//! indexing, where an iterator would cost several calls for each byte.
//!
//! # Layers
//!
//! Each module imports only those above it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | `heap` | Stores a position that has been read |
//! | `text` | Splits text into numbered lines |
//! | `decode` | Turns bytes into text |
//! | `request` | Says how a file is to be read |
//! | `quoted` | Reads strings in double quotes |
//! | `csv` | Splits text into rows of cells |
//! | `refusal` | Describes one error that is not a position's own |
//! | `findings` | Lists a file's errors or warnings |
//! | `notes` | Holds an entry's operations and the rest of its line |
//! | `main_line` | Records the moves that lead to an entry |
//! | `plies` | Counts each distinct move from each position |
//! | `opening_tree` | Remembers the first moves that games share |
//! | `size` | Holds a book to its limits |
//! | `builder` | Lays entries out as a book |
//! | `collector` | Receives entries, errors and doubts from the readers |
//! | `game_log` | Follows one game while it is played |
//! | `rest` | Splits the rest of a line into operations and data |
//! | `counters` | Applies the operations that set counters |
//! | `move_values` | Checks the operations that hold moves |
//! | `slips` | Finds typing errors that would pass for data |
//! | `second_position` | Finds a position in the rest of a line |
//! | `foreign_line` | Explains a line that is no position at all |
//! | `line_entry` | Reads one position and the rest of its line |
//! | `lines` | Reads a file of one position a line |
//! | `table` | Reads a table under a header |
//! | `yaneuraou` | Reads a YaneuraOu book |
//! | `tags` | Reads PGN's tags, and groups them into games |
//! | `game_start` | Finds a game's first position in its tags |
//! | `pgn` | Reads PGN |
//! | `numbered_lines` | Tells PGN with no tags from lines with operations |
//! | `foreign_file` | Explains a file of another kind than was asked for |
//! | `other_format` | Names a format that cannot be read |
//! | `compile` | Chooses the reader for a file, and runs it |

mod builder;
mod collector;
mod compile;
mod counters;
mod csv;
mod decode;
mod findings;
mod foreign_file;
mod foreign_line;
mod game_log;
mod game_start;
mod heap;
mod line_entry;
mod lines;
mod main_line;
mod move_values;
mod notes;
mod numbered_lines;
mod opening_tree;
mod other_format;
mod pgn;
mod plies;
mod quoted;
mod refusal;
mod request;
mod rest;
mod second_position;
mod size;
mod slips;
mod table;
mod tags;
mod text;
mod yaneuraou;

pub use crate::collector::CompiledBook;
pub use crate::compile::compile;
pub use crate::decode::Encoding;
pub use crate::heap::Heap;
pub use crate::request::{PlyOptions, Request};
