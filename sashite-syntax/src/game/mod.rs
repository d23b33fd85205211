//! Checks of a position, and the games that are built in.
//!
//! A check takes a position's ranks, pieces or hands, and names the part that is at fault. It never
//! sees text, so it serves every notation.

pub(crate) mod castling;
pub(crate) mod check;
mod checks;
mod chess;
mod convert;
pub(crate) mod en_passant;
mod shogi;
mod strict;
mod typo;

pub use self::castling::castling_rook;
pub use self::checks::Checks;
pub use self::chess::CHESS;
pub(crate) use self::chess::mark_unmoved_pawns;
pub use self::convert::{convert_to_chess, convert_to_shogi};
pub use self::shogi::SHOGI;
pub(crate) use self::typo::likely_typo;
