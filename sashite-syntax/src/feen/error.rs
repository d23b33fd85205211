//! The mistakes in FEEN, and in its options.

use core::fmt;

use thiserror::Error;

use crate::board::{BadBoard, BadShape, RankName};
use crate::text::{Count, ErrorKind, display_with, slashes};
use crate::token::{BadToken, Letters, Side};

/// Why a position is refused.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadFeen {
    #[error(transparent)]
    Board(#[from] BadBoard),
    #[error("the line has no squares, expected a board")]
    NoBoard,
    #[error(r#"the hands and styles are missing, expected a space and fields such as "/ C/c""#)]
    NoHandsAndStyles,
    #[error(r#"the hands are missing, expected them before the styles; empty hands are "/""#)]
    NoHands,
    #[error(r#"the styles are missing, expected a space and a field such as "C/c""#)]
    NoStyles,
    #[error("found more text after the last field, expected the end")]
    ExtraField,
    #[error("both styles are the {0} player's, expected one in upper case and one in lower case")]
    SameSideStyles(Side),
    #[error(r#"found a side to move as in FEN or SFEN, expected the hands, such as "/""#)]
    EngineTurn,
    #[error("{0} is empty, and strict reading expects a square in every rank")]
    EmptyRank(RankName),
    #[error(
        "found \"{}\" beside a part that has no \"{}\", and strict reading expects one on each side",
        slashes(usize::from(*.0)),
        slashes(usize::from(*.0) - 1)
    )]
    Incoherent(u8),
    #[error("strict reading expects a hand to be merged and in order, with no count of 1")]
    UnorderedHand,
    #[error(
        "found {} for {}, and strict reading expects no more pieces than squares",
        Count(*.pieces as usize, "piece"),
        Count(*.squares as usize, "square")
    )]
    TooManyPieces { pieces: u32, squares: u32 },
    #[error("found \"{0}\", expected {choice}, in either case", choice = one_of(*.1))]
    UnknownLetter(char, Letters),
    #[error("found \"{0}\" in a hand, expected {choice}, in either case", choice = one_of(*.1))]
    LetterInHand(char, Letters),
    #[error(r#"found the mark "{0}" in a hand, expected only unmarked pieces there"#)]
    MarkInHand(char),
    #[error("found a piece in hand, expected empty hands")]
    HandNotEmpty,
    #[error(transparent)]
    Options(BadOptions),
}

impl BadFeen {
    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::Board(reason) => reason.kind(),
            Self::NoBoard | Self::NoHandsAndStyles | Self::NoHands | Self::NoStyles => {
                ErrorKind::MissingField
            }
            Self::ExtraField => ErrorKind::ExtraField,
            Self::SameSideStyles { .. } => ErrorKind::SameSideStyles,
            Self::EngineTurn => ErrorKind::WrongNotation,
            Self::EmptyRank { .. } => ErrorKind::EmptyRank,
            Self::Incoherent { .. } => ErrorKind::IncoherentSeparator,
            Self::UnorderedHand => ErrorKind::UnorderedHand,
            Self::TooManyPieces { .. } => ErrorKind::TooManyPieces,
            Self::UnknownLetter { .. } => ErrorKind::UnknownPiece,
            Self::LetterInHand { .. } | Self::MarkInHand { .. } | Self::HandNotEmpty => {
                ErrorKind::NotAllowedInHand
            }
            Self::Options { .. } => ErrorKind::InvalidChecks,
        }
    }
}

impl From<BadToken> for BadFeen {
    fn from(reason: BadToken) -> Self {
        Self::Board(reason.into())
    }
}

/// Why a set of options can never be applied.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum BadOptions {
    /// No board has the shape.
    #[error(transparent)]
    Shape(BadShape),
    /// `pieces` or `hand` holds something other than letters.
    #[error(
        r#"`pieces` and `hand` take only letters, with no marks or separators, such as "KQRBNP""#
    )]
    NotLetters,
    /// `shape` and `irregular` are both given.
    #[error(
        "`shape` and `irregular` contradict each other, since only a regular board has a shape"
    )]
    IrregularShape,
    /// `hand` has a letter that `pieces` lacks.
    #[error(r#"`hand` and `pieces` contradict each other, since only `hand` allows "{0}""#)]
    HandBeyondPieces(char),
}

/// The letters that are allowed: `the letter "K"`, or `one of the letters "KQ"`.
fn one_of(letters: Letters) -> impl fmt::Display {
    display_with(move |f| match letters.iter().count() {
        1 => write!(f, "the letter \"{letters}\""),
        _ => write!(f, "one of the letters \"{letters}\""),
    })
}
