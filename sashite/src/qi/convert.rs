//! Conversions of a `Qi`: to other types of piece and style, and to and from [`Position`].

use alloc::sync::Arc;

use sashite_syntax::board::keep_hand;

use super::limits::{Sizes, check_total};
use super::position::collect_hand;
use super::token::{check_piece, check_styles};
use super::{Qi, QiError, Token};
use crate::feen::hand::Hands;
use crate::{Hand, Placement, Position, Side};

impl<P: Token, S: Token> Qi<P, S> {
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
        for piece in board.iter().flatten() {
            check_piece(piece, None)?;
        }
        for hand in hands.iter().flatten() {
            for piece in hand.keys() {
                check_piece(piece, None)?;
            }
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
