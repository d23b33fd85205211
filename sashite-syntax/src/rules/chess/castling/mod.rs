//! Castling: the rights, their field in FEN, and the move.

mod error;
mod field;
mod play;
mod rights;

pub use self::error::Wing;
pub(crate) use self::error::{BadCastling, BadChessMove};
pub(crate) use self::field::{RightSpelling, scan_castling, write_castling};
pub(crate) use self::play::{Castling, castle, castling_meant_by};
pub(crate) use self::rights::{BackRank, IsNamedByFile, Right, check_standard_castling};
pub use self::rights::{castling_rook, has_chess960_rights};
