//! The fields that only chess has, which become marks on its pieces.

use crate::error::{Expected, Reason, TextError};
use crate::game::castling::{BackRank, Right};
use crate::game::{en_passant, mark_unmoved_pawns};
use crate::layout::PositionBuf;
use crate::scan::Cursor;
use crate::value::{Coordinate, Field, Side, Wing};

#[inline]
pub(super) fn scan(
    field: Field,
    cursor: &mut Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), TextError> {
    match field {
        Field::Castling => scan_castling(cursor, buffer),
        _ => scan_en_passant(cursor, buffer),
    }
}

#[inline]
fn scan_castling(cursor: &mut Cursor<'_>, buffer: &mut PositionBuf) -> Result<(), TextError> {
    mark_unmoved_pawns(buffer);
    if !cursor.enter(Field::Castling) || cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    }
    let squares = buffer.squares();
    let mut ranks = [BackRank::new(squares, Side::First), BackRank::new(squares, Side::Second)];
    while let Some((side, right)) = right(cursor) {
        if let Err(reason) = ranks[side as usize].grant(right, squares) {
            return Err(refusal(*cursor, Reason::Castling(reason)));
        }
        cursor.at += 1;
    }
    cursor.leave(Expected::CastlingRight)
}

fn right(cursor: &Cursor<'_>) -> Option<(Side, Right)> {
    let letter = cursor.peek()?;
    let right = match letter.to_ascii_lowercase() {
        b'k' => Right::Wing(Wing::King),
        b'q' => Right::Wing(Wing::Queen),
        file @ b'a'..=b'h' => Right::File(file - b'a'),
        _ => return None,
    };
    Some((Side::of(letter), right))
}

/// A word such as `bm` only starts like a right, so a later character's mistake comes first.
#[cold]
fn refusal(cursor: Cursor<'_>, reason: Reason) -> TextError {
    let mut end = cursor;
    while right(&end).is_some() {
        end.at += 1;
    }
    end.leave(Expected::CastlingRight).err().unwrap_or(cursor.error_here(reason))
}

#[inline]
fn scan_en_passant(cursor: &mut Cursor<'_>, buffer: &mut PositionBuf) -> Result<(), TextError> {
    if !cursor.enter(Field::EnPassant) || cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    }
    let start = cursor.at;
    let mut part = |first: u8| match cursor.peek().map(|byte| byte.wrapping_sub(first)) {
        Some(part @ ..8) => {
            cursor.at += 1;
            Ok(part)
        }
        _ => Err(cursor.unexpected(Expected::EnPassant)),
    };
    let square = Coordinate::flat(part(b'a')?, part(b'1')?);
    cursor.leave(Expected::Blank)?;
    en_passant::set(buffer, square)
        .map_err(|reason| cursor.error_since(start, Reason::EnPassant(reason)))?;
    Ok(())
}
