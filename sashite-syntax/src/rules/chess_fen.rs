//! Reads the six fields of FEN, with the scanners that all of its relatives share.
//!
//! It stands outside `chess` because its error, `BadPlay`, is built on those of `chess`.

use super::chess::{CHESS, scan_castling, scan_en_passant};
use super::error::BadPlay;
use crate::game::{
    Extent, Notation, PositionBuf, after_startpos, closing_words, opening_words, scan_board,
    scan_counter, scan_turn,
};
use crate::text::{Cursor, Field, TextError};

const NOTATION: Notation = Notation::Chess;

/// Reads a position of chess, but not its moves, into an empty `buffer`.
pub(crate) fn scan_chess(
    mut start: Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<Extent, TextError<BadPlay>> {
    let cursor = &mut start;
    if let Some(startpos) = opening_words(cursor, &CHESS).map_err(TextError::widen)? {
        scan_chess(Cursor::new(startpos), buffer)?;
        return after_startpos(cursor, NOTATION).map_err(TextError::widen);
    }
    let board_start = cursor.at;
    scan_board(cursor, NOTATION, buffer).map_err(TextError::widen)?;
    buffer.set_turn(scan_turn(cursor, NOTATION).map_err(TextError::widen)?);
    scan_castling(cursor, buffer).map_err(TextError::widen)?;
    scan_en_passant(cursor, buffer).map_err(TextError::widen)?;
    let clock = scan_counter(cursor, Field::HalfmoveClock, NOTATION).map_err(TextError::widen)?;
    buffer.common.halfmove_clock = clock.unwrap_or(0);
    let number = scan_counter(cursor, Field::MoveNumber, NOTATION).map_err(TextError::widen)?;
    buffer.common.set_move_number(number.unwrap_or(1));
    let counter_may_follow = number.is_none();

    let moves_follow = closing_words(cursor, NOTATION).map_err(TextError::widen)?;
    Ok(Extent { board: board_start, end: cursor.at, moves_follow, counter_may_follow })
}
