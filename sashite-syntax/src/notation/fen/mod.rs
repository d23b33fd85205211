//! FEN and SFEN: one reader and one writer, led by the tables of a game and of its dialect.
//!
//! Any run of blanks separates fields, and the fields after the side to move may be missing.

mod board;
mod chess;
mod diagnose;
mod fields;
mod hands;
mod variant;
mod words;
mod write;

pub(crate) use self::write::{Castling, field, write};
use crate::error::TextError;
use crate::layout::PositionBuf;
use crate::scan::Cursor;
use crate::value::{Dialect, Field};

/// Where a position stands in its text.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    /// Where its board starts.
    pub(super) board: usize,
    /// Where its moves start, or the rest of a line.
    pub(super) end: usize,
    pub(super) has_moves: bool,
    /// True if the text ended before its optional counters, so a number that follows may be one
    /// of them.
    pub(super) counter_may_follow: bool,
}

/// Reads a position, but not its moves, into an empty `buffer`.
pub(super) fn scan(
    mut start: Cursor<'_>,
    dialect: &Dialect,
    buffer: &mut PositionBuf,
) -> Result<Extent, TextError> {
    let cursor = &mut start;
    if let Some(startpos) = cursor.opening_words(dialect, buffer.game.built_in)? {
        scan(Cursor::new(startpos), dialect, buffer)?;
        cursor.check_no_field_after_startpos()?;
        let has_moves = cursor.closing_words(dialect)?;
        return Ok(Extent { board: 0, end: cursor.at, has_moves, counter_may_follow: false });
    }

    let board_start = cursor.at;
    board::scan(cursor, dialect, buffer)?;
    if dialect.has_pockets_for(buffer.game) {
        hands::scan_pockets(cursor, buffer)?;
    }
    buffer.set_turn(cursor.turn(dialect)?);

    let mut counter_may_follow = true;
    for &field in dialect.fields {
        match field {
            Field::HalfmoveClock => {
                let clock = cursor.counter(field, dialect)?;
                buffer.extras.halfmove_clock = clock.unwrap_or(0);
            }
            Field::MoveNumber => {
                let number = cursor.counter(field, dialect)?;
                buffer.extras.set_move_number(number.unwrap_or(1));
                counter_may_follow = number.is_none();
            }
            Field::Castling => chess::scan_castling(cursor, buffer)?,
            Field::EnPassant => chess::scan_en_passant(cursor, buffer)?,
            Field::Hands => hands::scan(cursor, buffer)?,
            _ => variant::scan(field, cursor, buffer)?,
        }
    }
    let has_moves = cursor.closing_words(dialect)?;
    Ok(Extent { board: board_start, end: cursor.at, has_moves, counter_may_follow })
}
