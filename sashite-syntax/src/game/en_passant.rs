//! The en passant square, which a position holds as `-` on the pawn that can be taken.

use super::chess::{SIZE, index, rank_of};
use crate::error::BadEnPassant;
use crate::layout::PositionBuf;
use crate::value::{Coordinate, Piece, Side};

/// The zero-based ranks that a pawn passed over and landed on, if `turn` is now to move.
pub(crate) const fn ranks(turn: Side) -> (u8, u8) {
    (rank_of(turn, 5), rank_of(turn, 4))
}

/// Checks and sets the square that a pawn `passed`. The pawn gets its mark if an enemy pawn stands
/// beside it, and the result says whether one does.
pub(crate) fn set(buffer: &mut PositionBuf, passed: Coordinate) -> Result<bool, BadEnPassant> {
    let (file, turn) = (passed.file(), buffer.turn());
    let (over, landed) = ranks(turn);
    let (meant, taker) = (Coordinate::flat(file, over), Piece::plain(b'P').with_side(turn));
    let squares = buffer.squares();
    let stands = |piece: Piece, file: u8| {
        usize::from(file) < SIZE && squares[index(file, landed)] == piece.byte()
    };
    if passed == Coordinate::flat(file, ranks(turn.flip()).0) {
        return Err(BadEnPassant::Turn(passed, turn));
    } else if passed != meant || usize::from(file) >= SIZE {
        return Err(BadEnPassant::Rank { found: passed, meant, turn });
    } else if squares[index(file, over)] != 0 {
        return Err(BadEnPassant::Occupied(passed));
    } else if !stands(taker.flip(), file) {
        return Err(BadEnPassant::NoPawn(turn.flip(), Coordinate::flat(file, landed)));
    }
    let can_be_taken = stands(taker, file.wrapping_sub(1)) || stands(taker, file + 1);
    if can_be_taken {
        squares[index(file, landed)] = taker.flip().diminish().byte();
    }
    buffer.extras.en_passant = Some(passed);
    Ok(can_be_taken)
}
