//! [`Hand`], the pieces that one player holds, and the pair of hands that a position has.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::iter::FusedIterator;
use core::ops::Range;

use sashite_syntax::board::HandView;
use sashite_syntax::feen::write_hand;
use sashite_syntax::read;

use super::bytes::LayoutBytes;
use crate::{Piece, Side};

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
    // This is public so that macros can write a struct literal. `Position` explains why they must.
    #[doc(hidden)]
    pub __bytes: LayoutBytes,
}

impl Hand {
    pub(crate) const EMPTY: Self = Self { __bytes: LayoutBytes::EMPTY };

    /// Whether `text` is one hand, such as `2Pb`. It allocates nothing.
    #[must_use]
    pub fn is_valid(text: &str) -> bool {
        read::hand::<()>(text).is_ok()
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

/// Each kind of piece with its count, in written order.
impl<'a> IntoIterator for &'a Hand {
    type Item = (Piece, usize);
    type IntoIter = HandItems<'a>;

    fn into_iter(self) -> HandItems<'a> {
        HandItems { hand: self, places: 0..self.view().kind_count() }
    }
}

/// An iterator over a [`Hand`].
#[derive(Clone, Debug)]
pub struct HandItems<'a> {
    hand: &'a Hand,
    /// The indices, for [`Hand::get`], of the items that are still to come.
    places: Range<usize>,
}

impl Iterator for HandItems<'_> {
    type Item = (Piece, usize);

    fn next(&mut self) -> Option<(Piece, usize)> {
        self.hand.get(self.places.next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.places.size_hint()
    }
}

impl DoubleEndedIterator for HandItems<'_> {
    fn next_back(&mut self) -> Option<(Piece, usize)> {
        self.hand.get(self.places.next_back()?)
    }
}

impl ExactSizeIterator for HandItems<'_> {}

impl FusedIterator for HandItems<'_> {}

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
        Ok(Self { __bytes: read::hand(text)? })
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_hand(f, self.view())
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        sashite_syntax::text::debug(f, "Hand", self)
    }
}

#[cfg(feature = "serde")]
sashite_syntax::serde_as_text!(Hand, #[cfg(feature = "alloc")]);

/// Both players' hands. `NoHands` equals `Held` with two empty hands, and hashes like it.
#[derive(Clone)]
pub enum Hands {
    /// Two empty hands, which most literals have. This is a variant because the compiler checks a
    /// variant faster than a named constant, which shortens the user's build.
    NoHands,
    /// Any two hands, empty or not.
    Held {
        /// The first player's hand, then the second player's.
        both: [Hand; 2],
    },
}

impl Hands {
    #[inline]
    pub(crate) const fn both(&self) -> &[Hand; 2] {
        match self {
            Self::NoHands => const { &[Hand::EMPTY; 2] },
            Self::Held { both } => both,
        }
    }

    /// Replaces the hand of `side`.
    pub(crate) fn with(self, side: Side, hand: Hand) -> Self {
        let mut both = match self {
            Self::NoHands => [Hand::EMPTY; 2],
            Self::Held { both } => both,
        };
        both[side as usize] = hand;
        Self::Held { both }
    }
}

impl PartialEq for Hands {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.both() == other.both()
    }
}

impl Eq for Hands {}

impl Hash for Hands {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.both().hash(state);
    }
}
