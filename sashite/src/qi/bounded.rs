//! Deserializers that stop at a size limit, so that untrusted data cannot exhaust memory.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use sashite_syntax::token::serde_text;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::limits::MAX_PIECE_BYTESIZE;

/// A list that is refused as soon as it is known to be longer than `LIMIT`.
pub(super) struct BoundedList<T, const LIMIT: usize>(pub(super) Vec<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for BoundedList<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(BoundedListVisitor(PhantomData))
    }
}

struct BoundedListVisitor<T, const LIMIT: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for BoundedListVisitor<T, LIMIT> {
    type Value = BoundedList<T, LIMIT>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {LIMIT} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let too_long =
            || Error::custom(format_args!("the list is longer than the limit of {LIMIT} items"));
        if list.size_hint().is_some_and(|len| len > LIMIT) {
            return Err(too_long());
        }
        // No room is reserved from the size hint, since the data may claim more items than it has.
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == LIMIT {
                return Err(too_long());
            }
            items.push(item);
        }
        Ok(BoundedList(items))
    }
}

/// A piece or style that is refused as soon as it is known to be too long.
pub(super) struct BoundedToken<T>(pub(super) T);

// serde lends the text to `from_str`, so its length is checked before it is copied.
impl FromStr for BoundedToken<String> {
    type Err = TokenTooLong;

    fn from_str(text: &str) -> Result<Self, TokenTooLong> {
        check_length(text.len())?;
        Ok(Self(text.into()))
    }
}

/// Deserializes a string, and refuses one that is too long for a token without copying it.
pub(super) fn deserialize_short_string<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<String, D::Error> {
    let BoundedToken(text) = serde_text::parse(deserializer, "a piece or style")?;
    Ok(text)
}

#[derive(Debug, thiserror::Error)]
#[error("a piece or style is {bytes} bytes long, over the limit of {}", MAX_PIECE_BYTESIZE)]
pub(super) struct TokenTooLong {
    bytes: usize,
}

/// Pieces and styles have the same limit, so this one check serves both.
pub(super) fn check_length(bytes: usize) -> Result<(), TokenTooLong> {
    if bytes > MAX_PIECE_BYTESIZE { Err(TokenTooLong { bytes }) } else { Ok(()) }
}
