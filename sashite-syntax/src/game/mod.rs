//! Chess and shogi: their tables, their marks, and how their positions are built from parts.

mod assemble;
pub(crate) mod castling;
pub(crate) mod chess;
mod convert;
pub(crate) mod en_passant;
mod shogi;

pub use self::assemble::squares_in;
pub use self::castling::castling_rook;
pub use self::chess::CHESS;
pub(crate) use self::chess::mark_unmoved_pawns;
pub use self::convert::{convert_to_chess, convert_to_shogi};
pub use self::shogi::SHOGI;
use crate::value::PieceId;

/// The `forbidden` table of a square board. Ranks are counted from 0 in the order written.
const fn forbid_ranks<const LEN: usize>(size: usize, mut ranks: &[(PieceId, usize)]) -> [u8; LEN] {
    let (mut table, row) = ([0; LEN], LEN / (size * size));
    while let [(PieceId(cell), rank), rest @ ..] = ranks {
        let mut file = 0;
        while file < size {
            table[(*rank * size + file) * row + *cell as usize] = 1;
            file += 1;
        }
        ranks = rest;
    }
    table
}
