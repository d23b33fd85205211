//! Checks the positions in a program's own strings: those of one item with an attribute, and those of
//! a whole package with `Sources`.

mod attributes;
#[cfg(feature = "sources")]
mod sources;

pub use self::attributes::{check_feen, check_fen, check_sfen};
#[cfg(feature = "sources")]
pub use self::sources::{Coverage, SourceErrors, Sources};
