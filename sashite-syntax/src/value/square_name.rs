//! Writes a square in CELL or in USI, as its game does.

use core::fmt;

use super::{Coordinate, StackText};

const LONGEST_USI_NAME: usize = "256z".len();

/// A square, as the players of one game call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareName {
    square: Coordinate,
    naming: SquareNaming,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SquareNaming {
    /// As in `c3`.
    Cell,
    /// As in `7g`. Files count from the right and ranks from the top, so the name depends on the
    /// board's last file and rank, which are counted from 0 here.
    Usi { last_file: u8, last_rank: u8 },
}

impl SquareName {
    pub(crate) const fn cell(square: Coordinate) -> Self {
        Self { square, naming: SquareNaming::Cell }
    }

    pub(crate) const fn usi(square: Coordinate, [ranks, files]: [u16; 2]) -> Self {
        let last_file = (files - 1) as u8;
        let last_rank = (ranks - 1) as u8;
        Self { square, naming: SquareNaming::Usi { last_file, last_rank } }
    }

    pub(crate) const fn coordinate(self) -> Coordinate {
        self.square
    }
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SquareNaming::Usi { last_file, last_rank } = self.naming else {
            return self.square.fmt(f);
        };
        let [file, rank, _] = self.square.indices;
        let number = u16::from(last_file - file) + 1;
        let letter = char::from(b'a' + (last_rank - rank));
        let text = StackText::<LONGEST_USI_NAME>::format(format_args!("{number}{letter}"))?;
        f.pad(text.as_str())
    }
}
