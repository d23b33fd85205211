//! Sets of pieces, as masks over their codes.

use core::fmt;

use super::piece::{LETTER, Piece, SECOND};
use super::side::Side;

/// Which pieces go into a bitboard.
///
/// The caller has to say whether marks count: `+P` is still a pawn in chess, but not in shogi.
///
/// ```
/// use sashite::{Select, Side, epin};
///
/// assert!(Select::ignoring_marks(epin!("P")).contains(epin!("+P")));
/// assert!(!Select::exactly(epin!("P")).contains(epin!("+P")));
/// assert!(Select::side(Side::Second).contains(epin!("k^")));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Select {
    /// A piece is selected if its code equals this one's in the bits of `mask`.
    like: Piece,
    mask: u16,
}

impl Select {
    /// This piece, with these marks and no others.
    #[must_use]
    pub const fn exactly(piece: Piece) -> Self {
        Self { like: piece, mask: u16::MAX }
    }

    /// Every piece with this letter and side.
    #[must_use]
    pub const fn ignoring_marks(piece: Piece) -> Self {
        Self { like: piece.unmarked(), mask: LETTER + SECOND }
    }

    /// Every piece of one side.
    #[must_use]
    pub const fn side(side: Side) -> Self {
        Self { like: Piece::plain(b'A').with_side(side), mask: SECOND }
    }

    /// The same pieces, for both sides.
    ///
    /// ```
    /// use sashite::{Select, epin, fen};
    ///
    /// let kings = Select::exactly(epin!("K")).either_side();
    /// assert_eq!(fen!("startpos").bitboard(kings), 0x1000_0000_0000_0010);
    /// ```
    #[must_use]
    pub const fn either_side(self) -> Self {
        Self { like: self.like.with_side(Side::First), mask: self.mask & !SECOND }
    }

    /// Whether `piece` is one of the selected.
    #[must_use]
    #[inline]
    pub const fn contains(self, piece: Piece) -> bool {
        (piece.code() ^ self.like.code()) & self.mask == 0
    }
}

/// Writes the calls that build this selection.
impl fmt::Debug for Select {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `either_side` only clears the side's bit, so setting it again gives the constructor's mask.
        match self.mask | SECOND {
            u16::MAX => write!(f, "Select::exactly({:?})", self.like)?,
            SECOND => write!(f, "Select::side({:?})", self.like.side())?,
            _ => write!(f, "Select::ignoring_marks({:?})", self.like)?,
        }
        if self.mask & SECOND == 0 {
            f.write_str(".either_side()")?;
        }
        Ok(())
    }
}
