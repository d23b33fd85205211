//! Castling rights, which a position holds as `+` on the rook and on its king.

use super::chess::{SIZE, index, rank_of};
use crate::check::sets::places_of;
use crate::error::BadCastling;
use crate::layout::BoardView;
use crate::value::{Coordinate, Piece, Side, Wing};

/// The two ways to name a rook.
#[derive(Clone, Copy)]
pub(crate) enum Right {
    /// The outermost one.
    Wing(Wing),
    File(u8),
}

/// The kings and rooks on one side's back rank, as sets of files.
#[derive(Clone, Copy)]
pub(crate) struct BackRank {
    side: Side,
    kings: u8,
    rooks: u8,
    /// The rooks that have a right.
    castling: u8,
}

impl BackRank {
    #[inline]
    pub(crate) const fn new(squares: &[u8], side: Side) -> Self {
        let Some(&rank) = squares.split_at(index(0, rank_of(side, 0))).1.first_chunk() else {
            panic!("a chess board has both back ranks")
        };
        let (king, rook) = (Piece::plain(b'K').with_side(side), Piece::plain(b'R').with_side(side));
        let castling = places_of(rank, rook.enhance().byte());
        let kings = places_of(rank, king.byte()) + places_of(rank, king.enhance().byte());
        Self { side, kings, rooks: places_of(rank, rook.byte()) + castling, castling }
    }

    /// The files on one side of the only king.
    const fn files(&self, wing: Wing) -> u8 {
        let queen_side = self.kings.wrapping_sub(1);
        match wing {
            Wing::Queen => queen_side,
            Wing::King => !queen_side,
        }
    }

    const fn outermost(&self, rooks: u8, wing: Wing) -> Option<u8> {
        match (rooks & self.files(wing), wing) {
            (0, _) => None,
            (rooks, Wing::King) => Some(rooks.ilog2() as u8),
            (rooks, Wing::Queen) => Some(rooks.trailing_zeros() as u8),
        }
    }

    const fn square(&self, file: u8) -> Coordinate {
        Coordinate::flat(file, rank_of(self.side, 0))
    }

    /// The square of the rook that has a right on `wing`.
    pub(crate) const fn rook(&self, wing: Wing) -> Option<Coordinate> {
        match self.outermost(self.castling, wing) {
            Some(file) => Some(self.square(file)),
            None => None,
        }
    }

    /// The square of the king, if a rook has a right.
    pub(crate) const fn king(&self) -> Coordinate {
        self.square(self.kings.trailing_zeros() as u8)
    }

    /// Whether `rook` is in a corner and the king on the e-file.
    pub(crate) const fn is_standard(&self, rook: Coordinate) -> bool {
        self.king().file() == 4 && matches!(rook.file(), 0 | 7)
    }

    /// After a move, which has unmarked the piece that made it: a right needs both its marks.
    pub(crate) fn drop_stale_rights(squares: &mut [u8], side: Side) {
        let rank = &mut squares[index(0, rank_of(side, 0))..][..SIZE];
        let king = Piece::plain(b'K').with_side(side).enhance();
        let rook = Piece::plain(b'R').with_side(side).enhance();
        let stale = match (rank.contains(&king.byte()), rank.contains(&rook.byte())) {
            (true, false) => king,
            (false, true) => rook,
            _ => return,
        };
        for square in rank.iter_mut().filter(|square| **square == stale.byte()) {
            *square = stale.normalize().byte();
        }
    }

    pub(crate) fn is_outermost(&self, rook: Coordinate, wing: Wing) -> bool {
        self.outermost(self.rooks, wing) == Some(rook.file())
    }

    /// Gives a rook its right, and marks it and its king in `squares`.
    #[inline]
    pub(crate) fn grant(&mut self, right: Right, squares: &mut [u8]) -> Result<(), BadCastling> {
        if !self.kings.is_power_of_two() {
            return Err(BadCastling::Kings(self.side, self.kings.count_ones()));
        }
        let file = match right {
            Right::File(file) => file,
            Right::Wing(wing) => self
                .outermost(self.rooks, wing)
                .ok_or(BadCastling::NoRookOnWing(self.side, wing))?,
        };
        let rook = 1 << file;
        let wing = if rook & self.files(Wing::Queen) == 0 { Wing::King } else { Wing::Queen };
        if self.rooks & rook == 0 {
            return Err(BadCastling::NoRookOn(self.side, self.square(file)));
        } else if self.castling & rook != 0 {
            return Err(BadCastling::Repeated(self.square(file)));
        } else if self.castling & self.files(wing) != 0 {
            return Err(BadCastling::SecondOnWing(wing));
        }
        self.castling += rook;
        for (file, letter) in [(file, b'R'), (self.kings.trailing_zeros() as u8, b'K')] {
            let marked = Piece::plain(letter).enhance().with_side(self.side);
            squares[index(file, rank_of(self.side, 0))] = marked.byte();
        }
        Ok(())
    }
}

/// The square of the rook that `side` may castle with on `wing`.
pub const fn castling_rook(board: BoardView<'_>, side: Side, wing: Wing) -> Option<Coordinate> {
    BackRank::new(board.bytes(), side).rook(wing)
}
