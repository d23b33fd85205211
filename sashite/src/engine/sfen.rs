use sashite_syntax::game::SHOGI;

use crate::{Position, Side};

/// A shogi position (SFEN): a [`Position`] and the move number.
///
/// ```
/// use sashite::{Sfen, sfen};
///
/// const SFEN: Sfen = sfen!("4k4/9/4+P4/9/9/9/9/9/4K4 w pPGP 24");
///
/// assert_eq!(SFEN.to_string(), "4k4/9/4+P4/9/9/9/9/9/4K4 w G2Pp 24");
/// assert_eq!(SFEN.position().to_string(), "4k4/9/4+P4/9/9/9/9/9/4K4 2PG/p s/S");
/// ```
///
/// `b` is the first player, and a piece's case says whose hand it is in. Missing fields after the
/// side to move stand for `- 1`.
///
/// `TryFrom<&Position>` ignores the style letters and `^`. It refuses any other mark that SFEN
/// lacks, and a piece in the other side's hand.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sfen {
    #[doc(hidden)]
    pub __position: Position,
    #[doc(hidden)]
    pub __extras: Extras,
}

super::engine_notation!(Sfen, SHOGI, convert_to_shogi, "sfen");

impl Sfen {
    /// The number of the move, from 1. Shogi counts each player's moves.
    #[must_use]
    pub const fn move_number(&self) -> u32 {
        self.__extras.move_number
    }

    /// This position with another move number. As in text, 0 is read as 1.
    #[must_use]
    pub const fn with_move_number(mut self, number: u32) -> Self {
        self.__extras.set_move_number(number);
        self
    }
}
