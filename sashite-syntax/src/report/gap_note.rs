//! The note that leads from a refused move back to its likely cause.

use core::fmt::{self, Display, Formatter};

use crate::error::{Doubt, ErrorKind, FalseClaim, ParseError};

/// Remembers a game's first doubt about a move number. After moves have been left out, a later and
/// innocent move is often the first to be refused.
///
/// It displays as a line to add to that error, or as nothing if there has been no such doubt.
#[derive(Clone, Copy, Default)]
pub struct GapNote(Option<FalseClaim>);

impl GapNote {
    /// A note of nothing.
    pub const NONE: Self = Self(None);

    /// Takes note of a doubt, if it is the first about a move number.
    pub fn hear(&mut self, doubt: &Doubt) {
        if let FalseClaim::Number { .. } | FalseClaim::NumberOfWhite { .. } = doubt.claim {
            self.0.get_or_insert(doubt.claim);
        }
    }

    /// The note to add to `error`. A gap explains only a move that does not fit the board.
    pub fn under(self, error: &ParseError) -> Self {
        let is_misfit = matches!(error.kind(), ErrorKind::IllegalMove | ErrorKind::AmbiguousMove);
        if is_misfit { self } else { Self::NONE }
    }
}

impl Display for GapNote {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(FalseClaim::NumberOfWhite { number }) => {
                write!(
                    f,
                    "\nnote: earlier, \"{number}.\" stands before a move of Black's; is a move missing?"
                )
            }
            Some(claim) => write!(f, "\nnote: earlier, {claim}"),
            None => Ok(()),
        }
    }
}
