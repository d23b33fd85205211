//! FEN and SFEN: one reader and one writer, led by a game's table and its dialect's.
//!
//! Any run of blanks separates fields, and those after the side to move may be missing.

mod board;
mod chess;
mod fields;
mod hands;
mod write;

pub use self::write::{Castling, write};
use crate::error::{Mistake, ParseError};
use crate::layout::Setup;
use crate::scan::Cursor;
use crate::value::{Field, Grammar, Source};

/// Reads `text` into an empty `setup`, and returns where the rest of a line starts.
pub fn read(text: &str, source: Source, setup: &mut Setup) -> Result<usize, ParseError> {
    scan(text, source, setup).map_err(|mistake| mistake.under(Grammar::Game(setup.game)))
}

fn scan(text: &str, source: Source, setup: &mut Setup) -> Result<usize, Mistake> {
    let (cursor, dialect) = (&mut Cursor::bounded(text, source)?, setup.game.dialect);
    if cursor.opening(dialect)? {
        scan(setup.game.start, Source::Bare, setup)?;
        return cursor.closing_startpos(dialect);
    }
    board::scan(cursor, setup)?;
    setup.set_turn(cursor.turn(dialect)?);
    for &field in dialect.fields {
        match field {
            Field::Hands => hands::scan(cursor, setup)?,
            Field::Castling => chess::scan_castling(cursor, setup)?,
            Field::EnPassant => chess::scan_en_passant(cursor, setup)?,
            _ => match (cursor.counter(field, dialect)?, field) {
                (Some(clock), Field::HalfmoveClock) => setup.extras.halfmove_clock = clock,
                (Some(number), _) => setup.extras.set_move_number(number),
                (None, _) => {}
            },
        }
    }
    cursor.closing(dialect)
}
