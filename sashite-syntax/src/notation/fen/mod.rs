//! FEN and SFEN: one reader and one writer, led by a game's table and its dialect's.
//!
//! Any run of blanks separates fields, and those after the side to move may be missing.

mod board;
mod chess;
mod fields;
mod hands;
mod variant;
mod write;

pub(crate) use self::write::{Castling, field, write};
use crate::error::Mistake;
use crate::layout::Setup;
use crate::scan::Cursor;
use crate::value::{BuiltIn, Dialect, Field};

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

/// Reads a position, but not its moves, into an empty `setup`.
pub(super) fn scan(
    mut start: Cursor<'_>,
    dialect: &Dialect,
    setup: &mut Setup,
) -> Result<Extent, Mistake> {
    let cursor = &mut start;
    if cursor.opening(dialect, setup.game.built_in.is_some())? {
        scan_start(dialect, setup);
        return cursor.closing_startpos(dialect);
    }
    let (board, mut open) = (cursor.at, true);
    board::scan(cursor, dialect, setup)?;
    setup.set_turn(cursor.turn(dialect)?);
    for &field in dialect.fields {
        match field {
            Field::Hands => hands::scan(cursor, setup)?,
            Field::Castling => chess::scan_castling(cursor, setup)?,
            Field::EnPassant => chess::scan_en_passant(cursor, setup)?,
            Field::HalfmoveClock => {
                setup.extras.halfmove_clock = cursor.counter(field, dialect)?.unwrap_or(0)
            }
            Field::MoveNumber => {
                let number = cursor.counter(field, dialect)?;
                setup.extras.set_move_number(number.unwrap_or(1));
                open = number.is_none();
            }
            _ => variant::scan(field, cursor, setup)?,
        }
    }
    let has_moves = cursor.closing(dialect)?;
    Ok(Extent { board, end: cursor.at, has_moves, open })
}

/// Reads what `startpos` stands for.
pub(super) fn scan_start(dialect: &Dialect, setup: &mut Setup) {
    let start = match setup.game.built_in {
        Some(BuiltIn::Chess) => "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
        _ => "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b",
    };
    assert!(scan(Cursor::new(start), dialect, setup).is_ok(), "the start position is valid");
}
