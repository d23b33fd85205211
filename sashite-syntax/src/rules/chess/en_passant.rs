//! The en passant square, which a position holds as `-` on the pawn that can be taken.

use super::table::{SIZE, index, rank_of};
use crate::game::PositionBuf;
use crate::rules::error::BadEnPassant;
use crate::token::{Coordinate, Piece, Side};

/// The zero-based ranks that a pawn passed over and landed on, if `turn` is now to move.
pub(crate) const fn en_passant_ranks(turn: Side) -> (u8, u8) {
    // These are the sixth and the fifth rank, as the player who may capture counts them.
    const PASSED: u8 = 5;
    const LANDED: u8 = 4;
    (rank_of(turn, PASSED), rank_of(turn, LANDED))
}

/// Checks and sets the square that a pawn has just `passed` over.
///
/// If an enemy pawn stands beside that pawn, it gets its mark and the result is `true`.
pub(crate) fn set_en_passant(
    buffer: &mut PositionBuf,
    passed: Coordinate,
) -> Result<bool, BadEnPassant> {
    let file = passed.file();
    let turn = buffer.turn();
    let (passed_rank, landed_rank) = en_passant_ranks(turn);

    // A square that would suit the other player suggests that it is the turn that is wrong.
    let (other_passed_rank, _) = en_passant_ranks(turn.flip());
    if passed == Coordinate::flat(file, other_passed_rank) {
        return Err(BadEnPassant::Turn(passed, turn));
    }
    let meant = Coordinate::flat(file, passed_rank);
    if passed != meant || usize::from(file) >= SIZE {
        return Err(BadEnPassant::Rank { found: passed, meant, turn });
    }
    let squares = buffer.squares();
    if squares[index(file, passed_rank)] != 0 {
        return Err(BadEnPassant::Occupied(passed));
    }

    let capturing_pawn = Piece::plain(b'P').with_side(turn);
    let moved_pawn = capturing_pawn.flip();
    let is_on_landed_rank = |piece: Piece, file: u8| {
        usize::from(file) < SIZE && squares[index(file, landed_rank)] == piece.byte()
    };
    if !is_on_landed_rank(moved_pawn, file) {
        return Err(BadEnPassant::NoPawn(turn.flip(), Coordinate::flat(file, landed_rank)));
    }
    // To the left of the a-file the subtraction wraps to 255, which is off the board.
    let can_be_taken = is_on_landed_rank(capturing_pawn, file.wrapping_sub(1))
        || is_on_landed_rank(capturing_pawn, file + 1);
    if can_be_taken {
        squares[index(file, landed_rank)] = moved_pawn.diminish().byte();
    }
    buffer.common.en_passant = Some(passed);
    Ok(can_be_taken)
}
