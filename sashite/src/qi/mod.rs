//! Qi, a position with any type of piece, from which others are derived.

#[cfg(feature = "serde")]
mod bounded;
mod error;
mod limits;
mod position;
#[cfg(feature = "serde")]
mod stored;
mod token;

pub use self::error::QiError;
pub use self::position::{Nested, Qi};
pub use self::token::Token;
