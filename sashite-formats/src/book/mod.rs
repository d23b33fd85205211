//! Turns the bytes of a file of positions into the bytes of a book. Start at [`compile()`].
//!
//! One module reads each layout of file, and hands its entries and errors to a `Collector`.

mod builder;
mod collector;
mod compile;
mod csv;
mod decode;
mod findings;
mod foreign_file;
mod foreign_line;
mod game_log;
mod game_start;
mod known_operations;
mod line_entry;
mod lines;
mod main_line;
mod notes;
mod numbered_lines;
mod opening_tree;
mod other_format;
mod pgn;
mod plies;
mod request;
mod size;
mod table;
mod tags;
mod yaneuraou;

pub use self::compile::compile;
pub use self::decode::Encoding;
pub use self::request::{PlyOptions, Request};
