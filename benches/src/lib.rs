//! What the benchmarks share: their input, and crates built under a stopwatch.

mod compare;
mod games;
mod input;
mod scratch_crate;

pub use crate::compare::{ROUNDS, compare};
pub use crate::games::Games;
pub use crate::input::Input;
pub use crate::scratch_crate::{Cost, Profile, ScratchCrate};

/// The root of the repository.
pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
