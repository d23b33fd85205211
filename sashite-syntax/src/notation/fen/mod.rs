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
use crate::error::Mistake;
use crate::layout::Setup;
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
trait OwnFields: Fn(Field, &mut Cursor<'_>, &mut Setup) -> Result<(), Mistake> + Copy {}

impl<F: Fn(Field, &mut Cursor<'_>, &mut Setup) -> Result<(), Mistake> + Copy> OwnFields for F {}

pub(super) fn scan_chess(start: Cursor<'_>, setup: &mut Setup) -> Result<Extent, Mistake> {
    scan(start, &Dialect::CHESS, setup, chess::scan)
}

pub(super) fn scan_shogi(start: Cursor<'_>, setup: &mut Setup) -> Result<Extent, Mistake> {
    scan(start, &Dialect::SFEN, setup, |_, cursor: &mut Cursor<'_>, setup: &mut Setup| {
        hands::scan(cursor, setup)
    })
}

pub(super) fn scan_declared(
    start: Cursor<'_>,
    dialect: &Dialect,
    setup: &mut Setup,
) -> Result<Extent, Mistake> {
    scan(start, dialect, setup, |field, cursor: &mut Cursor<'_>, setup: &mut Setup| match field {
        Field::Hands => hands::scan(cursor, setup),
        Field::Pockets => hands::scan_pockets(cursor, setup),
        _ => variant::scan(field, cursor, setup),
    })
}

/// Reads a position, but not its moves, into an empty `setup`.
fn scan(
    mut start: Cursor<'_>,
    dialect: &Dialect,
    setup: &mut Setup,
    own: impl OwnFields,
) -> Result<Extent, Mistake> {
    let cursor = &mut start;
    if let Some(startpos) = cursor.opening(dialect, setup.game.built_in)? {
        scan(Cursor::new(startpos), dialect, setup, own)?;
        return cursor.closing_startpos(dialect);
    }
    let (board, mut open) = (cursor.at, true);
    board::scan(cursor, dialect, setup, own)?;
    setup.set_turn(cursor.turn(dialect)?);
    for &field in dialect.fields {
        match field {
            Field::HalfmoveClock => {
                setup.extras.halfmove_clock = cursor.counter(field, dialect)?.unwrap_or(0)
            }
            Field::MoveNumber => {
                let number = cursor.counter(field, dialect)?;
                setup.extras.set_move_number(number.unwrap_or(1));
                open = number.is_none();
            }
            _ => own(field, cursor, setup)?,
        }
    }
    let has_moves = cursor.closing(dialect)?;
    Ok(Extent { board, end: cursor.at, has_moves, open })
}
