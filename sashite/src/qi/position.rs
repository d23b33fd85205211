//! [`Qi`], the methods that derive one position from another, and its conversions to and from FEEN.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::{fmt, iter};

use sashite_syntax::board::{coordinate_in, index_in, keep_hand};

use super::error::QiError;
use super::limits::{self, Sizes, check_total};
use super::token::{Token, check_piece, check_styles};
use crate::feen::hand::Hands;
use crate::{Coordinate, Hand, Piece, Placement, Position, Side, Style};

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
    pub(super) board: Arc<[Option<P>]>,
    /// Indexed by side. An empty hand is always `None`, which costs nothing to clone and keeps the
    /// derived equality right.
    pub(super) hands: [Option<Arc<BTreeMap<P, usize>>>; 2],
    pub(super) styles: [S; 2],
    pub(super) sizes: Sizes,
    /// The number of pieces on the board and in both hands.
    pub(super) piece_count: usize,
    pub(super) turn: Side,
}

// These are defined for the default type parameters only, so that `Qi::MAX_DIMENSIONS` can be
// written without type arguments.
impl Qi {
    /// The most dimensions that a board can have. Each limit holds for every piece and style type.
    pub const MAX_DIMENSIONS: usize = limits::MAX_DIMENSIONS;
    /// The largest size along one dimension.
    pub const MAX_DIMENSION_SIZE: usize = limits::MAX_DIMENSION_SIZE;
    /// The most squares that a board can have.
    pub const MAX_SQUARE_COUNT: usize = limits::MAX_SQUARE_COUNT;
    /// The longest text that a piece can be, in bytes.
    pub const MAX_PIECE_BYTESIZE: usize = limits::MAX_PIECE_BYTESIZE;
    /// The longest text that a style can be, in bytes.
    pub const MAX_STYLE_BYTESIZE: usize = limits::MAX_STYLE_BYTESIZE;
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

    /// This position with each listed square set to a piece, or emptied. Entries apply in order.
    ///
    /// # Errors
    ///
    /// If an index is outside the board, a piece is too long, or the result has more pieces than
    /// squares. Then none of the diff applies.
    #[inline]
    pub fn board_diff(
        &self,
        squares: impl IntoIterator<Item = (usize, Option<P>)>,
    ) -> Result<Self, QiError> {
        let mut board = Arc::<[Option<P>]>::from(self.board());
        // Nothing shares the new copy yet, so `make_mut` does not copy it again.
        let slots = Arc::make_mut(&mut board);
        let mut piece_count = self.piece_count;
        for (entry, (index, piece)) in squares.into_iter().enumerate() {
            let Some(slot) = slots.get_mut(index) else {
                return Err(QiError::IndexOutOfRange { entry, index, squares: self.board.len() });
            };
            if let Some(piece) = &piece {
                check_piece(piece, Some(entry))?;
                piece_count += 1;
            }
            piece_count -= usize::from(slot.is_some());
            *slot = piece;
        }
        let piece_count = check_total(piece_count as u128, board.len())?;
        Ok(Self {
            board,
            hands: self.hands.clone(),
            styles: self.styles.clone(),
            piece_count,
            ..*self
        })
    }

    /// This position with pieces added to the hand of `side`, or with a negative delta taken from
    /// it. Entries apply in order, and a zero delta does nothing. The board is not copied.
    ///
    /// # Errors
    ///
    /// If an entry takes more than the hand holds by then, a piece is too long, or the result has
    /// more pieces than squares. Then none of the diff applies.
    pub fn hand_diff(
        &self,
        side: Side,
        pieces: impl IntoIterator<Item = (P, i64)>,
    ) -> Result<Self, QiError> {
        // Only the end result must fit the board, so a count may be huge between two entries. A
        // `u128` has room for any sum of deltas.
        let mut counts: BTreeMap<P, u128> = BTreeMap::new();
        for (piece, &count) in self.hand(side) {
            counts.insert(piece.clone(), count as u128);
        }
        let outside_this_hand = self.piece_count as u128 - counts.values().sum::<u128>();
        for (entry, (piece, delta)) in pieces.into_iter().enumerate() {
            if delta == 0 {
                continue;
            }
            check_piece(&piece, Some(entry))?;
            let count = counts.entry(piece).or_insert(0);
            let too_few = QiError::NotEnoughInHand {
                entry,
                held: *count as u64,
                asked: delta.unsigned_abs(),
            };
            *count = count.checked_add_signed(delta.into()).ok_or(too_few)?;
        }
        let in_this_hand: u128 = counts.values().sum();
        let mut next = self.clone();
        next.piece_count = check_total(outside_this_hand + in_this_hand, self.board.len())?;
        // The total fits the board, so each count fits a `usize`.
        let counts = counts.into_iter().map(|(piece, count)| (piece, count as usize));
        next.hands[side as usize] = collect_hand(counts);
        Ok(next)
    }

    /// A [`hand_diff`](Self::hand_diff) for the first player.
    ///
    /// # Errors
    ///
    /// As for `hand_diff`.
    pub fn first_player_hand_diff(
        &self,
        pieces: impl IntoIterator<Item = (P, i64)>,
    ) -> Result<Self, QiError> {
        self.hand_diff(Side::First, pieces)
    }

