//! What differs between chess and shogi where text is read.

use super::chess::{is_chess_move, scan_castling, scan_en_passant};
use super::error::BadPlay;
use super::shogi::is_shogi_move;
use crate::game::{
    Extent, Game, Notation, PositionBuf, after_startpos, opening_words, scan_board_and_turn,
    scan_last_fields,
};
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
    mut start: Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<Extent, TextError<BadPlay>> {
    let cursor = &mut start;
    let game = buffer.game;
    if let Some(startpos) = opening_words(cursor, game).map_err(TextError::widen)? {
        scan_built_in(Cursor::new(startpos), buffer)?;
        return after_startpos(cursor, game.notation).map_err(TextError::widen);
    }
    let board_start = cursor.at;
    scan_board_and_turn(cursor, buffer).map_err(TextError::widen)?;
    if game.notation.is_chess() {
        scan_castling(cursor, buffer).map_err(TextError::widen)?;
        scan_en_passant(cursor, buffer).map_err(TextError::widen)?;
    }
    scan_last_fields(cursor, board_start, buffer).map_err(TextError::widen)
}
