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
//! | `request` | Says how a file is to be read |
//! | `text` | Splits text into numbered lines |
//! | `decode` | Turns bytes into text |
//! | `quoted` | Reads strings in double quotes |
//! | `csv` | Splits text into rows of cells |
//! | `refusal` | Describes one error that is not a position's own |
//! | `findings` | Lists a file's errors or warnings |
//! | `notes` | Holds an entry's operations and the rest of its line |
//! | `main_line` | Records the moves that lead to an entry |
//! | `plies` | Counts each distinct move from each position |
//! | `builder` | Lays entries out as a book |
//! | `collector` | Receives entries and errors from the readers |
//! | `rest` | Splits the rest of a line into operations and data |
//! | `operations` | Interprets the operations that set counters or hold moves |
//! | `slips` | Finds typing errors that would pass for data |
//! | `foreign_line` | Explains a line that is no position at all |
//! | `line_entry` | Reads one position and the rest of its line |
//! | `lines` | Reads a file of one position a line |
//! | `table` | Reads a table under a header |
//! | `yaneuraou` | Reads a YaneuraOu book |
//! | `pgn` | Reads PGN |
//! | `foreign_file` | Explains a file of another kind than was asked for |
//! | `compile` | Chooses the reader for a file, and runs it |

mod builder;
mod collector;
mod compile;
mod csv;
mod decode;
mod findings;
mod foreign_file;
mod foreign_line;
mod heap;
mod line_entry;
mod lines;
mod main_line;
mod notes;
mod operations;
mod pgn;
mod plies;
mod quoted;
mod refusal;
mod request;
mod rest;
mod slips;
mod table;
mod text;
mod yaneuraou;

pub use crate::collector::CompiledBook;
pub use crate::compile::compile;
pub use crate::decode::Encoding;
pub use crate::heap::Heap;
pub use crate::request::Request;
