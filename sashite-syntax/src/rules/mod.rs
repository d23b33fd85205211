//! Chess and shogi: their tables, their attacks and moves, and the rules that a position must keep.
//!
//! There is no move generator. A move is read, and then held to the rules one by one, so that a
//! refusal has a reason.
//!
//! A board here is a slice with a byte for each square, from the top left: zero, or `Piece::byte`.

mod assemble;
mod attacks;
mod chess;
mod error;
mod legal;
mod move_names;
mod shogi;

pub use self::assemble::{ConvertError, convert_to_chess, convert_to_shogi};
pub(crate) use self::assemble::{
    grant_rights, place, place_en_passant, place_in_hand, place_sets, squares_in,
};
pub use self::chess::{CHESS, castling_rook, has_chess960_rights, polyglot_key};
#[cfg(feature = "book")]
pub use self::chess::{LegalChessMove, Referee, without_idle_en_passant};
pub(crate) use self::chess::{
    PieceSets, RightSpelling, has_start_placement, is_chess_move, is_in_check, is_mated,
    is_null_move, misspelling, pass, play_chess, scan_chess, write_castling,
};
pub(crate) use self::error::{
    BadCastling, BadEnPassant, BadMove, BadPlay, BadSpelling, BrokenRule, Remedy,
};
pub(crate) use self::legal::{check_legal, check_rules, remedy};
pub use self::move_names::{EngineMove, Wing};
pub(crate) use self::shogi::play_shogi;
pub use self::shogi::{SHOGI, is_shogi_move};
use crate::game::{Extent, Game, Notation, PositionBuf, scan_fen};
use crate::text::{Cursor, TextError};

/// Whether `word` has the form of one of `game`'s moves. It is false in any declared game.
pub fn is_move(game: &Game, word: &[u8]) -> bool {
    match game.notation {
        Notation::Chess => is_chess_move(word),
        Notation::Shogi => is_shogi_move(word),
        _ => false,
    }
}

/// Reads FEN or SFEN, but not its moves, into an empty `buffer`.
pub(crate) fn scan_built_in(
    start: Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<Extent, TextError<BadPlay>> {
    if buffer.game.notation.is_chess() {
        return scan_chess(start, buffer);
    }
    scan_fen(start, buffer).map_err(TextError::widen)
}
