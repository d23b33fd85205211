//! FEN and SFEN: one reader and one writer, led by a game's table and its dialect's.
//!
//! Any run of blanks separates fields, and those after the side to move may be missing.

mod board;
mod chess;
mod fields;
mod hands;
mod variant;
mod write;

pub use self::write::Castling;
pub(crate) use self::write::{field, write_any, write_chess, write_shogi};
use crate::error::TextError;
use crate::layout::PositionBuf;
use crate::scan::Cursor;
use crate::value::{Dialect, Field};

/// Where a position stands in its text.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) board: usize,
    /// Where its moves start, or the rest of a line.
    pub(super) end: usize,
    pub(super) has_moves: bool,
    /// Whether a counter could still have followed.
    pub(super) open: bool,
}

/// Reads a field that only some games have. Each reader names its own, so that it links no other.
trait OwnFields: Fn(Field, &mut Cursor<'_>, &mut PositionBuf) -> Result<(), TextError> + Copy {}

impl<F: Fn(Field, &mut Cursor<'_>, &mut PositionBuf) -> Result<(), TextError> + Copy> OwnFields
    for F
{
}

pub(super) fn scan_chess(start: Cursor<'_>, buffer: &mut PositionBuf) -> Result<Extent, TextError> {
    scan(start, &Dialect::CHESS, buffer, chess::scan)
}

pub(super) fn scan_shogi(start: Cursor<'_>, buffer: &mut PositionBuf) -> Result<Extent, TextError> {
    scan(start, &Dialect::SFEN, buffer, |_, cursor: &mut Cursor<'_>, buffer: &mut PositionBuf| {
        hands::scan(cursor, buffer)
    })
}

pub(super) fn scan_declared(
    start: Cursor<'_>,
    dialect: &Dialect,
    buffer: &mut PositionBuf,
) -> Result<Extent, TextError> {
    scan(start, dialect, buffer, |field, cursor: &mut Cursor<'_>, buffer: &mut PositionBuf| {
        match field {
            Field::Hands => hands::scan(cursor, buffer),
            Field::Pockets => hands::scan_pockets(cursor, buffer),
            _ => variant::scan(field, cursor, buffer),
        }
    })
}

/// Reads a position, but not its moves, into an empty `buffer`.
fn scan(
    mut start: Cursor<'_>,
    dialect: &Dialect,
    buffer: &mut PositionBuf,
    own: impl OwnFields,
) -> Result<Extent, TextError> {
    let cursor = &mut start;
    if let Some(startpos) = cursor.opening(dialect, buffer.game.built_in)? {
        scan(Cursor::new(startpos), dialect, buffer, own)?;
        return cursor.closing_startpos(dialect);
    }
    let (board, mut open) = (cursor.at, true);
    board::scan(cursor, dialect, buffer, own)?;
    buffer.set_turn(cursor.turn(dialect)?);
    for &field in dialect.fields {
        match field {
            Field::HalfmoveClock => {
                buffer.extras.halfmove_clock = cursor.counter(field, dialect)?.unwrap_or(0)
            }
            Field::MoveNumber => {
                let number = cursor.counter(field, dialect)?;
                buffer.extras.set_move_number(number.unwrap_or(1));
                open = number.is_none();
            }
            _ => own(field, cursor, buffer)?,
        }
    }
    let has_moves = cursor.closing(dialect)?;
    Ok(Extent { board, end: cursor.at, has_moves, open })
}
