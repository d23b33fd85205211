//! [`Placement`], a board and the pieces on it.

use core::fmt;

use sashite_syntax::board::BoardView;
use sashite_syntax::feen::{FeenOptions, write_placement};
use sashite_syntax::read;
use sashite_syntax::report::{Shown, grid};
use sashite_syntax::token::off_board;

use super::board_traits;
use super::bytes::LayoutBytes;
use crate::{Coordinate, Piece, Select, Shape};

/// A board and the pieces on it: the first field of FEEN.
///
/// It may have any dimension, and ranks of any width, and is written back exactly as it was read.
/// `{:#}` draws it as a grid.
///
/// ```
/// use sashite::{Piece, Placement, Select, cell, epin, feen};
///
/// const BOARD: Placement = feen!("k2/3/1PK");
/// const KING: Option<Piece> = BOARD.at(cell!("c1"));
/// const PAWNS: u64 = BOARD.bitboard(Select::exactly(epin!("P"))).unwrap();
///
/// assert_eq!(KING, Some(epin!("K")));
/// assert_eq!(PAWNS, 0b10);
/// assert_eq!(format!("{BOARD:#}"), "k . .\n. . .\n. P K");
/// ```
///
/// Indices follow the text, from the top left. Bits follow chess engines, from the bottom left.
/// [The guide](crate::guide::constants#two-numberings) shows both on a chess board.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Placement {
    // This is public so that macros can write a struct literal. `Position` explains why they must.
    #[doc(hidden)]
    pub __bytes: LayoutBytes,
}

impl Placement {
    /// A regular board, from its sizes, outermost first, and its squares in the order written.
    ///
    /// ```
    /// use sashite::{Placement, epin, feen};
    ///
    /// let squares = [Some(epin!("k")), None, None, Some(epin!("K"))];
    /// assert_eq!(Placement::new(&[2, 2], &squares), Ok(feen!("k1/1K")));
    /// ```
    ///
    /// # Errors
    ///
    /// If no placement has that shape, or the squares are not as many as it has.
    #[cfg(feature = "alloc")]
    pub fn new(shape: &[usize], squares: &[Option<Piece>]) -> Result<Self, crate::PartsError> {
        Ok(Self { __bytes: sashite_syntax::board::keep_regular(shape, squares)? })
    }

    /// Whether `text` is a placement. It allocates nothing.
    #[must_use]
    pub fn is_valid(text: &str) -> bool {
        read::placement::<()>(text, FeenOptions::NONE).is_ok()
    }

