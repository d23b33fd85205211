//! The one grammar behind [`sashite`](https://docs.rs/sashite), shared by its macros and its
//! run-time parsers. Depend on that crate: only what it re-exports is stable.
//!
//! Nothing here allocates. A scanner writes the [`layout`] into a zeroed buffer as far as that
//! reaches and says how many bytes it needs, so an empty buffer validates, and a caller sets
//! memory aside only for text that has passed every limit.

#![no_std]

mod buffer;
mod cursor;
pub mod engine;
mod error;
pub mod feen;
#[cfg(feature = "book")]
pub mod file;
pub mod layout;
pub mod limits;
mod notation;
mod rank;
mod report;
#[cfg(feature = "serde")]
pub mod serde_text;
mod shape;
mod token;
pub mod write;

pub use crate::error::{ConvertError, ErrorKind, ParseError, PartsError};
pub use crate::feen::typo::Warning;
pub use crate::notation::Source;
pub use crate::shape::{Shape, coordinate_in, index_in};
pub use crate::token::actor::Actor;
pub use crate::token::coordinate::Coordinate;
pub use crate::token::name::Name;
pub use crate::token::piece::Piece;
pub use crate::token::side::Side;
pub use crate::token::state::State;
pub use crate::token::style::Style;
pub use crate::token::style_name::StyleName;
