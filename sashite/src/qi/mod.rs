//! [`Qi`], an immutable position from which others are derived: the type and its accessors.

#[cfg(feature = "serde")]
mod bounded;
mod convert;
mod diff;
mod error;
mod limits;
#[cfg(feature = "serde")]
mod stored;
mod token;

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::{fmt, iter};

use sashite_syntax::board::{coordinate_in, index_in};

pub use self::error::QiError;
use self::limits::{Sizes, check_styles};
pub use self::token::Token;
use crate::{Coordinate, Piece, Side, Style};

/// An immutable position with pieces `P` and styles `S`, from which others are derived.
///
/// It has a regular board of 1 to 3 dimensions, two hands, two styles and a side to move, and never
/// more pieces than squares. Every change returns a new position and leaves the old one usable,
/// also after an error. Positions share what they have in common, so a clone is cheap.
///
/// ```
/// use sashite::{Position, Qi, cell, epin, feen};
///
/// let start = Qi::try_from(&feen!("k2/1p1/1RK / S/s"))?;
/// let from = start.index_of(cell!("b1")).unwrap();
/// let to = start.index_of(cell!("b2")).unwrap();
/// let next = start
///     .board_diff([(from, None), (to, Some(epin!("R")))])?
///     .first_player_hand_diff([(epin!("P"), 1)])?
///     .toggle();
/// assert_eq!(Position::try_from(&next)?, feen!("k2/1R1/2K P/ s/S"));
/// # Ok::<(), sashite::QiError>(())
/// ```
///
/// Pieces and styles are any [`Token`]. A position that has no piece yet needs its type named,
/// since nothing else tells the compiler what `P` is:
///
/// ```
/// use sashite::Qi;
///
/// let empty: Qi<&str, &str> = Qi::new(&[8, 8], "C", "c")?;
/// assert_eq!(empty.board().len(), 64);
/// # Ok::<(), sashite::QiError>(())
/// ```
///
/// It needs the `alloc` feature, and a target with atomic pointers.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Qi<P = Piece, S = Style> {
    board: Arc<[Option<P>]>,
    /// Indexed by side. An empty hand is always `None`, which costs nothing to clone and keeps the
    /// derived equality right.
    hands: [Option<Arc<BTreeMap<P, usize>>>; 2],
    styles: [S; 2],
    sizes: Sizes,
    /// The number of pieces on the board and in both hands.
    piece_count: usize,
    turn: Side,
}

impl<P: Token, S: Token> Qi<P, S> {
    /// An empty board with empty hands, and the first player to move. `shape` is outermost first.
    ///
    /// # Errors
    ///
    /// If the shape or a style is past one of the `MAX_*` limits, or the shape has no squares.
    pub fn new(shape: &[usize], first_style: S, second_style: S) -> Result<Self, QiError> {
        let sizes = Sizes::new(shape)?;
        let styles = [first_style, second_style];
        check_styles(&styles)?;
        let board = iter::repeat_n(None, sizes.square_count()).collect();
        Ok(Self { board, hands: [None, None], styles, sizes, piece_count: 0, turn: Side::First })
    }

    /// The board nested like its shape, for display. It clones every piece.
    #[must_use]
    pub fn to_nested(&self) -> Nested<P> {
        match *self.shape() {
            [_, files] => Nested::Two(split_into_ranks(&self.board, files)),
            [_, ranks, files] => {
                let layers = self.board.chunks(ranks * files);
                Nested::Three(layers.map(|layer| split_into_ranks(layer, files)).collect())
            }
            _ => Nested::One(self.board.to_vec()),
        }
    }
}

fn split_into_ranks<P: Clone>(squares: &[Option<P>], files: usize) -> Vec<Vec<Option<P>>> {
    squares.chunks(files).map(<[_]>::to_vec).collect()
}

impl<P, S> Qi<P, S> {
    /// The squares in row-major order, which is the order of FEEN's text.
    #[must_use]
    pub fn board(&self) -> &[Option<P>] {
        &self.board
    }

    /// The sizes, outermost first.
    #[must_use]
    pub fn shape(&self) -> &[usize] {
        self.sizes.as_slice()
    }

    /// The side to move.
    #[must_use]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The number of pieces on the board and in both hands.
    #[must_use]
    pub const fn piece_count(&self) -> usize {
        self.piece_count
    }

    /// Each piece that `side` holds, with its count, which is never zero.
    #[must_use]
    pub fn hand(&self, side: Side) -> &BTreeMap<P, usize> {
        self.hands[side as usize].as_deref().unwrap_or(const { &BTreeMap::new() })
    }

    /// The [`hand`](Self::hand) of the first player.
    #[must_use]
    pub fn first_player_hand(&self) -> &BTreeMap<P, usize> {
        self.hand(Side::First)
    }

    /// The [`hand`](Self::hand) of the second player.
    #[must_use]
    pub fn second_player_hand(&self) -> &BTreeMap<P, usize> {
        self.hand(Side::Second)
    }

    /// The style that `side` plays.
    #[must_use]
    pub const fn style(&self, side: Side) -> &S {
        &self.styles[side as usize]
    }

    /// The [`style`](Self::style) of the first player.
    #[must_use]
    pub const fn first_player_style(&self) -> &S {
        self.style(Side::First)
    }

    /// The [`style`](Self::style) of the second player.
    #[must_use]
    pub const fn second_player_style(&self) -> &S {
        self.style(Side::Second)
    }

    /// The piece on a square.
    ///
    /// # Panics
    ///
    /// Like indexing, if the board has no such square. [`index_of`](Self::index_of) says so first.
    #[must_use]
    #[track_caller]
    pub fn at(&self, coordinate: Coordinate) -> Option<&P> {
        let Some(index) = self.index_of(coordinate) else {
            panic!("a board of shape {:?} has no square {coordinate}", self.shape());
        };
        self.board[index].as_ref()
    }

    /// The index of a square, if the board has it. The coordinate needs a part for each dimension.
    #[must_use]
    pub fn index_of(&self, coordinate: Coordinate) -> Option<usize> {
        index_in(self.shape(), coordinate)
    }

    /// The inverse of [`index_of`](Self::index_of).
    #[must_use]
    pub fn coordinate_of(&self, index: usize) -> Option<Coordinate> {
        coordinate_in(self.shape(), index)
    }
}

impl<P: fmt::Debug, S: fmt::Debug> fmt::Debug for Qi<P, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut occupied = BTreeMap::new();
        for (index, square) in self.board.iter().enumerate() {
            if let Some(piece) = square {
                occupied.insert(index, piece);
            }
        }
        f.debug_struct("Qi")
            .field("shape", &self.shape())
            .field("turn", &self.turn)
            .field("board", &occupied)
            .field("hands", &[self.first_player_hand(), self.second_player_hand()])
            .field("styles", &self.styles)
            .finish()
    }
}

/// A board nested like its shape; see [`Qi::to_nested`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Nested<P> {
    /// One rank.
    One(Vec<Option<P>>),
    /// Ranks.
    Two(Vec<Vec<Option<P>>>),
    /// Layers of ranks.
    Three(Vec<Vec<Vec<Option<P>>>>),
}
