//! The two hands of a position.

use core::hash::{Hash, Hasher};

use crate::{Hand, Side};

#[derive(Clone)]
pub enum Hands {
    /// What most literals have. The compiler checks a variant faster than a named constant.
    NoHands,
    /// Any two hands, empty or not.
    Held {
        /// The first player's, then the second's.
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
