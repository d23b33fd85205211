//! Reads a whole position, field by field, with the words around it: `position`, `fen`, `sfen`,
//! `startpos` and `moves`.

use super::after_board::{
    scan_counter, scan_declared_field, scan_declared_turn, scan_turn, three_check_error,
};
use super::board::scan_board;
use super::hands::{scan_hands, scan_pockets};
use crate::game::buffer::PositionBuf;
use crate::game::error::BadPosition;
use crate::game::notation::Notation;
use crate::game::table::Game;
use crate::text::{Cursor, Expected, Field, TextError, TextKind};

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

/// Where a position stands in its text.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    /// Where its board starts.
    pub(crate) board: usize,
    /// Where its moves start, or the rest of a line.
    pub(crate) end: usize,
    pub(crate) moves_follow: bool,
    /// True if the text ended before its optional counters, so a number that follows may be one
    /// of them.
    pub(crate) counter_may_follow: bool,
}

/// What follows the last field of a position.
struct AfterFields {
    /// Where the moves start, or the rest of a line.
    at: usize,
    moves_follow: bool,
}

/// Reads what may stand before the board: blanks and, except in bare text, `position` and the
/// notation's keyword. If `startpos` stands for the board, it returns the text of that position.
#[inline(always)]
pub(crate) fn opening_words(
    cursor: &mut Cursor<'_>,
    game: &Game,
) -> Result<Option<&'static str>, TextError<BadPosition>> {
    cursor.skip_blanks();
    let is_bare = matches!(cursor.text_kind, TextKind::Bare);
    if !is_bare {
        cursor.eat_word(b"position");
        cursor.eat_word(game.notation.keyword());
    }
    // Chess and shogi leave the word to `parse_command`, which a declared game does not have.
    let reads_startpos = !is_bare || !game.notation.is_built_in();
    if reads_startpos && game.start.is_some() && cursor.eat_word(b"startpos") {
        return Ok(game.start);
    }
    if cursor.at_field_end() { Err(cursor.unexpected(Expected::Position)) } else { Ok(None) }
}

/// Reads what follows `startpos`: only moves, or operations that start with `;`. Without that `;`,
/// the last word of `startpos e2e4` or `startpos b` would pass for the name of an operation.
pub(crate) fn after_startpos(
    cursor: &mut Cursor<'_>,
    notation: Notation,
) -> Result<Extent, TextError<BadPosition>> {
    if cursor.enter(Field::MoveNumber) {
        let whole = cursor.within(Field::Whole);
        return Err(whole.error_at(BadPosition::AfterStartpos, cursor.at, cursor.text.len()));
    }
    let moves_follow = closing_words(cursor, notation)?;
    Ok(Extent { board: 0, end: cursor.at, moves_follow, counter_may_follow: false })
}

/// Reads up to the moves or the rest of a line, and returns whether moves follow.
#[inline]
pub(crate) fn closing_words(
    cursor: &mut Cursor<'_>,
    notation: Notation,
) -> Result<bool, TextError<BadPosition>> {
    cursor.skip_blanks();
    if cursor.at == cursor.text.len() {
        return Ok(false);
    }
    let after = after_fields(*cursor, notation)?;
    cursor.at = after.at;
    Ok(after.moves_follow)
}

/// The rare part of [`closing_words`]. It takes the cursor by value, so
/// that the caller's can stay in registers.
fn after_fields(
    mut cursor: Cursor<'_>,
    notation: Notation,
) -> Result<AfterFields, TextError<BadPosition>> {
    cursor.field = Field::Whole;
    if cursor.word() == b"moves" {
        if cursor.text_kind == TextKind::Bare {
            return Err(cursor.error_at_word(BadPosition::CommandWord));
        }
        cursor.eat_word(b"moves");
        let moves_follow = !cursor.at_field_end();
        if moves_follow && cursor.text_kind == TextKind::Command {
            return Err(cursor.error_at(BadPosition::Moves, cursor.at, cursor.text.len()));
        }
        return Ok(AfterFields { at: cursor.at, moves_follow });
    }
    if let Some(error) = three_check_error(cursor, notation) {
        return Err(error);
    }
    if cursor.text_kind != TextKind::Line {
        return Err(cursor.error_at(BadPosition::ExtraField, cursor.at, cursor.text.len()));
    }
    Ok(AfterFields { at: cursor.at, moves_follow: false })
}
