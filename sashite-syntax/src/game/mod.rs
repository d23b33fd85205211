//! Checks of a position, and the games that are built in.
//!
//! A check takes a position's ranks, pieces or hands, and names the part that is at fault. It never
//! sees text, so it serves every notation.

mod assemble;
pub(crate) mod castling;
mod census;
pub(crate) mod chess;
mod convert;
mod declared;
pub(crate) mod en_passant;
pub(crate) mod feen_options;
pub(crate) mod limits;
mod raw_feen_options;
pub(crate) mod resolve;
mod sets;
mod shogi;
mod strict;
mod typo;

pub use self::assemble::squares_in;
pub use self::castling::castling_rook;
pub use self::chess::CHESS;
pub(crate) use self::chess::mark_unmoved_pawns;
pub use self::convert::{convert_to_chess, convert_to_shogi};
pub use self::raw_feen_options::RawFeenOptions;
pub use self::shogi::SHOGI;
pub(crate) use self::typo::likely_typo;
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
