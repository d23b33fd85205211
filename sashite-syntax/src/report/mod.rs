//! Draws things for people: an error with carets and help, and a board as a grid.
//!
//! Stable Rust cannot underline part of a literal, so compile errors use these reports too.

mod context;
mod corrections;
mod diagram;
mod diff;

mod editor;
mod edits;
mod error_report;
mod excerpt;
mod facts;

pub mod grid;
mod help;
mod hints;
mod moves;
mod other_notation;
mod subject;
mod warning_report;

pub use self::diagram::{Diagram, debug};
pub use self::diff::Diff;

pub use self::excerpt::Excerpt;
pub use self::facts::{Fact, HeldItem};
pub use self::help::PositionHelp;

pub use self::moves::of_moves;
pub use self::subject::Subject;
