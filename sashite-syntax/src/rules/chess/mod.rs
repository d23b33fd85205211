//! Chess, which includes Chess960. Its FEN is in `fen`, and the spellings of its moves in `san`.

mod board;
mod castling;
mod en_passant;
mod fen;
mod legal;
#[cfg(feature = "book")]
mod legal_move;
mod piece_sets;
mod play;
mod polyglot_key;
mod san;
mod table;

pub(crate) use self::castling::{BackRank, IsNamedByFile, Right, check_standard_castling};
pub use self::castling::{castling_rook, has_chess960_rights};
pub(crate) use self::en_passant::{en_passant_ranks, set_en_passant};
pub(crate) use self::fen::{RightSpelling, scan_chess, write_castling};
pub(crate) use self::legal::{check_bishops, check_checkers, check_last_move, check_pawn_origin};
#[cfg(feature = "book")]
pub use self::legal_move::{LegalChessMove, Referee, without_idle_en_passant};
pub(crate) use self::piece_sets::PieceSets;
pub(crate) use self::play::{has_start_placement, is_in_check, is_mated, pass, play_chess};
pub use self::polyglot_key::polyglot_key;
pub(crate) use self::san::{is_chess_move, is_null_move, misspelling};
pub use self::table::CHESS;
pub(crate) use self::table::{CHESS_ATTACKS, SIZE, SQUARE_COUNT, mark_unmoved_pawns, rank_of};
