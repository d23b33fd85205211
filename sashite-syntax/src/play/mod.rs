//! Attacks and moves of chess and shogi, and the `legal` check that rests on them.
//!
//! There is no move generator. A move is read, and then held to the rules one by one, so that a
//! refusal has a reason.
//!
//! A board here is a slice with a byte for each square, from the top left: zero, or `Piece::byte`.

mod attacks;
mod castle;
mod chess;
mod chess_board;
mod engine_move;
mod exposure;
mod legal;
mod reach;
mod reachable;
mod san;
mod shogi;

pub(crate) use self::chess::{
    has_start_placement, is_in_check, is_mated, pass, play as play_chess,
};
pub use self::engine_move::EngineMove;
pub(crate) use self::exposure::KingSafety;
pub use self::legal::legal;
pub(crate) use self::legal::{check_rules, remedy};
pub(crate) use self::san::{Signs, is_chess_move, is_null_move, misspelling};
pub use self::shogi::is_shogi_move;
pub(crate) use self::shogi::play as play_shogi;
use crate::value::{BuiltIn, Game};

/// Whether `word` has the form of one of `game`'s moves.
pub fn is_move(game: &Game, word: &[u8]) -> bool {
    match game.built_in {
        Some(BuiltIn::Chess) => is_chess_move(word),
        Some(BuiltIn::Shogi) => is_shogi_move(word),
        None => false,
    }
}
