//! The positions of chess and shogi, whose rules this crate knows, and their macros.

mod fen;
mod macros;
mod sfen;
mod shared;

pub use self::fen::Fen;
pub use self::sfen::Sfen;
