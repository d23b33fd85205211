//! Where each piece of chess stands, as bitboards: sets with a bit for each square's index.
//!
//! Walking the board from a square is the dearest part of a move, since the processor cannot predict
//! where a walk ends. Sets give the same answers with hardly a branch.

use super::table::{
    BISHOP, CHESS, CHESS_ATTACKS, ChessSquares, ID_COUNT, KINDS, ROOK, SQUARE_COUNT, START_SQUARES,
};
use crate::game::{PieceId, PositionBuf, occupied};
use crate::token::Side;

/// A bit for each square's index.
pub(crate) type SquareSet = u64;

/// The `PieceId` of an empty square.
const EMPTY: usize = 0;

/// By a target and a `PieceId`, the squares from which that piece attacks the target on an empty
/// board.
static ORIGINS: [[SquareSet; ID_COUNT]; SQUARE_COUNT] = {
    let mut origins = [[0; ID_COUNT]; SQUARE_COUNT];
    let mut id = 1;
    while id < ID_COUNT {
        let piece = PieceId(id as u8);
        let byte = KINDS[piece.kind()].spellings[0].piece.with_side(piece.side()).byte();
        let mut target = 0;
        while target < SQUARE_COUNT {
            origins[target][id] = CHESS_ATTACKS.origins(piece.side(), byte, target);
            target += 1;
        }
        id += 1;
    }
    origins
};

/// The squares of each piece, by its `PieceId`.
#[derive(Clone, Copy)]
pub(crate) struct PieceSets([SquareSet; ID_COUNT]);

/// The squares that a move changes.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub(crate) emptied: SquareSet,
    /// These get a piece of the mover's, even if they are emptied first.
    pub(crate) filled: SquareSet,
}

impl Change {
    pub(crate) const NONE: Self = Self { emptied: 0, filled: 0 };
}

impl PieceSets {
    pub(crate) const fn of(squares: &ChessSquares) -> Self {
        let mut sets = [0; ID_COUNT];
        let mut unsorted = occupied(squares);
        sets[EMPTY] = !unsorted;
        while unsorted != 0 {
            let index = unsorted.trailing_zeros() as usize;
            sets[CHESS.tables.id_by_byte[squares[index] as usize] as usize] |= 1 << index;
            // This clears the lowest bit, which is that of `index`.
            unsorted &= unsorted - 1;
        }
        Self(sets)
    }

    /// Those of the board in `buffer`. They are empty for shogi, whose moves do not use them.
    pub(crate) fn of_buffer(buffer: &PositionBuf) -> Self {
        // Most lists of moves start from the usual board, and many are short.
        static START: PieceSets = PieceSets::of(&START_SQUARES);
        match buffer.board().bytes().try_into() {
            Ok(squares) if squares == &START_SQUARES => START,
            Ok(squares) => Self::of(squares),
            Err(_) => Self([0; ID_COUNT]),
        }
    }

    /// Writes `byte` on a square of the board that these sets describe, and keeps them true.
    #[inline]
    pub(crate) const fn put(&mut self, squares: &mut ChessSquares, index: usize, byte: u8) {
        let ids = &CHESS.tables.id_by_byte;
        self.0[ids[squares[index] as usize] as usize] ^= 1 << index;
        self.0[ids[byte as usize] as usize] ^= 1 << index;
        squares[index] = byte;
    }

    /// The pieces like `byte` that would attack `target` if nothing stood in their way.
    #[inline]
    pub(crate) const fn aiming_at(&self, byte: u8, target: usize) -> SquareSet {
        let id = CHESS.tables.id_by_byte[byte as usize] as usize;
        self.0[id] & ORIGINS[target][id]
    }

    /// Whether the piece `byte`, which stands on `from`, attacks `to`.
    #[inline]
    pub(crate) const fn attacks(&self, byte: u8, from: usize, to: usize) -> bool {
        self.aiming_at(byte, to) >> from & 1 == 1 && between(from, to) & !self.0[EMPTY] == 0
    }

    /// Where the king of `side` stands, if it has one.
    #[inline]
    pub(crate) const fn king(&self, side: Side) -> Option<usize> {
        // The king is the first kind.
        let kings = self.0[1 + side as usize];
        if kings == 0 { None } else { Some(kings.trailing_zeros() as usize) }
    }

    /// The square of a piece that attacks `target` once its opponent, `mover`, has made a `change`.
    #[inline]
    pub(crate) const fn attacker(
        &self,
        target: usize,
        mover: Side,
        change: Change,
    ) -> Option<usize> {
        let origins = &ORIGINS[target];
        let mut aiming = 0;
        let mut kind = 0;
        while kind < ID_COUNT / 2 {
            // This is the opponent's `PieceId`, without the calls that a macro would pay for.
            let id = 2 + 2 * kind - mover as usize;
            aiming |= self.0[id] & origins[id];
            kind += 1;
        }
        aiming &= !(change.emptied | change.filled);
        let occupied = !(self.0[EMPTY] | change.emptied) | change.filled;
        while aiming != 0 {
            let from = aiming.trailing_zeros() as usize;
            if between(from, target) & occupied == 0 {
                return Some(from);
            }
            aiming ^= 1 << from;
        }
        None
    }
}

/// The squares that a piece passes over from `from` to `to`, which must be one of its moves.
#[inline]
const fn between(from: usize, to: usize) -> SquareSet {
    const A_ROOK: usize = PieceId::new(ROOK, Side::First).0 as usize;
    const A_BISHOP: usize = PieceId::new(BISHOP, Side::First).0 as usize;

    // The squares that a slider reaches from both ends are those of the line through them. The ends
    // of a knight's jump differ in colour, so a bishop reaches none from both.
    let slider = if ORIGINS[to][A_ROOK] >> from & 1 == 1 { A_ROOK } else { A_BISHOP };
    let line = ORIGINS[from][slider] & ORIGINS[to][slider];
    let indices_between = (SquareSet::MAX << from) ^ (SquareSet::MAX << to);
    line & indices_between
}
