//! Writes a square as its game does.

use core::fmt;

use crate::text::StackText;
use crate::token::Coordinate;

const LONGEST_NAME: usize = "iv256IV".len();

/// The values of the key `squares`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareNaming {
    /// As in `c3`, from `a1` at the bottom left.
    Cell,
    /// As in shogi's `7g`, from `1a` at the top right.
    Usi,
    /// As in xiangqi's `h2`, from `a0` at the bottom left.
    Ucci,
    /// As in go's `Q16`, from `A1` at the bottom left, with no file `I`.
    Gtp,
    /// As in othello's `f5`, from `a1` at the top left.
    FromTop,
}

impl SquareNaming {
    /// The letters of GTP's files, in order.
    pub const GTP_FILES: &[u8] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

    /// Whether the first rank is the top one.
    pub(crate) const fn counts_from_top(self) -> bool {
        matches!(self, Self::Usi | Self::FromTop)
    }

    /// The number of the first rank, where ranks are numbered.
    pub(crate) const fn first_rank(self) -> u16 {
        if matches!(self, Self::Ucci) { 0 } else { 1 }
    }
}

/// A square, as the players of one game call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareName {
    square: Coordinate,
    naming: SquareNaming,
    /// The board's last file and rank, counted from 0. USI counts from that corner, and
    /// `from_top` from that rank.
    far_corner: [u8; 2],
}

impl SquareName {
    pub(crate) const fn new(
        square: Coordinate,
        naming: SquareNaming,
        [ranks, files]: [u16; 2],
    ) -> Self {
        let far_corner = [files.saturating_sub(1) as u8, ranks.saturating_sub(1) as u8];
        Self { square, naming, far_corner }
    }

    pub(crate) const fn coordinate(self) -> Coordinate {
        self.square
    }
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        type NameText = StackText<LONGEST_NAME>;

        let [file, rank, _] = self.square.indices;
        let [last_file, last_rank] = self.far_corner;
        let text = match self.naming {
            SquareNaming::Cell => return self.square.fmt(f),
            SquareNaming::FromTop => return Coordinate::flat(file, last_rank - rank).fmt(f),
            SquareNaming::Usi => {
                let number = u16::from(last_file - file) + 1;
                let letter = char::from(b'a' + (last_rank - rank));
                NameText::format(format_args!("{number}{letter}"))
            }
            SquareNaming::Ucci => {
                let letters = Coordinate { indices: [file, 0, 0], len: 1 };
                NameText::format(format_args!("{letters}{rank}"))
            }
            SquareNaming::Gtp => {
                let letter = char::from(SquareNaming::GTP_FILES[usize::from(file)]);
                NameText::format(format_args!("{letter}{}", u16::from(rank) + 1))
            }
        };
        f.pad(text?.as_str())
    }
}
