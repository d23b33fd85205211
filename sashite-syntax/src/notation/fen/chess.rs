//! The fields that only chess has, which become marks on its pieces.

use crate::error::{Expected, Fault, Mistake};
use crate::game::castling::{BackRank, Right};
use crate::game::{en_passant, mark_unmoved_pawns};
use crate::layout::Setup;
use crate::scan::Cursor;
use crate::value::{Coordinate, Field, Side, Wing};

#[inline]
pub(super) fn scan(
    field: Field,
    cursor: &mut Cursor<'_>,
    setup: &mut Setup,
) -> Result<(), Mistake> {
    match field {
        Field::Castling => scan_castling(cursor, setup),
        _ => scan_en_passant(cursor, setup),
    }
}

#[inline]
fn scan_castling(cursor: &mut Cursor<'_>, setup: &mut Setup) -> Result<(), Mistake> {
    mark_unmoved_pawns(setup);
    if !cursor.enter(Field::Castling) || cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    }
    let squares = setup.squares();
    let mut ranks = [BackRank::new(squares, Side::First), BackRank::new(squares, Side::Second)];
    while let Some((side, right)) = right(cursor) {
        if let Err(fault) = ranks[side as usize].grant(right, squares) {
            return Err(refusal(*cursor, Fault::Castling(fault)));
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
fn refusal(cursor: Cursor<'_>, fault: Fault) -> Mistake {
    let mut end = cursor;
    while right(&end).is_some() {
        end.at += 1;
    }
    end.leave(Expected::CastlingRight).err().unwrap_or(cursor.fault_here(fault))
}

#[inline]
fn scan_en_passant(cursor: &mut Cursor<'_>, setup: &mut Setup) -> Result<(), Mistake> {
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
    en_passant::set(setup, square)
        .map_err(|fault| cursor.fault_since(start, Fault::EnPassant(fault)))?;
    Ok(())
}
