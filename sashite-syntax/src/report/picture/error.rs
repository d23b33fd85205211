//! Mistakes in a picture.

use core::ops::Range;

use thiserror::Error;

use super::labels::Label;
use super::snippet::Snippet;
use crate::error::{Found, ParseError, Reason};
use crate::value::Side;

/// Why a picture is refused, and where. [`Picture::report`](super::Picture::report) draws it.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{problem}")]
pub struct PictureError {
    pub(super) problem: BadPicture,
    /// The bytes of the picture that are at fault.
    pub span: Range<usize>,
}

/// What is wrong with a picture, without where it is.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(super) enum BadPicture {
    // The board.
    #[error("found no board, expected a line for each rank before any other line")]
    NoBoard,
    #[error("this board has layers, but a picture shows only a flat board")]
    Layers,
    #[error(r#"found "/", expected each rank on a line of its own"#)]
    Slash,
    #[error(r#"found {0}, expected a piece or ".""#)]
    NotASquare(Found),
    #[error(r#"found nothing between two bars, expected a piece or ".""#)]
    BlankSquare,
    #[error("found a label alone, expected the squares of its rank")]
    NoSquares,
    #[error(r#"expected the label "{0}" for this rank"#)]
    RankLabel(Label),
    #[error(r#"expected the label "{0}" for this file"#)]
    FileLabel(Label),
    #[error("found more labels than the board has files")]
    ExtraFileLabel,

    // The lines below the board.
    #[error(r#"expected a name, ":" and a value on each line below the board"#)]
    NoColon,
    #[error("no line below the board has this name")]
    UnknownName,
    #[error("this line is given twice")]
    RepeatedName,
    #[error(r#"found nothing after ":", expected a value"#)]
    NoValue,
    #[error("found a second word, expected the end of the line")]
    SecondWord,
    #[error("this is not the name of a player")]
    UnknownPlayer,
    #[error(r#"the line "{0} style" is missing, and FEEN needs the style of each player"#)]
    NoStyle(Side),
    #[error("expected one letter in {case} case for the {0} player's style", case = .0.case_name())]
    Style(Side),
    #[error("found a piece of the {other} player's in the {0} hand, expected one of the {0} player's", other = .0.flip())]
    OpponentsPiece(Side),

    /// The text is past a limit, so no place in it is at fault.
    #[error(transparent)]
    TooLarge(Reason),
    /// A mistake that the usual text can have too, but that is found before there is one.
    #[error(transparent)]
    Common(Reason),
    /// The usual reader has refused the translation. The error's span is that in the picture.
    #[error(transparent)]
    Refused(ParseError),
}

impl Snippet<'_> {
    /// An error whose carets stand under this text.
    pub(super) const fn error(self, problem: BadPicture) -> PictureError {
        PictureError { problem, span: self.span() }
    }
}
