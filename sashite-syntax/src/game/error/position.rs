//! The mistakes in a position of a game.

use thiserror::Error;

use super::limit::BrokenLimit;
use super::not_in_game::NotInGame;
use crate::board::BadBoard;
use crate::game::table::Game;
use crate::text::limits::EN_PASSANT_SQUARES;
use crate::text::{ErrorKind, One};
use crate::token::{BadToken, Coordinate};

/// Why a position of a game, or its text in a relative of FEN, is refused.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadPosition {
    #[error("{0}")]
    Board(#[from] BadBoard),
    #[error(r#"the side to move is missing, expected "w" or "b" after the board"#)]
    NoTurn,
    #[error(r#"the pockets are missing, expected them after the board; empty ones are "[]""#)]
    NoPockets,
    #[error(r#"the en passant square is missing, expected it or "-" after the castling rights"#)]
    NoEnPassant,
    #[error(
        r#"found a counting limit without both counters after it; is a "-" missing before it?"#
    )]
    LimitWithoutCounters,
    #[error("{}", .1.message(.0))]
    NotInGame(&'static Game, NotInGame),
    #[error("{}", .1.message(.0))]
    Limit(&'static Game, BrokenLimit),
    #[error(r#"GTP has no file "I": its files go from "H" to "J""#)]
    GtpFileI,
    #[error("found more text after the last field, expected the end")]
    ExtraField,
    #[error(r#"found a whole word, expected only "w" or "b""#)]
    TurnAsWord,
    #[error("found a word from an engine command, expected only the position")]
    CommandWord,
    #[error("found {0}, expected standard chess or Chess960")]
    Variant(&'static str),
    #[error("the number is larger than the limit of {}", u32::MAX)]
    CounterTooLarge,
    #[error("found digits that touch, expected one count for a run of empty squares")]
    TouchingCounts,
    #[error("found \"+\" on {}, which does not promote", One(.0))]
    Unpromotable(&'static str),
    #[error(r#"found "+" after its piece, expected it before the letter, as in "+{0}""#)]
    PlusAfterLetter(char),
    #[error(r#"found "+", but a hand holds unpromoted pieces"#)]
    PromotedInHand,
    #[error("found a piece in hand, expected empty hands")]
    HandNotEmpty,
    #[error(
        r#"found more pieces after a blank, expected the hands in one field, or ";" before an operation"#
    )]
    SplitHands,
    #[error(
        r#"found more text after "startpos", expected the end, or in a file ";" and operations"#
    )]
    AfterStartpos,
    #[error(r#"moves are not played here, expected nothing after "moves""#)]
    Moves,
    #[error("this right is repeated")]
    RepeatedRight,
    #[error("there are more rights than the limit of 24")]
    TooManyRights,
    #[error("this square is repeated")]
    RepeatedPassed,
    #[error("there are more squares than the limit of {EN_PASSANT_SQUARES}")]
    TooManyPassed,
    #[error("the number is larger than the limit of {}", u8::MAX)]
    TooManyChecks,
}

impl BadPosition {
    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::Board(reason) => reason.kind(),
            Self::NotInGame(_, reason) => reason.kind(),
            Self::Limit { .. } => ErrorKind::BrokenRule,
            Self::GtpFileI => ErrorKind::UnknownSquare,
            Self::NoTurn | Self::NoPockets | Self::NoEnPassant | Self::LimitWithoutCounters => {
                ErrorKind::MissingField
            }
            Self::ExtraField | Self::SplitHands | Self::AfterStartpos => ErrorKind::ExtraField,
            Self::TurnAsWord => ErrorKind::UnexpectedCharacter,
            Self::CommandWord | Self::Variant { .. } => ErrorKind::WrongNotation,
            Self::CounterTooLarge | Self::TooManyChecks => ErrorKind::CounterTooLarge,
            Self::TouchingCounts => ErrorKind::WrongShape,
            Self::Unpromotable { .. } | Self::PlusAfterLetter { .. } => ErrorKind::InvalidMark,
            Self::PromotedInHand | Self::HandNotEmpty => ErrorKind::NotAllowedInHand,
            Self::Moves => ErrorKind::MovesNotPlayed,
            Self::RepeatedRight | Self::TooManyRights => ErrorKind::InvalidCastling,
            Self::RepeatedPassed | Self::TooManyPassed => ErrorKind::InvalidEnPassant,
        }
    }

    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Option<Coordinate> {
        if let Self::Limit(_, limit) = self { limit.square() } else { None }
    }
}

impl From<BadToken> for BadPosition {
    fn from(reason: BadToken) -> Self {
        Self::Board(reason.into())
    }
}

/// Why parts that were given with no text make no position, and the square at fault.
#[derive(Clone, Copy)]
pub(crate) struct BadParts<R> {
    pub(crate) reason: R,
    pub(crate) square: Option<Coordinate>,
}
