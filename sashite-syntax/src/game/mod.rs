//! Chess and shogi: their tables, their marks, and how their positions are built from parts.

mod assemble;
pub(crate) mod castling;
pub(crate) mod chess;
mod convert;
pub(crate) mod en_passant;
mod forbidden;
mod shogi;

pub use self::assemble::squares_in;
pub use self::castling::castling_rook;
pub use self::chess::CHESS;
pub(crate) use self::chess::mark_unmoved_pawns;
pub use self::convert::{convert_to_chess, convert_to_shogi};
pub use self::shogi::SHOGI;
