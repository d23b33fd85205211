//! `Qi` under serde. Users store this form, so its names and their order are fixed.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Qi, QiError, Token};
use crate::Side;

/// Hands are lists of pairs, since many formats allow only strings as the keys of a map.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Qi", deny_unknown_fields)]
struct Stored<Shape, Board, Hand, Style> {
    shape: Shape,
    board: Board,
    first_player_hand: Hand,
    second_player_hand: Hand,
    first_player_style: Style,
    second_player_style: Style,
    turn: Side,
}

impl<P: Serialize, S: Serialize> Serialize for Qi<P, S> {
    fn serialize<Z: Serializer>(&self, serializer: Z) -> Result<Z::Ok, Z::Error> {
        let pairs = |side| {
            self.hand(side).iter().map(|(piece, &count)| (piece, count as u32)).collect::<Vec<_>>()
        };
        let stored = Stored {
            shape: self.shape(),
            board: self.board(),
            first_player_hand: pairs(Side::First),
            second_player_hand: pairs(Side::Second),
            first_player_style: self.first_player_style(),
            second_player_style: self.second_player_style(),
            turn: self.turn,
        };
        stored.serialize(serializer)
    }
}

type Squares<T> = Bounded<T, { Qi::MAX_SQUARE_COUNT }>;
type Read<P, S> = Stored<
    Bounded<usize, { Qi::MAX_DIMENSIONS }>,
    Squares<Option<Short<P>>>,
    Squares<(Short<P>, u32)>,
    Short<S>,
>;

impl<'de, P: Token + Deserialize<'de>, S: Token + Deserialize<'de>> Deserialize<'de> for Qi<P, S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Read::<P, S>::deserialize(deserializer)?;
        let empty =
            Self::new(&stored.shape.0, stored.first_player_style.0, stored.second_player_style.0);
        let empty = empty.map_err(Error::custom)?;
        let (found, expected) = (stored.board.0.len(), empty.board.len());
        if found != expected {
            return Err(Error::custom(format_args!(
                "the board has {found} squares, but its shape has {expected}"
            )));
        }
        let squares = stored.board.0.into_iter().map(|square| square.map(|piece| piece.0));
        let hand = |hand: Squares<(Short<P>, u32)>| {
            hand.0.into_iter().map(|(piece, count)| (piece.0, count.into()))
        };
        let filled = || -> Result<Self, QiError> {
            empty
                .board_diff(squares.enumerate())?
                .first_player_hand_diff(hand(stored.first_player_hand))?
                .second_player_hand_diff(hand(stored.second_player_hand))
        };
        Ok(Self { turn: stored.turn, ..filled().map_err(Error::custom)? })
    }
}

/// A list that is refused as soon as it is known to be longer than `LIMIT`.
struct Bounded<T, const LIMIT: usize>(Vec<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for Bounded<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(BoundedVisitor(PhantomData))
    }
}

struct BoundedVisitor<T, const LIMIT: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for BoundedVisitor<T, LIMIT> {
    type Value = Bounded<T, LIMIT>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {LIMIT} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let too_long =
            || Error::custom(format_args!("the list is longer than the limit of {LIMIT} items"));
        if list.size_hint().is_some_and(|len| len > LIMIT) {
            return Err(too_long());
        }
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == LIMIT {
                return Err(too_long());
            }
            items.push(item);
        }
        Ok(Bounded(items))
    }
}

/// A piece or style that is refused as soon as it is known to be too long.
struct Short<T>(T);

impl<'de, T: Token + Deserialize<'de>> Deserialize<'de> for Short<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let token = T::__deserialize(deserializer)?;
        check_length(token.text_len().unwrap_or(0)).map_err(Error::custom)?;
        Ok(Self(token))
    }
}

impl FromStr for Short<String> {
    type Err = TooLong;

    fn from_str(text: &str) -> Result<Self, TooLong> {
        check_length(text.len()).map(|()| Self(text.into()))
    }
}

pub(super) fn short_string<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    sashite_syntax::value::serde_text::parse(deserializer, "a piece or style")
        .map(|Short(text)| text)
}

struct TooLong(usize);

impl fmt::Display for TooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit = Qi::MAX_PIECE_BYTESIZE;
        write!(f, "a piece or style is {} bytes long, over the limit of {limit}", self.0)
    }
}

fn check_length(bytes: usize) -> Result<(), TooLong> {
    if bytes > Qi::MAX_PIECE_BYTESIZE { Err(TooLong(bytes)) } else { Ok(()) }
}
