//! Sets of squares, held as bitboards.

use std::iter;

use crate::{Position, Square};

/// The number of files, which is how far apart the bits of two ranks are.
const WIDTH: u32 = 7;
const BOARD: u128 = (1 << Square::ALL.len()) - 1;
const LEFT_EDGE: u128 = crate::position!("x6/x6/x6/x6/x6/x6/x6").bitboard(crate::piece!("x"));
const RIGHT_EDGE: u128 = LEFT_EDGE << (WIDTH - 1);

/// The set that holds only `square`.
pub(crate) const fn only(square: Square) -> u128 {
    1 << square.bit()
}

/// `set`, and every square next to one of it.
pub(crate) const fn grown(set: u128) -> u128 {
    // Without the edges, a step sideways would come out on the next rank.
    let wide = set | (set & !LEFT_EDGE) >> 1 | (set & !RIGHT_EDGE) << 1;
    (wide | wide << WIDTH | wide >> WIDTH) & BOARD
}

/// The squares exactly two steps from `square`.
pub(crate) const fn jumps_from(square: Square) -> u128 {
    let near = grown(only(square));
    grown(near) & !near
}

/// The squares of `set`, from the bottom left.
pub(crate) fn squares_in(mut set: u128) -> impl Iterator<Item = Square> {
    iter::from_fn(move || {
        // An empty set has 128 trailing zeros, and no square has that bit.
        let square = Square::from_bit(set.trailing_zeros())?;
        set &= !only(square);
        Some(square)
    })
}

impl Position {
    /// The squares that have no stone and are no gap.
    pub(crate) const fn open_squares(&self) -> u128 {
        let stones = self.side_bitboard(self.turn()) | self.side_bitboard(self.turn().flip());
        BOARD & !stones & !self.wall_bitboard()
    }
}
