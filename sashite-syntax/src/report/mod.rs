//! Draws things for people: an error with carets and help, a board as a grid, and a diff.
//!
//! Stable Rust cannot underline part of a literal, so compile errors use these reports too.

mod corrections;
mod diagram;
mod error;
pub mod grid;
mod help;
mod shown;

pub use self::diagram::{Diagram, Diff, debug_declared, debug_position};
pub use self::error::of_moves;
pub use self::help::PositionHelp;
pub use self::shown::{Fact, HeldItem, Shown};
