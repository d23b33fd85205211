//! Reads a whole position, field by field.

use super::board::scan_board;
use super::declared_fields::scan_declared_field;
use super::fields::{scan_counter, scan_declared_turn, scan_turn};
use super::hands::{scan_hands, scan_pockets};
use super::words::{Extent, after_startpos, closing_words, opening_words};
use crate::game::buffer::PositionBuf;
use crate::game::error::BadPosition;
use crate::text::{Cursor, Field, TextError};

/// Reads a position, but not its moves, into an empty `buffer`.
///
/// Chess has a reader of its own, since its castling and en passant become marks on the board.
pub(crate) fn scan_fen(
    mut start: Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<Extent, TextError<BadPosition>> {
    let cursor = &mut start;
    let game = buffer.game;
    let notation = game.notation;
    if let Some(startpos) = opening_words(cursor, game)? {
        scan_fen(Cursor::new(startpos), buffer)?;
        return after_startpos(cursor, notation);
    }
    let board_start = cursor.at;
    scan_board(cursor, notation, buffer)?;
    if game.has_pockets() {
        scan_pockets(cursor, notation, buffer)?;
    }
    let turn = match notation.plain() {
        Some(plain) => scan_declared_turn(cursor, game, plain)?,
        None => scan_turn(cursor, notation)?,
    };
    buffer.set_turn(turn);

    let fields = notation.fields();
    let mut counter_may_follow = !fields.is_empty();
    for &field in fields {
        match field {
            Field::HalfmoveClock | Field::MoveNumber | Field::Counter(_) => {
                let written = scan_counter(cursor, field, notation)?;
                set_counter(buffer, field, written);
                counter_may_follow = written.is_none();
            }
            Field::Hands => scan_hands(cursor, buffer)?,
            _ => scan_declared_field(field, cursor, buffer)?,
        }
    }
    let moves_follow = closing_words(cursor, notation)?;
    Ok(Extent { board: board_start, end: cursor.at, moves_follow, counter_may_follow })
}

/// Sets the counter that `field` holds, to its default if the text has left it out.
fn set_counter(buffer: &mut PositionBuf, field: Field, written: Option<u32>) {
    if written.is_some() {
        buffer.fields.note_counter();
    }
    match field {
        Field::Counter(slot) => {
            let default = buffer.game.notation.counter(slot).default;
            buffer.fields.set_counter(slot as usize, written.unwrap_or(default));
        }
        Field::MoveNumber => buffer.common.set_move_number(written.unwrap_or(1)),
        _ => buffer.common.halfmove_clock = written.unwrap_or(0),
    }
}
