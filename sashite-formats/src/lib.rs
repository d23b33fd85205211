//! Reads what only macros and tests need: the strings of Rust source, pictures of boards, and files
//! of positions.
//!
//! This crate serves the macros and the `Sources` of `sashite`, which is the crate to depend on. It
//! uses no compiler API, so tests and fuzzers can call it.
//!
//! Cargo builds a macro's dependencies without optimisation, so the loops that visit every byte use
//! plain indexing, where an iterator would cost several calls for each byte.
//!
//! # Layers
//!
//! Each module imports only those above it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | `heap` | Stores a position that has been read |
//! | `file_marks` | Names the characters that may stand around a file's text |
//! | `location` | Gives the line and the column of an offset |
//! | `line` | Finds the position in a line, splits the line, and checks its rest |
//! | `picture` | Translates the picture of a board into the usual text |
//! | `book` | Collects a file's entries and errors, and lays the book out |
//! | `line_layouts` | Reads one position a line, YaneuraOu's books and books of `pos` lines |
//! | `pgn` | Reads PGN |
//! | `table` | Reads CSV and TSV |
//! | `polyglot` | Lays plies out as a Polyglot book |
//! | `file` | Decodes a file, and chooses its reader |
//! | `rust` | Reads Rust's literals, `concat!` and attributes |
//! | `arguments` | Reads the text and the options of a macro, an attribute or a comment |
//! | `source` | Finds and checks the positions in a program's strings |
//!
//! Those from `book` to `file` need the feature `book`.

pub mod arguments;
#[cfg(feature = "book")]
mod book;
#[cfg(feature = "book")]
mod file;
#[cfg(any(feature = "book", feature = "sources"))]
mod file_marks;
mod heap;
mod line;
#[cfg(feature = "book")]
mod line_layouts;
mod location;
#[cfg(feature = "book")]
mod pgn;
pub mod picture;
#[cfg(feature = "book")]
mod polyglot;
pub mod rust;
pub mod source;
#[cfg(feature = "book")]
mod table;

#[cfg(feature = "book")]
pub use crate::book::{Encoding, PlyOptions, Request};
#[cfg(feature = "book")]
pub use crate::file::{check_polyglot, compile, cut_polyglot};
pub use crate::heap::Heap;
pub use crate::line::Mistake;
