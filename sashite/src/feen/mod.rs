//! The values of FEEN, which holds a position of any game, and their macros.

mod board_traits;
pub(crate) mod bytes;
mod checks;
pub(crate) mod hand;
mod macros;
mod placement;
mod position;

pub(crate) use self::board_traits::board_traits;
pub use self::checks::Checks;
pub use self::hand::{Hand, HandItems};
pub use self::placement::Placement;
pub use self::position::Position;
