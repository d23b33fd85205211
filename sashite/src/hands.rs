//! The two hands of a position.

use core::hash::{Hash, Hasher};

use crate::{Hand, Side};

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
