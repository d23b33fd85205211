//! The en passant square, which a position holds as `-` on the pawn that can be taken.

use super::castling::colour;
use super::fen::{SIZE, Squares, index};
use crate::cursor::Cursor;
use crate::error::{Expected, Fault};
use crate::layout::piece_on;
use crate::{Coordinate, ParseError, Piece, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EnPassantFault {
    #[error("found {found}, expected {meant}: with {} to move, a pawn has passed over that rank", colour(*turn))]
    Rank { found: Coordinate, meant: Coordinate, turn: Side },
    #[error("{0} is where a pawn of {name}'s passes, but it is {name} who is to move", name = colour(*.1))]
    Turn(Coordinate, Side),
    #[error("a piece stands on {0}, expected the empty square that a pawn has passed over")]
    Occupied(Coordinate),
    #[error("no pawn of {name}'s stands on {1}, where its double step would have ended", name = colour(*.0))]
    NoPawn(Side, Coordinate),
}

/// The zero-based ranks that a pawn passed over and landed on, if `turn` is now to move.
pub(super) const fn ranks(turn: Side) -> (u8, u8) {
    match turn {
        Side::First => (5, 4),
        Side::Second => (2, 3),
    }
}

/// Reads the en passant field and marks the pawn.
#[inline(always)]
pub(super) fn scan(
    cursor: &mut Cursor<'_>,
    turn: Side,
    squares: &mut Squares,
) -> Result<Option<Coordinate>, ParseError> {
    if cursor.eat_dash(Expected::Blank)? {
        return Ok(None);
    }
    let start = cursor.at;
    let mut part = |first: u8| match cursor.peek().map(|byte| byte.wrapping_sub(first)) {
        Some(part) if usize::from(part) < SIZE => {
            cursor.at += 1;
            Ok(part)
        }
        _ => Err(cursor.unexpected(Expected::EnPassant)),
    };
    let square = Coordinate::flat(part(b'a')?, part(b'1')?);
    cursor.leave(Expected::Blank)?;
    mark(square, turn, squares)
        .map_err(|fault| cursor.fault_since(start, Fault::EnPassant(fault)))?;
    Ok(Some(square))
}

/// Checks `passed`, and marks the pawn in front of it if an enemy pawn stands beside that.
pub(super) fn mark(
    passed: Coordinate,
    turn: Side,
    squares: &mut Squares,
) -> Result<(), EnPassantFault> {
    let (file, (over, landed)) = (passed.file(), ranks(turn));
    let meant = Coordinate::flat(file, over);
    let taker = Piece::plain(b'P').with_side(turn);
    let stands = |piece: Piece, file: u8| {
        usize::from(file) < SIZE && squares[index(file, landed)] == piece.square()
    };
    if passed.rank() == Some(ranks(turn.flip()).0) {
        return Err(EnPassantFault::Turn(passed, turn));
    } else if passed != meant {
        return Err(EnPassantFault::Rank { found: passed, meant, turn });
    } else if piece_on(squares[index(file, over)]).is_some() {
        return Err(EnPassantFault::Occupied(passed));
    } else if !stands(taker.flip(), file) {
        return Err(EnPassantFault::NoPawn(turn.flip(), Coordinate::flat(file, landed)));
    }
    if stands(taker, file.wrapping_sub(1)) || stands(taker, file + 1) {
        squares[index(file, landed)] = taker.flip().diminish().square();
    }
    Ok(())
}
