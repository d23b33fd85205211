//! Mistakes in a picture, and the advice for each.

use std::ops::Range;

use sashite_syntax::board::RankName;
use sashite_syntax::error::ParseError;
use sashite_syntax::text::limits::{HAND_PIECES, RANKS, SQUARES, TEXT_MIB};
use sashite_syntax::text::{Count, Expected, Found};
use sashite_syntax::token::Side;
use thiserror::Error;

use super::snippet::Snippet;

/// Why a picture is refused. It displays as a message, the picture with carets, and any help.
#[derive(Clone, Debug, Error)]
#[error("{report}")]
pub struct PictureError {
    pub(super) report: String,
    /// The bytes of the picture that are at fault.
    pub span: Range<usize>,
}

/// A limit that a picture is sure to exceed. No place in it is at fault.
#[derive(Clone, Copy, Debug, Error)]
pub(super) enum TooLarge {
    #[error("the text is longer than the limit of {TEXT_MIB} MiB")]
    Text,
    #[error("the board is larger than the limit of {SQUARES} squares")]
    Squares,
    #[error("the board is larger than the limit of {RANKS} ranks")]
    Ranks,
}

/// A problem, and the bytes of the picture that have it.
pub(super) struct Flaw {
    pub(super) problem: Problem,
    pub(super) span: Range<usize>,
}

impl Snippet<'_> {
    /// A mistake whose carets stand under this text.
    pub(super) const fn error(self, problem: Problem) -> Flaw {
        Flaw { problem, span: self.span() }
    }
}

/// What is wrong with a picture, without where it is.
#[derive(Debug, Error)]
pub(super) enum Problem {
    // The board.
    #[error("found no board, expected a line for each rank before any other line")]
    NoBoard,
    #[error("this board has layers, but a picture shows only a flat board")]
    Layers,
    #[error(r#"found "/", expected each rank on a line of its own"#)]
    Slash,
    #[error(r#"found {0}, expected a piece or ".""#)]
    NotASquare(Found),
    #[error("this line could be a part of the frame, or a rank of empty squares")]
    FrameOrRank,
    #[error("an end of this rank has no bar, so a blank square there would be lost")]
    OpenRank,
    #[error("found a label alone, expected the squares of its rank")]
    NoSquares,
    #[error(r#"expected the label "{0}" for this rank"#)]
    RankLabel(String),
    #[error(r#"expected the label "{0}" for this file"#)]
    FileLabel(String),
    #[error("found more labels than the board has files")]
    ExtraFileLabel,
    #[error("{rank} has {}, expected {expected}", Count(*.found, "square"))]
    RankWidth { rank: RankName, found: usize, expected: usize },
    #[error("the board has {}, expected {expected}", Count(*.found, "rank"))]
    RankCount { found: usize, expected: usize },

    // The lines below the board.
    #[error(r#"expected a name, ":" and a value on each line below the board"#)]
    NoColon,
    #[error("no line below the board has this name")]
    UnknownName { names: Vec<String> },
    #[error("this line is given twice")]
    RepeatedName,
    #[error(r#"found nothing after ":", expected a value"#)]
    NoValue,
    #[error("found a second word, expected the end of the line")]
    SecondWord,
    #[error("this is not the name of a player")]
    UnknownPlayer { names: [String; 2] },
    #[error(r#"the line "{0} style" is missing, and FEEN needs the style of each player"#)]
    NoStyle(Side),
    #[error("expected one letter in {case} case for the {0} player's style", case = case_name(*.0))]
    Style(Side),
    #[error("found a piece of the {other} player's in the {0} hand, expected one of the {0} player's", other = .0.flip())]
    OpponentsPiece(Side),
    #[error("found {0}, expected {1}")]
    Unexpected(Found, Expected),
    #[error("{}", .0.reason())]
    HandItem(ParseError),
    #[error("the hand is larger than the limit of {HAND_PIECES} pieces")]
    HandTooLarge,
}

impl Problem {
    /// The advice, if there is any. `is_one_line` is true of a board that is drawn on one line.
    pub(super) fn help(&self, is_one_line: bool, is_feen: bool) -> Option<String> {
        let advice: &str = match self {
            Self::UnknownName { names } => &format!("the names are \"{}\"", names.join("\", \"")),
            Self::UnknownPlayer { names: [first, second] } => {
                &format!("write \"{first}\" or \"{second}\"")
            }
            Self::NoStyle(side) => {
                let example = if *side == Side::First { 'C' } else { 'c' };
                &format!("add a line such as \"{side} style: {example}\"")
            }
            Self::Slash if is_one_line => {
                "if this is the usual text of a position, leave out the option `diagram`"
            }
            Self::FrameOrRank => "write \".\" for each empty square, or take this line out",
            Self::OpenRank => "write \".\" for each empty square",
            Self::Layers => "write the usual text, without the option `diagram`",
            Self::NotASquare(Found(Some('-' | '+'))) => {
                "write \".\" for each empty square; a line of a frame needs corners, as in \"+---+\""
            }
            Self::NotASquare(Found(Some('0'..='9'))) => {
                "a picture has no counts; write \".\" for each empty square"
            }
            Self::NotASquare(Found(Some('\u{2654}'..='\u{265f}'))) => {
                "only `fen!` reads figurines; write each piece as a letter, in lower case for Black"
            }
            Self::RankLabel(_) => "a picture has every rank, with the first player at the bottom",
            Self::RankWidth { .. } if is_one_line => {
                "each rank needs a line of its own; a backslash at the end of a line joins two"
            }
            Self::RankWidth { .. } if is_feen => {
                "if this board is meant, the `irregular` option allows it"
            }
            _ => return None,
        };
        Some(advice.to_owned())
    }
}

const fn case_name(side: Side) -> &'static str {
    match side {
        Side::First => "upper",
        Side::Second => "lower",
    }
}
