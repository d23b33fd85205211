use core::fmt;

use super::limits::{NAME_LETTERS, RANKS, SQUARES};
use super::{Piece, Side, Style};

/// Why a constructor or a `with_*` method refused its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PartsError {
    /// A letter is not one of `A` to `Z`. The side is always given apart from the letter.
    Letter {
        /// What was given.
        letter: char,
    },
    /// A name is empty or too long.
    NameLength {
        /// Its length in bytes.
        length: usize,
    },
    /// A name is not capitalised like `Chess`.
    NameSpelling {
        /// The first byte that does not fit.
        index: usize,
    },
    /// An actor's piece does not belong to the side of its style.
    PieceSide {
        /// What was given.
        piece: Piece,
        /// The side of the style.
        expected: Side,
    },
    /// An actor's piece has `'`.
    Derived {
        /// What was given.
        piece: Piece,
    },
    /// A player's style has the case of the other side.
    StyleSide {
        /// What was given.
        style: Style,
        /// The side that it was given for.
        expected: Side,
    },
    /// No placement has the shape.
    Shape,
    /// The squares do not fill the shape.
    SquareCount {
        /// How many were given.
        found: usize,
        /// How many the shape has.
        expected: usize,
    },
}

impl PartsError {
    pub(crate) const fn check_letter(letter: char) -> Result<u8, Self> {
        if letter.is_ascii_uppercase() { Ok(letter as u8) } else { Err(Self::Letter { letter }) }
    }
}

impl fmt::Display for PartsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Letter { letter } => {
                write!(f, "found the letter {letter:?}, expected one of A to Z in upper case")
            }
            Self::NameLength { length } => {
                write!(f, "the name is {length} bytes long, expected 1 to {NAME_LETTERS} letters")
            }
            Self::NameSpelling { index } => write!(
                f,
                "the name departs at byte {index} from the form \"Chess\": one of A to Z, then only \
                 a to z"
            ),
            Self::PieceSide { piece, expected } => {
                write!(f, "the style is the {expected} player's but the piece \"{piece}\" is not")
            }
            Self::Derived { piece } => {
                write!(f, "the piece \"{piece}\" is derived, but an actor names its style instead")
            }
            Self::StyleSide { style, expected } => write!(
                f,
                "the {expected} player's style is \"{style}\", expected {} case",
                expected.case_name()
            ),
            Self::Shape => write!(
                f,
                "no placement has this shape: it needs a size, none of 0, none of 1 before the \
                 last, and at most {SQUARES} squares in {RANKS} ranks"
            ),
            Self::SquareCount { found, expected } => {
                write!(f, "the number of squares is {found}, but the shape has {expected}")
            }
        }
    }
}

impl core::error::Error for PartsError {}
