//! [`QiError`] and its messages.

use core::fmt;

use crate::{Side, Style};

/// Why a [`Qi`](crate::Qi) could not be made, changed or converted.
///
/// An `entry` is a place in the diff that was given, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QiError {
    /// The shape has no dimensions, or too many.
    #[error("the board has {found} dimensions, expected 1 to {limit}")]
    Dimensions {
        /// How many it has.
        found: usize,
        /// The most allowed.
        limit: usize,
    },
    /// A size in the shape is zero or too large.
    #[error("dimension {dimension} of the shape has size {size}, expected 1 to {limit}")]
    DimensionSize {
        /// Its place in the shape, from 0.
        dimension: usize,
        /// The size.
        size: usize,
        /// The largest allowed.
        limit: usize,
    },
    /// The board has too many squares.
    #[error("the board has {squares} squares, over the limit of {limit}")]
    TooManySquares {
        /// How many it has.
        squares: usize,
        /// The most allowed.
        limit: usize,
    },
    /// A style's text is too long.
    #[error("the {side} player's style is {bytes} bytes long, over the limit of {limit}")]
    StyleTooLong {
        /// Whose style it is.
        side: Side,
        /// Its length.
        bytes: usize,
        /// The longest allowed.
        limit: usize,
    },
    /// A piece's text is too long.
    #[error("{}a piece is {bytes} bytes long, over the limit of {limit}", EntryPrefix(*.entry))]
    PieceTooLong {
        /// The entry, if the piece came from a diff.
        entry: Option<usize>,
        /// Its length.
        bytes: usize,
        /// The longest allowed.
        limit: usize,
    },
    /// A diff names a square that the board lacks.
    #[error("entry {entry} of the diff: index {index} is outside the board of {squares} squares")]
    IndexOutOfRange {
        /// The entry.
        entry: usize,
        /// The index that it names.
        index: usize,
        /// The size of the board.
        squares: usize,
    },
    /// A diff takes more of a piece than the hand holds.
    #[error(
        "entry {entry} of the diff: cannot take {asked} of a piece from a hand that holds {held}"
    )]
    NotEnoughInHand {
        /// The entry.
        entry: usize,
        /// How many the hand held after the entries before it.
        held: u64,
        /// How many it takes.
        asked: u64,
    },
    /// The board and hands hold more pieces than there are squares.
    #[error("the board and hands would hold {pieces} pieces, more than the {squares} squares")]
    TooManyPieces {
        /// How many, up to `u64::MAX`.
        pieces: u64,
        /// The size of the board.
        squares: usize,
    },
    /// A position's board has no shape.
    #[error("the board is irregular, and a Qi needs a shape")]
    Irregular,
    /// FEEN cannot spell the shape, such as `[1, 8]`.
    #[error(
        "dimension {dimension} of the shape has size 1, which FEEN can spell only for the last"
    )]
    UnspellableShape {
        /// The place of that size in the shape, from 0.
        dimension: usize,
    },
    /// A player's style has the other side's case, which FEEN cannot spell.
    #[error("the {expected} player's style is \"{style}\", which is in the other player's case")]
    StyleSide {
        /// The style.
        style: Style,
        /// The player who has it.
        expected: Side,
    },
}

/// The start of a message that names an entry of a diff. It is empty if there is no entry.
struct EntryPrefix(Option<usize>);

impl fmt::Display for EntryPrefix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(entry) => write!(f, "entry {entry} of the diff: "),
            None => Ok(()),
        }
    }
}
