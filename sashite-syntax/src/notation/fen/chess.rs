//! Reads the fields that only chess has, which become marks on its pieces.

use crate::error::{Expected, Reason, TextError};
use crate::game::castling::{BackRank, Right};
use crate::game::{en_passant, mark_unmoved_pawns};
use crate::layout::PositionBuf;
use crate::scan::Cursor;
use crate::value::{Coordinate, Field, Side, Wing};

/// The number of files, and of ranks.
const BOARD_SIZE: u8 = 8;

/// Reads the castling rights, if the text has them, and marks the pieces that have not moved.
#[inline]
pub(super) fn scan_castling(
    cursor: &mut Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), TextError> {
    mark_unmoved_pawns(buffer);
    if !cursor.enter(Field::Castling) || cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    }
    let squares = buffer.squares();
    let mut back_ranks =
        [BackRank::new(squares, Side::First), BackRank::new(squares, Side::Second)];
    while let Some((side, right)) = peek_right(cursor) {
        if let Err(reason) = back_ranks[side as usize].grant(right, squares) {
            return Err(refused_right(*cursor, Reason::Castling(reason)));
        }
        cursor.at += 1;
    }
    cursor.leave(Expected::CastlingRight)
}

/// The castling right that the next character stands for, and whose it is.
fn peek_right(cursor: &Cursor<'_>) -> Option<(Side, Right)> {
    let letter = cursor.peek()?;
    let right = match letter.to_ascii_lowercase() {
        b'k' => Right::Wing(Wing::King),
        b'q' => Right::Wing(Wing::Queen),
        file @ b'a'..=b'h' => Right::File(file - b'a'),
        _ => return None,
    };
    Some((Side::of(letter), right))
}

/// The error for the right at `cursor`, which the board does not allow.
///
/// A word such as `bm` only starts like a right. So if a later character of the field is no right
/// at all, that is reported instead.
#[cold]
fn refused_right(cursor: Cursor<'_>, reason: Reason) -> TextError {
    let mut end = cursor;
    while peek_right(&end).is_some() {
        end.at += 1;
    }
    match end.leave(Expected::CastlingRight) {
        Ok(()) => cursor.error_here(reason),
        Err(error) => error,
    }
}

/// Reads the en passant square, if the text has one, and marks the pawn that passed it.
#[inline]
pub(super) fn scan_en_passant(
    cursor: &mut Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), TextError> {
    if !cursor.enter(Field::EnPassant) || cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    }
    let start = cursor.at;
    let file = scan_file_or_rank(cursor, b'a')?;
    let rank = scan_file_or_rank(cursor, b'1')?;
    cursor.leave(Expected::Blank)?;
    en_passant::set(buffer, Coordinate::flat(file, rank))
        .map_err(|reason| cursor.error_since(start, Reason::EnPassant(reason)))?;
    Ok(())
}

/// Reads one of the eight characters that start at `first`, and returns its index among them.
#[inline]
fn scan_file_or_rank(cursor: &mut Cursor<'_>, first: u8) -> Result<u8, TextError> {
    // A byte below `first` wraps around to a large index, so one comparison checks both ends.
    match cursor.peek().map(|byte| byte.wrapping_sub(first)) {
        Some(index @ ..BOARD_SIZE) => {
            cursor.at += 1;
            Ok(index)
        }
        _ => Err(cursor.unexpected(Expected::EnPassant)),
    }
}
