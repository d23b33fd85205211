//! Shogi.

mod play;
mod table;

pub use self::play::is_shogi_move;
pub(crate) use self::play::play_shogi;
pub use self::table::SHOGI;
pub(crate) use self::table::SHOGI_ATTACKS;
