//! The serde form of a `Qi`. Users store this form, so its field names and their order are fixed.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::bounded::{BoundedList, BoundedToken, check_length};
use super::{Qi, QiError, Token};
use crate::Side;

/// The fields as they are stored. Their types are parameters so that one definition serves both
/// for writing, which borrows, and for reading, which enforces limits.
///
/// A hand is a list of pairs of a piece and its count, since many formats allow only strings as
/// the keys of a map.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Qi", deny_unknown_fields)]
struct Stored<ShapeField, BoardField, HandField, StyleField> {
    shape: ShapeField,
    board: BoardField,
    first_player_hand: HandField,
    second_player_hand: HandField,
    first_player_style: StyleField,
    second_player_style: StyleField,
    turn: Side,
}

impl<P: Serialize, S: Serialize> Serialize for Qi<P, S> {
    fn serialize<Z: Serializer>(&self, serializer: Z) -> Result<Z::Ok, Z::Error> {
        let hand_pairs = |side| -> Vec<(&P, u32)> {
            self.hand(side).iter().map(|(piece, &count)| (piece, count as u32)).collect()
        };
        let stored = Stored {
            shape: self.shape(),
            board: self.board(),
            first_player_hand: hand_pairs(Side::First),
            second_player_hand: hand_pairs(Side::Second),
            first_player_style: self.first_player_style(),
            second_player_style: self.second_player_style(),
            turn: self.turn,
        };
        stored.serialize(serializer)
    }
}

type UncheckedShape = BoundedList<usize, { Qi::MAX_DIMENSIONS }>;
type UncheckedBoard<P> = BoundedList<Option<BoundedToken<P>>, { Qi::MAX_SQUARE_COUNT }>;
/// A `Qi` never has more pieces than squares, so the limit on squares also bounds a hand.
type UncheckedHand<P> = BoundedList<(BoundedToken<P>, u32), { Qi::MAX_SQUARE_COUNT }>;
/// The fields as they are read. Each is of a bounded size, but they may not yet fit together.
type UncheckedQi<P, S> =
    Stored<UncheckedShape, UncheckedBoard<P>, UncheckedHand<P>, BoundedToken<S>>;

// The position is built through the public methods, so stored data passes all of their checks.
impl<'de, P: Token + Deserialize<'de>, S: Token + Deserialize<'de>> Deserialize<'de> for Qi<P, S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = UncheckedQi::<P, S>::deserialize(deserializer)?;
        let first_style = stored.first_player_style.0;
        let second_style = stored.second_player_style.0;
        let empty = Self::new(&stored.shape.0, first_style, second_style).map_err(Error::custom)?;

        let found = stored.board.0.len();
        let expected = empty.board.len();
        if found != expected {
            return Err(Error::custom(format_args!(
                "the board has {found} squares, but its shape has {expected}"
            )));
        }

        let filled =
            add_pieces(&empty, stored.board, stored.first_player_hand, stored.second_player_hand)
                .map_err(Error::custom)?;
        Ok(Self { turn: stored.turn, ..filled })
    }
}

/// Returns `empty` with the stored pieces on its board and in its hands.
fn add_pieces<P: Token, S: Token>(
    empty: &Qi<P, S>,
    board: UncheckedBoard<P>,
    first_hand: UncheckedHand<P>,
    second_hand: UncheckedHand<P>,
) -> Result<Qi<P, S>, QiError> {
    let squares = board.0.into_iter().map(|square| square.map(|piece| piece.0));
    empty
        .board_diff(squares.enumerate())?
        .first_player_hand_diff(hand_deltas(first_hand))?
        .second_player_hand_diff(hand_deltas(second_hand))
}

/// The diff that turns an empty hand into `hand`.
fn hand_deltas<P>(hand: UncheckedHand<P>) -> impl Iterator<Item = (P, i64)> {
    hand.0.into_iter().map(|(piece, count)| (piece.0, i64::from(count)))
}

impl<'de, T: Token + Deserialize<'de>> Deserialize<'de> for BoundedToken<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let token = T::__deserialize(deserializer)?;
        check_length(token.text_len().unwrap_or(0)).map_err(Error::custom)?;
        Ok(Self(token))
    }
}
