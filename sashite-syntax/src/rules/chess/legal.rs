//! The rules of a position that only chess has, and that its table cannot say.

use super::table::{BISHOP, CHESS, CHESS_ATTACKS, PAWN, SIZE, index, rank_of};
use crate::board::{CheckError, Place};
use crate::game::PieceId;
use crate::rules::broken_rule::BrokenRule;
use crate::text::Field;
use crate::token::{Coordinate, Side};

/// A move gives at most two checks: one by the piece that moves, and one that it uncovers.
pub(crate) fn check_checkers(squares: &[u8], turn: Side) -> Result<(), CheckError<BrokenRule>> {
    let Some(king) = CHESS_ATTACKS.king(squares, turn) else { return Ok(()) };
    let checker_after = |previous| CHESS_ATTACKS.attacker(squares, king, !turn, previous);
    let Some(first) = checker_after(None) else { return Ok(()) };
    let Some(second) = checker_after(Some(first)) else { return Ok(()) };
    let Some(third) = checker_after(Some(second)) else { return Ok(()) };
    let rule = BrokenRule::TripleCheck(
        CHESS.coordinate(first.from),
        CHESS.coordinate(second.from),
        CHESS.coordinate(third.from),
    );
    Place::Square(third.from).refuse(rule)
}

/// A pawn that has just made a double step has left its first square empty.
pub(crate) fn check_pawn_origin(
    squares: &[u8],
    turn: Side,
    passed: Coordinate,
) -> Result<(), CheckError<BrokenRule>> {
    let origin = index(passed.file(), rank_of(!turn, 1));
    if squares[origin] == 0 {
        return Ok(());
    }
    let occupant = CHESS_ATTACKS.kind(squares[origin]);
    let rule = BrokenRule::PawnOriginOccupied { occupant, square: CHESS.coordinate(origin) };
    Place::Field(Field::EnPassant).refuse(rule)
}

/// The table allows any two bishops. If all of a side's share a colour, one more was a pawn.
pub(crate) fn check_bishops(piece_ids: &[u8], side: Side) -> Result<(), CheckError<BrokenRule>> {
    let PieceId(bishop) = PieceId::new(BISHOP, side);
    let mut on_colour = [0; 2];
    let mut last_bishop = 0;
    // A plain loop, since macros run this unoptimised for every position.
    let mut index = 0;
    while index < SIZE * SIZE {
        if piece_ids[index] == bishop {
            on_colour[(index + index / SIZE) % 2] += 1;
            last_bishop = index;
        }
        index += 1;
    }
    let share_a_colour = matches!(on_colour, [0, (2..)] | [(2..), 0]);
    if !share_a_colour || pawns_and_promoted(piece_ids, side) < SIZE as u32 {
        return Ok(());
    }
    let rule = BrokenRule::BishopColour(CHESS.coordinate(last_bishop));
    Place::Square(last_bishop).refuse(rule)
}

/// The number of a side's pawns, and of its pieces beyond those that it starts with.
fn pawns_and_promoted(piece_ids: &[u8], side: Side) -> u32 {
    let mut total = 0;
    for (index, kind) in CHESS.kinds.iter().enumerate() {
        let PieceId(wanted) = PieceId::new(index, side);
        let count = piece_ids.iter().filter(|&&id| id == wanted).count() as u32;
        let at_start = kind.limits[side as usize].max.unwrap_or(0);
        total += if index == PAWN { count } else { count.saturating_sub(at_start) };
    }
    total
}
