//! Chess, which includes Chess960.

mod board;
mod castling;
mod en_passant;
mod legal;
#[cfg(feature = "book")]
mod legal_move;
mod piece_sets;
mod play;
mod polyglot_key;
mod polyglot_numbers;
mod reachable;
mod san;
mod table;

pub(crate) use self::castling::{
    BackRank, BadCastling, BadChessMove, IsNamedByFile, Right, RightSpelling,
    check_standard_castling, scan_castling, write_castling,
};
pub use self::castling::{Wing, castling_rook, has_chess960_rights};
pub(crate) use self::en_passant::{
    BadEnPassant, en_passant_ranks, scan_en_passant, set_en_passant,
};
pub(crate) use self::legal::{check_bishops, check_checkers, check_pawn_origin};
#[cfg(feature = "book")]
pub use self::legal_move::{LegalChessMove, Referee, without_idle_en_passant};
pub(crate) use self::piece_sets::PieceSets;
pub(crate) use self::play::{has_start_placement, is_in_check, is_mated, pass, play_chess};
pub use self::polyglot_key::polyglot_key;
pub(crate) use self::reachable::check_last_move;
pub(crate) use self::san::{Signs, is_chess_move, is_null_move, misspelling};
pub use self::table::CHESS;
pub(crate) use self::table::{CHESS_ATTACKS, SIZE, SQUARE_COUNT, mark_unmoved_pawns, rank_of};
