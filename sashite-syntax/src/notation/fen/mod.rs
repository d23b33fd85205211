//! FEN, SFEN and the `plain` notation of a declared game: one reader and one writer, led by the
//! tables of a game and of its dialect.
//!
//! Any run of blanks separates fields, and the fields after the side to move may be missing. In a
//! plain game, so may everything after the board.

mod board;
mod chess;
mod diagnose;
mod fields;
mod hands;
mod turn_word;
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
    if let Some(startpos) = cursor.opening_words(dialect, buffer.game)? {
        scan(Cursor::new(startpos), dialect, buffer)?;
        return cursor.after_startpos(dialect);
    }

    let board_start = cursor.at;
    board::scan(cursor, dialect, buffer)?;
    if dialect.has_pockets_for(buffer.game) {
        hands::scan_pockets(cursor, dialect, buffer)?;
    }
    let turn = match dialect.plain {
        Some(plain) => cursor.turn_word(buffer.game, plain)?,
        None => cursor.turn(dialect)?,
    };
    buffer.set_turn(turn);

    let mut counter_may_follow = !dialect.fields.is_empty();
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
            Field::Counter(slot) => {
                let value = cursor.counter(field, dialect)?;
                let default = dialect.counter(slot).default;
                buffer.fields.set_counter(slot as usize, value.unwrap_or(default));
                counter_may_follow = value.is_none();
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
