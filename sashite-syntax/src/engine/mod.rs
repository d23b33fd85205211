//! FEN and SFEN, the notations of chess and shogi engines.

mod board;
mod castling;
mod en_passant;
pub mod fen;
mod fields;
pub mod sfen;

pub(crate) use self::castling::CastlingFault;
pub use self::castling::Wing;
pub(crate) use self::en_passant::EnPassantFault;
