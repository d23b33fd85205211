//! Deriving one position from another.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;

use super::limits::{check_piece, check_total};
use super::{Qi, QiError, Token};
use crate::Side;

impl<P: Token, S: Token> Qi<P, S> {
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
        let (slots, mut pieces) = (Arc::make_mut(&mut board), self.pieces);
        for (entry, (index, piece)) in squares.into_iter().enumerate() {
            let Some(slot) = slots.get_mut(index) else {
                return Err(QiError::IndexOutOfRange { entry, index, squares: self.board.len() });
            };
            if let Some(piece) = &piece {
                check_piece(piece, Some(entry))?;
                pieces += 1;
            }
            pieces -= usize::from(slot.is_some());
            *slot = piece;
        }
        let pieces = check_total(pieces as u128, board.len())?;
        Ok(Self { board, hands: self.hands.clone(), styles: self.styles.clone(), pieces, ..*self })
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
        // Only the end result is limited, so counts on the way there need room for any sum of
        // deltas.
        let mut counts: BTreeMap<P, u128> = BTreeMap::new();
        for (piece, &count) in self.hand(side) {
            counts.insert(piece.clone(), count as u128);
        }
        let elsewhere = self.pieces as u128 - counts.values().sum::<u128>();
        for (entry, (piece, delta)) in
            pieces.into_iter().enumerate().filter(|(_, (_, delta))| *delta != 0)
        {
            check_piece(&piece, Some(entry))?;
            let count = counts.entry(piece).or_insert(0);
            let too_few = QiError::NotEnoughInHand {
                entry,
                held: *count as u64,
                asked: delta.unsigned_abs(),
            };
            *count = count.checked_add_signed(delta.into()).ok_or(too_few)?;
        }
        let mut next = self.clone();
        next.pieces = check_total(elsewhere + counts.values().sum::<u128>(), self.board.len())?;
        next.hands[side as usize] =
            hand_of(counts.into_iter().map(|(piece, count)| (piece, count as usize)));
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
}

/// The stored form of a hand: merged, without zeros, and `None` if that leaves nothing.
pub(super) fn hand_of<P: Ord>(
    counts: impl Iterator<Item = (P, usize)>,
) -> Option<Arc<BTreeMap<P, usize>>> {
    let mut hand = BTreeMap::new();
    for (piece, count) in counts.filter(|(_, count)| *count > 0) {
        *hand.entry(piece).or_insert(0) += count;
    }
    (!hand.is_empty()).then(|| Arc::new(hand))
}
