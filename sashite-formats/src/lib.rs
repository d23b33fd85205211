//! Reads what only the compiler needs: the strings of Rust source, and files of positions.
//!
//! This crate serves the macros of `sashite`, which is the crate to depend on. It uses no compiler
//! API, so tests and fuzzers can call it.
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
//! | `text` | Splits text into numbered lines |
//! | `refusal` | Describes one error that is not a position's own |
//! | `operations` | Splits and checks what follows a position on its line |
//! | `source` | Finds and checks the positions in a program's strings |
//! | `picture` | Translates the picture of a board into the usual text |
//! | `book` | Turns a file into a book |

// The readers of files are the only callers of some shared helpers.
#![cfg_attr(not(feature = "book"), allow(dead_code))]

#[cfg(feature = "book")]
mod book;
mod heap;
mod operations;
pub mod picture;
mod refusal;
pub mod source;
mod text;

#[cfg(feature = "book")]
pub use crate::book::{Encoding, PlyOptions, Request, compile};
pub use crate::heap::Heap;
