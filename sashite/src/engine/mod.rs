//! The notations of chess and shogi engines: a position, and the fields that FEEN lacks.

mod fen;
mod sfen;
mod shared;

pub use self::fen::Fen;
pub use self::sfen::Sfen;
