//! What differs between chess and shogi where text is read.

use super::chess::is_chess_move;
use super::chess_fen::scan_chess;
use super::error::BadPlay;
use super::shogi::is_shogi_move;
use crate::game::{Extent, Game, Notation, PositionBuf, scan_fen};
use crate::text::{Cursor, TextError};

/// The games whose moves this crate knows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BuiltIn {
    Chess,
    Shogi,
}

impl BuiltIn {
    /// Which of the two `game` is. It must not be a declared game.
    pub(crate) const fn of(game: &Game) -> Self {
        match game.notation {
            Notation::Chess => Self::Chess,
            Notation::Shogi => Self::Shogi,
            _ => panic!("only chess and shogi have their moves played"),
        }
    }
}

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
    match BuiltIn::of(buffer.game) {
        BuiltIn::Chess => scan_chess(start, buffer),
        BuiltIn::Shogi => scan_fen(start, buffer).map_err(TextError::widen),
    }
}
