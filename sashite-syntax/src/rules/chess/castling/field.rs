//! Reads and writes the castling field of FEN.

use core::fmt;

use super::error::{BadCastling, Wing};
use super::rights::{BackRank, Right};
use crate::board::TextWriter;
use crate::game::{GameView, PositionBuf};
use crate::rules::chess::table::mark_unmoved_pawns;
use crate::text::{Cursor, Expected, Field, TextError};
use crate::token::Side;

/// The two ways to write the castling rights of chess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RightSpelling {
    /// `KQkq`, and a file letter only for a rook that is not the outermost.
    XFen,
    /// Always file letters.
    Shredder,
}

/// Reads the castling rights, if the text has them, and marks the pieces that have not moved.
#[inline]
pub(crate) fn scan_castling(
    cursor: &mut Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), TextError<BadCastling>> {
    mark_unmoved_pawns(buffer);
    if !cursor.enter(Field::Castling) || cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    }
    let squares = buffer.squares();
    let mut back_ranks =
        [BackRank::new(squares, Side::First), BackRank::new(squares, Side::Second)];
    while let Some((side, right)) = peek_right(cursor) {
        if let Err(reason) = back_ranks[side as usize].grant(right, squares) {
            return Err(refused_right(*cursor, reason));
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
fn refused_right(cursor: Cursor<'_>, reason: BadCastling) -> TextError<BadCastling> {
    let mut end = cursor;
    while peek_right(&end).is_some() {
        end.at += 1;
    }
    match end.leave(Expected::CastlingRight) {
        Ok(()) => cursor.error_here(reason),
        Err(error) => error,
    }
}

/// Writes the castling rights of chess, which are kept as marks on its rooks.
pub(crate) fn write_castling(
    out: &mut TextWriter<'_>,
    view: &GameView<'_>,
    spelling: RightSpelling,
) -> fmt::Result {
    let mut has_rights = false;
    for side in Side::ALL {
        let back_rank = BackRank::new(view.position.board.bytes(), side);
        for wing in [Wing::King, Wing::Queen] {
            let Some(rook) = back_rank.rook(wing) else { continue };
            let by_wing = spelling == RightSpelling::XFen && back_rank.is_outermost(rook, wing);
            let letter = if by_wing { wing.letter() } else { b'a' + rook.file() };
            out.bytes([side.case(letter)])?;
            has_rights = true;
        }
    }
    if has_rights { Ok(()) } else { out.bytes(*b"-") }
}
