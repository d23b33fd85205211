//! The macros that read a file into a book.

mod choosing;
mod macros;
