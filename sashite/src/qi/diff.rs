//! The methods that derive one `Qi` from another.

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
}

/// Builds a hand as `Qi` keeps it: equal pieces are merged, counts of zero are left out, and an
/// empty hand is `None`.
pub(super) fn collect_hand<P: Ord>(
    counts: impl Iterator<Item = (P, usize)>,
) -> Option<Arc<BTreeMap<P, usize>>> {
    let mut hand = BTreeMap::new();
    for (piece, count) in counts.filter(|(_, count)| *count > 0) {
        *hand.entry(piece).or_insert(0) += count;
    }
    if hand.is_empty() { None } else { Some(Arc::new(hand)) }
}
