//! Reads the pieces of Rust that macros and `Sources` share: literals, `concat!` and attributes.

mod attributes;
mod literal;
mod tokens;

pub use self::attributes::Applied;
#[cfg(feature = "sources")]
pub(crate) use self::attributes::leading_attribute;
pub(crate) use self::attributes::{Attribute, leading_attributes};
pub use self::literal::LiteralText;
pub(crate) use self::literal::{ConcatPiece, concat_pieces, string_text};
pub(crate) use self::tokens::{MacroCall, flatten, is_punct};
