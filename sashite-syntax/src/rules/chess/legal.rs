//! The rules of a position that only chess has, and that its table cannot say.
//!
//! The option `reachable` adds those from [`check_last_move`] on. Each asks what the last move can
//! have been.

use super::board::{file_at, rank_at, unmarked};
use super::table::{
    BISHOP, CHESS, CHESS_ATTACKS, ChessSquares, PAWN, PAWNS, SIZE, SQUARE_COUNT, index, rank_of,
};
use crate::board::{CheckError, Place};
use crate::game::{GameView, PieceId};
use crate::rules::error::BrokenRule;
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

// Ranks, counted from 0 as a pawn's own side sees them.
const PAWN_START: u8 = 1;
const AFTER_DOUBLE_STEP: u8 = 3;
const BEFORE_EN_PASSANT: u8 = 4;
const AFTER_EN_PASSANT: u8 = 5;
const ENEMY_PAWN_START: u8 = 6;
const LAST_RANK: u8 = 7;

/// Checks a position of chess that keeps the usual rules.
pub(crate) fn check_last_move(view: GameView<'_>) -> Result<(), CheckError<BrokenRule>> {
    let mut squares = [0; SQUARE_COUNT];
    squares.copy_from_slice(view.position.board.bytes());
    let after = AfterMove { squares, mover: !view.position.styles.turn() };
    if let Some(passed) = view.common.en_passant {
        after.check_double_step(passed, view.common.halfmove_clock)?;
    }
    after.check_double_check()
}

/// A board, and the side that has just moved on it.
struct AfterMove {
    squares: ChessSquares,
    mover: Side,
}

impl AfterMove {
    /// An en passant square names the last move, so the rest of the position must agree with it.
    fn check_double_step(
        &self,
        passed: Coordinate,
        clock: u32,
    ) -> Result<(), CheckError<BrokenRule>> {
        let from = self.square(passed.file(), PAWN_START);
        let to = self.square(passed.file(), AFTER_DOUBLE_STEP);
        let pawn = CHESS.coordinate(to);
        let before = self.taken_back(from, to, PAWNS[self.mover as usize]);
        if self.checker(&self.squares).is_some()
            && let Some(checker) = self.checker(&before)
        {
            let attacker = CHESS_ATTACKS.kind(before[checker]);
            let from = CHESS.coordinate(checker);
            let rule = BrokenRule::CheckBeforeDoubleStep { attacker, from, pawn };
            return Place::Field(Field::EnPassant).refuse(rule);
        }
        if clock > 0 {
            let rule = BrokenRule::ClockAfterDoubleStep { pawn, clock };
            return Place::Field(Field::EnPassant).refuse(rule);
        }
        Ok(())
    }

    /// Two checks need a move that gave one and uncovered the other, or a capture en passant, which
    /// empties two squares. Castling uncovers only the rank on which its own rook then stands.
    fn check_double_check(&self) -> Result<(), CheckError<BrokenRule>> {
        let Some(king) = CHESS_ATTACKS.king(&self.squares, !self.mover) else { return Ok(()) };
        let checker_after = |last| CHESS_ATTACKS.attacker(&self.squares, king, self.mover, last);
        let Some(first) = checker_after(None) else { return Ok(()) };
        let Some(second) = checker_after(Some(first)) else { return Ok(()) };
        let is_possible = self.may_have_arrived_on(first.from)
            || self.may_have_arrived_on(second.from)
            || (0..SIZE as u8).any(|file| self.may_have_taken_en_passant_on(file));
        if is_possible {
            return Ok(());
        }
        let rule =
            BrokenRule::DoubleCheck(CHESS.coordinate(first.from), CHESS.coordinate(second.from));
        Place::Square(second.from).refuse(rule)
    }

    /// Whether the piece on `to` can have come from a square on which there was no check yet.
    fn may_have_arrived_on(&self, to: usize) -> bool {
        let is_pawn = self.has_pawn(to);
        let may_have_been_pawn = is_pawn || self.rank(to) == LAST_RANK;
        let was_no_check = |from: usize, piece: u8| {
            let mut before = self.taken_back(from, to, piece);
            // The move may have taken a piece, which then stood in the way of other checks.
            before[to] = PAWNS[!self.mover as usize];
            self.checker(&before).is_none()
        };
        (0..SQUARE_COUNT).filter(|&from| self.squares[from] == 0).any(|from| {
            let as_pawn = may_have_been_pawn && self.is_pawn_move(from, to);
            let as_itself =
                !is_pawn && CHESS_ATTACKS.check_path(&self.squares, self.mover, to, from).is_ok();
            (as_pawn && was_no_check(from, PAWNS[self.mover as usize]))
                || (as_itself && was_no_check(from, self.squares[to]))
        })
    }

    /// Whether a pawn can have taken en passant on `file`, with no check before that.
    fn may_have_taken_en_passant_on(&self, file: u8) -> bool {
        let to = self.square(file, AFTER_EN_PASSANT);
        let taken = self.square(file, BEFORE_EN_PASSANT);
        let taken_came_from = self.square(file, ENEMY_PAWN_START);
        if !self.has_pawn(to) || self.squares[taken] != 0 || self.squares[taken_came_from] != 0 {
            return false;
        }
        let neighbours = (0..SIZE as u8).filter(|other| other.abs_diff(file) == 1);
        let origins = neighbours.map(|other| self.square(other, BEFORE_EN_PASSANT));
        origins.filter(|&from| self.squares[from] == 0).any(|from| {
            let mut before = self.taken_back(from, to, PAWNS[self.mover as usize]);
            before[taken] = PAWNS[!self.mover as usize];
            self.checker(&before).is_none()
        })
    }

    /// Whether a pawn steps or takes from `from` to `to`. A double step is left out, since a pawn
    /// that gives check after one cannot also have uncovered a line to that king.
    const fn is_pawn_move(&self, from: usize, to: usize) -> bool {
        let is_one_ahead = self.rank(from) + 1 == self.rank(to);
        is_one_ahead && self.rank(from) >= PAWN_START && file_at(from).abs_diff(file_at(to)) <= 1
    }

    /// The board with `to` empty, and with `piece` on `from`.
    const fn taken_back(&self, from: usize, to: usize, piece: u8) -> ChessSquares {
        let mut before = self.squares;
        before[to] = 0;
        before[from] = piece;
        before
    }

    /// The square of a piece of the mover's that gives check on `squares`.
    fn checker(&self, squares: &ChessSquares) -> Option<usize> {
        let king = CHESS_ATTACKS.king(squares, !self.mover)?;
        Some(CHESS_ATTACKS.attacker(squares, king, self.mover, None)?.from)
    }

    const fn square(&self, file: u8, own_rank: u8) -> usize {
        index(file, rank_of(self.mover, own_rank))
    }

    /// The rank of a square, as the mover sees it.
    const fn rank(&self, square: usize) -> u8 {
        rank_of(self.mover, rank_at(square))
    }

    fn has_pawn(&self, square: usize) -> bool {
        unmarked(self.squares[square]) == PAWNS[self.mover as usize]
    }
}
