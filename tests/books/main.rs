//! Books: the macros that compile a file, and what a program does with the result.

mod choosing;
mod entries;
mod macros;
