//! FEN and SFEN: one reader and one writer, led by a game's table and its dialect's.
//!
//! Any run of blanks separates fields, and those after the side to move may be missing.

mod board;
mod chess;
mod fields;
mod hands;
mod variant;
mod write;

pub(crate) use self::write::Castling;
pub(crate) use self::write::{field, write};
use crate::error::TextError;
use crate::layout::PositionBuf;
use crate::scan::Cursor;
use crate::value::{Dialect, Field, Pockets};

/// Where a position stands in its text.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub(super) board: usize,
    /// Where its moves start, or the rest of a line.
    pub(super) end: usize,
    pub(super) has_moves: bool,
    /// Whether a counter could still have followed.
    pub(super) counter_may_follow: bool,
}

/// Reads a position, but not its moves, into an empty `buffer`.
pub(super) fn scan(
    mut start: Cursor<'_>,
    dialect: &Dialect,
    buffer: &mut PositionBuf,
) -> Result<Extent, TextError> {
    let cursor = &mut start;
    if let Some(startpos) = cursor.opening(dialect, buffer.game.built_in)? {
        scan(Cursor::new(startpos), dialect, buffer)?;
        return cursor.closing_startpos(dialect);
    }
    let (board, mut counter_may_follow) = (cursor.at, true);
    board::scan(cursor, dialect, buffer)?;
    if dialect.pockets == Pockets::Read && buffer.game.has_hands() {
        hands::scan_pockets(cursor, buffer)?;
    }
    buffer.set_turn(cursor.turn(dialect)?);
    for &field in dialect.fields {
        match field {
            Field::HalfmoveClock => {
                buffer.extras.halfmove_clock = cursor.counter(field, dialect)?.unwrap_or(0)
            }
            Field::MoveNumber => {
                let number = cursor.counter(field, dialect)?;
                buffer.extras.set_move_number(number.unwrap_or(1));
                counter_may_follow = number.is_none();
            }
            Field::Castling | Field::EnPassant => chess::scan(field, cursor, buffer)?,
            Field::Hands => hands::scan(cursor, buffer)?,
            _ => variant::scan(field, cursor, buffer)?,
        }
    }
    let has_moves = cursor.closing(dialect)?;
    Ok(Extent { board, end: cursor.at, has_moves, counter_may_follow })
}
