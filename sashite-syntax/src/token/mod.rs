//! The tokens: a style's name (SNN) and letter (SIN), a piece (EPIN), an actor (GAN) and a square
//! (CELL).
//!
//! A token's `scan` reads it from the cursor and stops after it. Its `scan_whole` also requires the
//! text to end there. They use `tri!` because a `const fn` cannot use `?`.

mod actor;
pub mod code;
mod coordinate;
mod error;
mod letters;
mod parts;
mod piece;
#[cfg(feature = "serde")]
pub mod serde_text;
mod side;
mod style;
mod style_name;

pub use self::actor::Actor;
pub(crate) use self::coordinate::scan_letters;
pub use self::coordinate::{Coordinate, off_board};
pub(crate) use self::error::BadToken;
pub use self::letters::Letters;
pub use self::parts::PartsError;
pub use self::piece::{Piece, Select, State};
pub use self::side::Side;
pub use self::style::Style;
pub use self::style_name::{Name, StyleName};
