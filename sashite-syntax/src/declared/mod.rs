//! The positions, pieces and moves of a game that `game!` declares. It has no rules of movement, so its
//! moves are checked for their form and never played. Its FEN is read by `game::fen`, and its castling
//! is in `game::declared_castling`.

mod check;
mod error;
mod moves;
mod piece;
mod position;
mod read_move;

pub use self::check::BitOrder;
pub(crate) use self::check::{adopt, check_changed, place_bitboards, unwritten};
pub(crate) use self::error::{BadDeclared, BadDeclaredMove};
pub use self::moves::{DeclaredMove, Promotion, has_one_kind_each, move_text, promotes_by_sign};
pub(crate) use self::piece::{read_piece, scan_spelling};
pub(crate) use self::position::{scan_before_moves, scan_declared};
pub(crate) use self::read_move::{IdleSteps, read_move, read_move_from, read_moves};
pub use self::read_move::{MoveList, reads_back};
