//! The en passant square, which a position holds as `-` on the pawn that can be taken.

use thiserror::Error;

use super::table::{SIZE, index, rank_of};
use crate::game::{Player, PositionBuf};
use crate::text::{Cursor, Expected, Field, TextError};
use crate::token::{Coordinate, Piece, Side};

/// Why an en passant square does not fit the board.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadEnPassant {
    #[error(
        "found {found}, expected {meant}: with {mover} to move, a pawn has passed over that rank",
        mover = Player::Colour(*.turn)
    )]
    Rank { found: Coordinate, meant: Coordinate, turn: Side },
    #[error(
        "{0} is where a pawn of {mover}'s passes, but it is {mover} who is to move",
        mover = Player::Colour(*.1)
    )]
    Turn(Coordinate, Side),
    #[error("a piece stands on {0}, expected the empty square that a pawn has passed over")]
    Occupied(Coordinate),
    #[error(
        "no pawn of {owner}'s stands on {1}, where its double step would have ended",
        owner = Player::Colour(*.0)
    )]
    NoPawn(Side, Coordinate),
}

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

/// Reads the en passant square, if the text has one, and marks the pawn that passed it.
#[inline]
pub(crate) fn scan_en_passant(
    cursor: &mut Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), TextError<BadEnPassant>> {
    if !cursor.enter(Field::EnPassant) || cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    }
    let start = cursor.at;
    let file = scan_file_or_rank(cursor, b'a')?;
    let rank = scan_file_or_rank(cursor, b'1')?;
    cursor.leave(Expected::Blank)?;
    set_en_passant(buffer, Coordinate::flat(file, rank))
        .map_err(|reason| cursor.error_since(start, reason))?;
    Ok(())
}

/// Reads one of the eight characters that start at `first`, and returns its index among them.
#[inline]
fn scan_file_or_rank(cursor: &mut Cursor<'_>, first: u8) -> Result<u8, TextError<BadEnPassant>> {
    // A byte below `first` wraps around to a large index, so one comparison checks both ends.
    match cursor.peek().map(|byte| byte.wrapping_sub(first)) {
        Some(index) if usize::from(index) < SIZE => {
            cursor.at += 1;
            Ok(index)
        }
        _ => Err(cursor.unexpected(Expected::EnPassant)),
    }
}
