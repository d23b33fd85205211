//! The error for a value that is built from parts that do not fit.
//!
//! It holds a `Piece` or a `Style`, so their constructors that can fail stand here with it.

use thiserror::Error;

use super::piece::{LETTER, Piece, State};
use super::side::Side;
use super::style::Style;
use crate::text::limits::{NAME_LETTERS, RANKS, SQUARES};
use crate::text::tri;

/// Why a constructor or a `with_*` method refused its arguments.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum PartsError {
    /// A letter is not one of `A` to `Z`. The side is always given apart from the letter.
    #[error("found the letter {letter:?}, expected one of A to Z in upper case")]
    Letter {
        /// What was given.
        letter: char,
    },
    /// A name is empty or too long.
    #[error("the name is {length} bytes long, expected 1 to {NAME_LETTERS} letters")]
    NameLength {
        /// Its length in bytes.
        length: usize,
    },
    /// A name is not capitalised like `Chess`.
    #[error(
        "the name departs at byte {index} from the form \"Chess\": one of A to Z, then only a to z"
    )]
    NameSpelling {
        /// The first byte that does not fit.
        index: usize,
    },
    /// An actor's piece does not belong to the side of its style.
    #[error("the style is the {expected} player's but the piece \"{piece}\" is not")]
    PieceSide {
        /// What was given.
        piece: Piece,
        /// The side of the style.
        expected: Side,
    },
    /// An actor's piece has `'`.
    #[error("the piece \"{piece}\" is derived, but an actor names its style instead")]
    Derived {
        /// What was given.
        piece: Piece,
    },
    /// A player's style has the case of the other side.
    #[error("the {expected} player's style is \"{style}\", expected {} case", .expected.case_name())]
    StyleSide {
        /// What was given.
        style: Style,
        /// The side that it was given for.
        expected: Side,
    },
    /// No placement has the shape.
    #[error(
        "no placement has this shape: it needs a size, none of 0, none of 1 before the last, and \
         at most {SQUARES} squares in {RANKS} ranks"
    )]
    Shape,
    /// The squares do not fill the shape.
    #[error("the number of squares is {found}, but the shape has {expected}")]
    SquareCount {
        /// How many were given.
        found: usize,
        /// How many the shape has.
        expected: usize,
    },
}

impl PartsError {
    /// Returns `letter` as a byte if it is one of `A` to `Z`.
    const fn check_letter(letter: char) -> Result<u8, Self> {
        if letter.is_ascii_uppercase() { Ok(letter as u8) } else { Err(Self::Letter { letter }) }
    }
}

impl Piece {
    /// A piece that is neither terminal nor derived.
    ///
    /// # Errors
    ///
    /// If `letter` is not one of `A` to `Z`.
    pub const fn new(letter: char, side: Side, state: State) -> Result<Self, PartsError> {
        let letter = tri!(PartsError::check_letter(letter));
        Ok(Self::plain(side.case(letter)).with_state(state))
    }

    /// This piece with another letter.
    ///
    /// # Errors
    ///
    /// If `letter` is not one of `A` to `Z`.
    pub const fn with_letter(self, letter: char) -> Result<Self, PartsError> {
        let other = Self::plain(tri!(PartsError::check_letter(letter)));
        Ok(self.with_bits(LETTER, other.code() & LETTER))
    }
}

impl Style {
    /// The style that `side` writes with `letter`.
    ///
    /// # Errors
    ///
    /// If `letter` is not one of `A` to `Z`.
    pub const fn new(letter: char, side: Side) -> Result<Self, PartsError> {
        let letter = tri!(PartsError::check_letter(letter));
        Ok(Self(side.case(letter)))
    }
}