    /// A [`hand_diff`](Self::hand_diff) for the second player.
    ///
    /// # Errors
    ///
    /// As for `hand_diff`.
    pub fn second_player_hand_diff(
        &self,
        pieces: impl IntoIterator<Item = (P, i64)>,
    ) -> Result<Self, QiError> {
        self.hand_diff(Side::Second, pieces)
    }

    /// This position with the other side to move. The board is not copied.
    #[must_use]
    #[inline]
    pub fn toggle(&self) -> Self {
        Self { turn: self.turn.flip(), ..self.clone() }
    }

    /// This position with every piece replaced. Pieces in one hand that become equal are merged.
    ///
    /// ```
    /// use sashite::{Qi, feen};
    ///
    /// let letters = Qi::try_from(&feen!("+p1K P/ S/s"))?.map_pieces(|piece| piece.letter())?;
    /// assert_eq!(letters.board(), [Some('P'), None, Some('K')]);
    /// # Ok::<(), sashite::QiError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a new piece is too long.
    pub fn map_pieces<Q: Token>(&self, mut map: impl FnMut(&P) -> Q) -> Result<Qi<Q, S>, QiError> {
        let board: Arc<[Option<Q>]> =
            self.board.iter().map(|square| square.as_ref().map(&mut map)).collect();
        let hands = Side::ALL.map(|side| {
            let mapped = self.hand(side).iter().map(|(piece, &count)| (map(piece), count));
            collect_hand(mapped)
        });
        let held = hands.iter().flatten().flat_map(|hand| hand.keys());
        for piece in board.iter().flatten().chain(held) {
            check_piece(piece, None)?;
        }
        let Self { sizes, piece_count, turn, .. } = *self;
        Ok(Qi { board, hands, styles: self.styles.clone(), sizes, piece_count, turn })
    }

    /// This position with both styles replaced.
    ///
    /// # Errors
    ///
    /// If a new style is too long.
    pub fn map_styles<T: Token>(&self, map: impl FnMut(&S) -> T) -> Result<Qi<P, T>, QiError> {
        let styles = self.styles.each_ref().map(map);
        check_styles(&styles)?;
        let Self { board, hands, sizes, piece_count, turn, .. } = self.clone();
        Ok(Qi { board, hands, styles, sizes, piece_count, turn })
    }
}

/// Builds a hand as `Qi` keeps it: equal pieces are merged, counts of zero are left out, and an
/// empty hand is `None`.
fn collect_hand<P: Ord>(
    counts: impl Iterator<Item = (P, usize)>,
) -> Option<Arc<BTreeMap<P, usize>>> {
    let mut hand = BTreeMap::new();
    for (piece, count) in counts.filter(|(_, count)| *count > 0) {
        *hand.entry(piece).or_insert(0) += count;
    }
    if hand.is_empty() { None } else { Some(Arc::new(hand)) }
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

/// Fails for a board that is irregular or past a limit, and for more pieces than squares.
impl TryFrom<&Position> for Qi {
    type Error = QiError;

    #[inline]
    fn try_from(position: &Position) -> Result<Self, QiError> {
        let placement = position.placement();
        let shape = placement.shape().ok_or(QiError::Irregular)?;
        let sizes = Sizes::new(&shape)?;
        Ok(Self {
            piece_count: check_total(position.piece_count() as u128, placement.square_count())?,
            board: placement.squares().collect(),
            hands: Side::ALL.map(|side| collect_hand(position.hand(side).iter())),
            styles: Side::ALL.map(|side| position.style(side)),
            sizes,
            turn: position.turn(),
        })
    }
}

/// The same as from a reference.
impl TryFrom<Position> for Qi {
    type Error = QiError;

    #[inline]
    fn try_from(position: Position) -> Result<Self, QiError> {
        Self::try_from(&position)
    }
}

/// Fails for a shape with a size of 1 before its last, and for a style in the other side's case.
impl TryFrom<&Qi> for Position {
    type Error = QiError;

    #[inline]
    fn try_from(qi: &Qi) -> Result<Self, QiError> {
        check_feen_can_spell(qi)?;
        let placement = Placement::new(qi.shape(), qi.board()).expect("the shape was checked");
        let mut position =
            Self::new(placement, qi.styles[0], qi.styles[1]).expect("the cases were checked");
        if qi.turn == Side::Second {
            position.__styles = position.styles().toggle().code();
        }
        let both = Side::ALL.map(|side| {
            let items = qi.hand(side).iter().map(|(&piece, &count)| (piece, count));
            Hand { __bytes: keep_hand(items.len(), items) }
        });
        position.__hands = Hands::Held { both };
        Ok(position)
    }
}

/// Refuses the shapes and styles that a `Qi` allows but FEEN has no text for.
fn check_feen_can_spell(qi: &Qi) -> Result<(), QiError> {
    // FEEN shows a dimension only by the slashes between its parts, and a single part has none.
    let shape = qi.shape();
    let outer_sizes = &shape[..shape.len() - 1];
    if let Some(dimension) = outer_sizes.iter().position(|&size| size == 1) {
        return Err(QiError::UnspellableShape { dimension });
    }
    // FEEN tells whose style a letter is by its case.
    for side in Side::ALL {
        let style = *qi.style(side);
        if style.side() != side {
            return Err(QiError::StyleSide { style, expected: side });
        }
    }
    Ok(())
}
