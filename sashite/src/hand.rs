use core::fmt;

#[cfg(feature = "alloc")]
use sashite_syntax::feen::ScannedHand;
use sashite_syntax::feen::scan_hand;
use sashite_syntax::layout::HandView;
use sashite_syntax::write;

use crate::Piece;
use crate::bytes::{Bytes, text_traits};

/// The pieces that one player holds off the board. They may be of either side.
///
/// A hand is read in any order, and kept merged and in written order: by count, highest first,
/// then by [`Piece`].
///
/// ```
/// use sashite::{Position, Side, epin, feen};
///
/// const POSITION: Position = feen!("9 PB2P/ S/s");
/// const PAWNS: usize = POSITION.hand(Side::First).count(epin!("P"));
///
/// assert_eq!(PAWNS, 3);
/// assert_eq!(POSITION.hand(Side::First).to_string(), "3PB");
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hand {
    #[doc(hidden)]
    pub __bytes: Bytes,
}

impl Hand {
    pub(crate) const EMPTY: Self = Self { __bytes: Bytes::EMPTY };

    /// Whether `text` is one hand, such as `2Pb`. It allocates nothing.
    #[must_use]
    pub fn is_valid(text: &str) -> bool {
        scan_hand(text).is_ok()
    }

    #[inline]
    pub(crate) const fn view(&self) -> HandView<'_> {
        HandView(self.__bytes.as_slice())
    }

    /// How many it holds of `piece`, with exactly those marks.
    #[must_use]
    pub const fn count(&self, piece: Piece) -> usize {
        self.view().count(piece)
    }

    /// How many pieces it holds in all.
    #[must_use]
    pub const fn piece_count(&self) -> usize {
        self.view().piece_count()
    }

    /// Whether it holds nothing.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.view().kind_count() == 0
    }

    /// What [`iter`](Self::iter) gives at `index`, for `const` loops.
    #[must_use]
    pub const fn get(&self, index: usize) -> Option<(Piece, usize)> {
        self.view().get(index)
    }

    /// Each kind of piece with its count, in written order.
    pub fn iter(
        &self,
    ) -> impl ExactSizeIterator<Item = (Piece, usize)> + DoubleEndedIterator + Clone {
        self.view().iter()
    }
}

#[cfg(feature = "alloc")]
impl Hand {
    #[inline]
    pub(crate) fn from_scan(hand: &ScannedHand<'_>) -> Self {
        Self::written(hand.room(), |bytes| hand.lay_out(bytes))
    }

    /// The hand that `write` lays out in at most `room` bytes.
    #[inline]
    pub(crate) fn written(room: usize, write: impl FnOnce(&mut [u8]) -> usize) -> Self {
        if room == 0 {
            return Self::EMPTY;
        }
        let mut bytes = alloc::vec![0; room];
        let len = write(&mut bytes);
        bytes.truncate(len);
        Self { __bytes: Bytes::Owned(bytes.into()) }
    }
}

/// The empty hand.
impl Default for Hand {
    fn default() -> Self {
        Self::EMPTY
    }
}

#[cfg(feature = "alloc")]
impl core::str::FromStr for Hand {
    type Err = crate::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self::from_scan(&scan_hand(text)?))
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write::hand(f, self.view())
    }
}

text_traits!(Hand);
