//! Attacks and moves of chess and shogi, and the `legal` check that rests on them.
//!
//! There is no move generator. A move is read, and then held to the rules one by one, so that a
//! refusal has a reason.

mod attacks;
mod castle;
mod chess;
mod legal;
mod san;
mod shogi;

pub(crate) use self::legal::check_legal;
pub use self::legal::legal;
pub(crate) use self::san::is_chess_move;
pub use self::shogi::is_shogi_move;
use crate::error::BadMove;
use crate::layout::PositionBuf;
use crate::value::{BuiltIn, Game, PieceId, prefix};

/// A move in UCI or USI, padded with zeros.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct EngineMove([u8; 5]);

impl EngineMove {
    /// Its text.
    pub fn as_str(&self) -> &str {
        prefix(&self.0, if self.0[4] == 0 { 4 } else { 5 })
    }
}

/// Plays the move that `word` spells. A refused one changes nothing.
///
/// With `chess960`, castling is always returned as the king taking its rook.
pub(crate) fn play(
    buffer: &mut PositionBuf,
    word: &[u8],
    chess960: bool,
) -> Result<EngineMove, BadMove> {
    match buffer.game.built_in {
        Some(BuiltIn::Chess) => chess::play(buffer, san::read(word)?, chess960),
        _ => shogi::play(buffer, word),
    }
}

/// Whether `word` has the form of one of `game`'s moves.
pub(crate) fn is_move(game: &Game, word: &[u8]) -> bool {
    match game.built_in {
        Some(BuiltIn::Chess) => is_chess_move(word),
        Some(BuiltIn::Shogi) => is_shogi_move(word),
        None => false,
    }
}

/// What a square's byte is in chess or shogi, for messages.
const fn cell(game: &Game, byte: u8) -> PieceId {
    PieceId(game.tables.cells[byte as usize])
}