    #[inline]
    pub(crate) const fn view(&self) -> BoardView<'_> {
        BoardView(self.__bytes.as_slice())
    }

    /// What `diagram`, `diff` and `Debug` draw.
    const fn shown(&self) -> Shown<'_> {
        Shown::Placement(self.view())
    }

    /// The number of squares.
    #[must_use]
    #[inline]
    pub const fn square_count(&self) -> usize {
        self.view().square_count()
    }

    /// The number of squares that hold a piece.
    #[must_use]
    #[inline]
    pub const fn piece_count(&self) -> usize {
        self.view().piece_count()
    }

    /// The number of ranks, in all layers. It is at least 1.
    #[must_use]
    pub const fn rank_count(&self) -> usize {
        self.view().rank_count()
    }

    /// The longest run of slashes, plus one.
    #[must_use]
    pub const fn dimension(&self) -> usize {
        self.view().dimension()
    }

    /// The sizes, outermost first, if the board is regular: all its ranks have one width above
    /// zero, and every level splits evenly into the next lower one.
    #[must_use]
    pub const fn shape(&self) -> Option<Shape> {
        self.view().shape()
    }

    /// The square at `index`, in constant time: `Some(None)` if it is empty, `None` past the end.
    #[must_use]
    #[inline]
    pub const fn get(&self, index: usize) -> Option<Option<Piece>> {
        if index < self.square_count() { Some(self.view().piece(index)) } else { None }
    }

    /// The piece on a square.
    ///
    /// # Panics
    ///
    /// Like indexing, if the board has no such square. [`get_at`](Self::get_at) does not panic.
    #[must_use]
    #[inline]
    #[track_caller]
    pub const fn at(&self, coordinate: Coordinate) -> Option<Piece> {
        match self.get_at(coordinate) {
            Some(square) => square,
            None => off_board(coordinate),
        }
    }

    /// The square at `coordinate`: `Some(None)` if it is empty, `None` if the board lacks it.
    #[must_use]
    #[inline]
    pub const fn get_at(&self, coordinate: Coordinate) -> Option<Option<Piece>> {
        match self.index_of(coordinate) {
            Some(index) => Some(self.view().piece(index)),
            None => None,
        }
    }

    /// The index of a square, if the board has it.
    ///
    /// The coordinate needs as many parts as the board has dimensions. On an irregular board, files
    /// count from the start of their own rank, and ranks from the last one of their own layer.
    #[must_use]
    #[inline]
    pub const fn index_of(&self, coordinate: Coordinate) -> Option<usize> {
        self.view().index_of(coordinate)
    }

    /// The inverse of [`index_of`](Self::index_of). `None` past the end, and where CELL has no
    /// name: beyond 3 dimensions, or 256 squares along one.
    #[must_use]
    pub const fn coordinate_of(&self, index: usize) -> Option<Coordinate> {
        self.view().coordinate_of(index)
    }

    /// The number of squares in a rank, counted from 0 in the order written.
    #[must_use]
    pub const fn rank_width(&self, rank: usize) -> Option<usize> {
        if rank >= self.rank_count() {
            return None;
        }
        let squares = self.view().rank(rank);
        Some(squares.end - squares.start)
    }

    /// The number of slashes after a rank, counted from 0 in the order written. The last has
    /// `None`.
    #[must_use]
    pub const fn separator(&self, rank: usize) -> Option<usize> {
        if rank < self.rank_count() - 1 { Some(self.view().separator(rank)) } else { None }
    }

    /// The selected pieces as bits, where a square's bit is its rank from the bottom times the
    /// width, plus its file.
    ///
    /// `None` unless the board is regular, has at most 2 dimensions, and has at most 64 squares.
    #[must_use]
    pub const fn bitboard(&self, select: Select) -> Option<u64> {
        let with_marks = true;
        match self.view().bitboard(select, with_marks, u64::BITS) {
            Some(bits) => Some(bits as u64),
            None => None,
        }
    }

    /// Like [`bitboard`](Self::bitboard), for up to 128 squares, as shogi and xiangqi need.
    #[must_use]
    pub const fn bitboard128(&self, select: Select) -> Option<u128> {
        let with_marks = true;
        self.view().bitboard(select, with_marks, u128::BITS)
    }

    /// The squares in the order written, if there are exactly `N`.
    #[must_use]
    pub const fn to_array<const N: usize>(&self) -> Option<[Option<Piece>; N]> {
        if self.square_count() != N {
            return None;
        }
        let mut array = [None; N];
        let mut index = 0;
        while index < N {
            array[index] = self.view().piece(index);
            index += 1;
        }
        Some(array)
    }

    /// Every square, in the order written.
    pub fn squares(
        &self,
    ) -> impl ExactSizeIterator<Item = Option<Piece>> + DoubleEndedIterator + Clone {
        self.view().squares()
    }

    /// Every piece with the index of its square, in the order written.
    pub fn pieces(&self) -> impl DoubleEndedIterator<Item = (usize, Piece)> + Clone {
        self.view().pieces()
    }

    /// The squares of each rank, in the order written.
    pub fn ranks(
        &self,
    ) -> impl ExactSizeIterator<
        Item = impl ExactSizeIterator<Item = Option<Piece>> + DoubleEndedIterator + Clone,
    > + DoubleEndedIterator
    + Clone {
        let board = self.view();
        (0..board.rank_count())
            .map(move |rank| board.rank(rank).map(move |index| board.piece(index)))
    }

    /// The number of slashes between each rank and the next.
    pub fn separators(&self) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone {
        let board = self.view();
        (0..board.rank_count() - 1).map(move |rank| board.separator(rank))
    }
}

#[cfg(feature = "alloc")]
impl core::str::FromStr for Placement {
    type Err = crate::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parsed = read::placement(text, FeenOptions::NONE)?;
        Ok(Self { __bytes: parsed.position.board })
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() { grid::board(f, self.view()) } else { write_placement(f, self.view()) }
    }
}

board_traits!(Placement);
