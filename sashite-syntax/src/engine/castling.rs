//! Castling rights, which a position holds as `+` on the rook and on its king.

use core::fmt;

use super::fen::{SIZE, Squares, index};
use crate::cursor::Cursor;
use crate::error::{Count, Expected, Fault};
use crate::layout::{Square, piece_on};
use crate::{Coordinate, ParseError, Piece, Side};

/// The side of its king on which a rook castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wing {
    /// Towards the h-file: short castling.
    King,
    /// Towards the a-file: long castling.
    Queen,
}

/// Writes `king side` or `queen side`.
impl fmt::Display for Wing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::King => "king side",
            Self::Queen => "queen side",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CastlingFault {
    #[error("the right to castle with the rook on {0} is repeated")]
    Repeated(Coordinate),
    #[error("found a second right on the {0}, expected at most one on each side of the king")]
    SecondOnWing(Wing),
    #[error("no rook of {name}'s stands on the {1} of the back rank", name = colour(*.0))]
    NoRookOnWing(Side, Wing),
    #[error("no rook of {name}'s stands on {1}", name = colour(*.0))]
    NoRookOn(Side, Coordinate),
    #[error("{name} has {kings} on the back rank, expected 1 to castle with", name = colour(*.0), kings = Count(*.1, "king"))]
    Kings(Side, usize),
}

pub(super) const fn colour(side: Side) -> &'static str {
    match side {
        Side::First => "White",
        Side::Second => "Black",
    }
}

/// The kings and rooks on one side's back rank, as sets of files.
#[derive(Clone, Copy)]
pub(super) struct BackRank {
    side: Side,
    kings: u8,
    rooks: u8,
    /// The rooks that have a right.
    castling: u8,
}

impl BackRank {
    /// The zero-based rank.
    pub(super) const fn of(side: Side) -> u8 {
        side as u8 * (SIZE as u8 - 1)
    }

    /// Reads a board on which nothing is marked yet.
    #[inline(always)]
    pub(super) fn new(squares: &Squares, side: Side) -> Self {
        let start = index(0, Self::of(side));
        let king = u16::from_le_bytes(const { Piece::plain(b'K') }.with_side(side).square());
        let rook = u16::from_le_bytes(const { Piece::plain(b'R') }.with_side(side).square());
        let (mut kings, mut rooks, mut file) = (0, 0, 0);
        while file < SIZE {
            let code = u16::from_le_bytes(squares[start + file]);
            kings += ((code == king) as u8) << file;
            rooks += ((code == rook) as u8) << file;
            file += 1;
        }
        Self { side, kings, rooks, castling: 0 }
    }

    /// Reads a board with its marks.
    const fn marked(squares: &[Square], side: Side) -> Self {
        let mut rank = Self { side, kings: 0, rooks: 0, castling: 0 };
        let mut file = 0;
        while file < SIZE as u8 {
            if let Some(piece) = piece_on(squares[index(file, Self::of(side))])
                && piece.side() as u8 == side as u8
            {
                let (king, rook) = (piece.letter() == 'K', piece.letter() == 'R');
                rank.kings += (king as u8) << file;
                rank.rooks += (rook as u8) << file;
                rank.castling += ((rook && piece.code() == piece.enhance().code()) as u8) << file;
            }
            file += 1;
        }
        rank
    }

    /// The files on one side of the only king.
    #[inline(always)]
    const fn files(&self, wing: Wing) -> u8 {
        let queen_side = self.kings.wrapping_sub(1);
        match wing {
            Wing::Queen => queen_side,
            Wing::King => !queen_side,
        }
    }

    #[inline(always)]
    const fn outermost(&self, rooks: u8, wing: Wing) -> Option<u8> {
        match (rooks & self.files(wing), wing) {
            (0, _) => None,
            (rooks, Wing::King) => Some(rooks.ilog2() as u8),
            (rooks, Wing::Queen) => Some(rooks.trailing_zeros() as u8),
        }
    }

    #[inline(always)]
    const fn square(&self, file: u8) -> Coordinate {
        Coordinate::flat(file, Self::of(self.side))
    }

    /// Gives a right to the rook on a file, or to the outermost one on a wing.
    #[inline(always)]
    pub(super) fn grant(
        &mut self,
        right: Right,
        squares: &mut Squares,
    ) -> Result<(), CastlingFault> {
        if !self.kings.is_power_of_two() {
            return Err(CastlingFault::Kings(self.side, self.kings.count_ones() as usize));
        }
        let file = match right {
            Right::File(file) => file,
            Right::Wing(wing) => self
                .outermost(self.rooks, wing)
                .ok_or(CastlingFault::NoRookOnWing(self.side, wing))?,
        };
        let rook = 1 << file;
        let wing = if rook & self.files(Wing::Queen) == 0 { Wing::King } else { Wing::Queen };
        if self.rooks & rook == 0 {
            return Err(CastlingFault::NoRookOn(self.side, self.square(file)));
        } else if self.castling & rook != 0 {
            return Err(CastlingFault::Repeated(self.square(file)));
        } else if self.castling & self.files(wing) != 0 {
            return Err(CastlingFault::SecondOnWing(wing));
        }
        self.castling += rook;
        let (rank, king) = (Self::of(self.side), self.kings.trailing_zeros() as u8);
        squares[index(file, rank)] =
            const { Piece::plain(b'R').enhance() }.with_side(self.side).square();
        squares[index(king, rank)] =
            const { Piece::plain(b'K').enhance() }.with_side(self.side).square();
        Ok(())
    }
}

/// The two ways to name a rook.
#[derive(Clone, Copy)]
pub(super) enum Right {
    Wing(Wing),
    File(u8),
}

/// Reads the castling field and marks the kings and rooks.
#[inline(always)]
pub(super) fn scan(cursor: &mut Cursor<'_>, squares: &mut Squares) -> Result<(), ParseError> {
    if cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    }
    let mut ranks = [BackRank::new(squares, Side::First), BackRank::new(squares, Side::Second)];
    while let Some(letter) = cursor.peek() {
        let right = match letter {
            b'K' | b'k' => Right::Wing(Wing::King),
            b'Q' | b'q' => Right::Wing(Wing::Queen),
            b'A'..=b'H' | b'a'..=b'h' => Right::File(letter.to_ascii_lowercase() - b'a'),
            _ => break,
        };
        if let Err(fault) = ranks[Side::of(letter) as usize].grant(right, squares) {
            return Err(cursor.fault_here(Fault::Castling(fault)));
        }
        cursor.at += 1;
    }
    cursor.leave(Expected::CastlingRight)
}

/// The rook that has a right, and whether it is the outermost one on its wing.
pub(crate) const fn rook(squares: &[Square], side: Side, wing: Wing) -> Option<(Coordinate, bool)> {
    let rank = BackRank::marked(squares, side);
    match (rank.outermost(rank.castling, wing), rank.outermost(rank.rooks, wing)) {
        (Some(file), Some(outermost)) => Some((rank.square(file), file == outermost)),
        _ => None,
    }
}
