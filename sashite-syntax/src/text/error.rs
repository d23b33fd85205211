//! What a scanner reports: a mistake, its kind, and the bytes that it is about.

use thiserror::Error;

use super::field::{Field, TextKind};
use super::limits::TEXT_MIB;
use super::words::{Expected, Found};

/// A mistake that the text of any notation can have.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadText {
    #[error("the text is empty, expected {0}")]
    Empty(Expected),
    #[error("found {0}, expected {1}")]
    Unexpected(Found, Expected),
    #[error("found 0, expected a number from 1 up")]
    Zero,
    #[error("found a number that starts with 0, expected it to start with 1 to 9")]
    LeadingZero,
    #[error("the text is longer than the limit of {TEXT_MIB} MiB")]
    TextTooLong,
}

impl BadText {
    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::Empty(_) => ErrorKind::Empty,
            Self::Unexpected(Found(found), expected) => match (found, expected) {
                (Some('\u{80}'..), _) => ErrorKind::NonAscii,
                (_, Expected::Colon | Expected::HandSlash | Expected::StyleSlash) => {
                    ErrorKind::MissingSeparator
                }
                (Some(' ' | '\t' | '\n' | '\r'), _) => ErrorKind::Whitespace,
                (Some(_), _) => ErrorKind::UnexpectedCharacter,
                (None, _) => ErrorKind::UnexpectedEnd,
            },
            Self::Zero | Self::LeadingZero => ErrorKind::InvalidCount,
            Self::TextTooLong => ErrorKind::TextTooLong,
        }
    }
}

/// A mistake and the bytes that it is about. `R` is the enum of the scanner's own subject.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct TextError<R> {
    pub(crate) cause: Cause<R>,
    pub(crate) field: Field,
    pub(crate) text_kind: TextKind,
    /// No scanner reads past the limit on a text's length, so 32 bits hold every start.
    pub(crate) start: u32,
    /// The span of a text that is too long runs to its end, wherever that is.
    pub(crate) end: usize,
}

/// What is wrong, without where it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause<R> {
    Text(BadText),
    Own(R),
}

impl<R: Copy> TextError<R> {
    /// The same error, as one of a subject that builds on `R`'s.
    #[cold]
    pub(crate) fn widen<S: From<R>>(self) -> TextError<S> {
        self.with_cause(match self.cause {
            Cause::Text(reason) => Cause::Text(reason),
            Cause::Own(reason) => Cause::Own(reason.into()),
        })
    }

    /// Another mistake at the same place.
    pub(crate) const fn with_cause<S>(self, cause: Cause<S>) -> TextError<S> {
        let Self { field, text_kind, start, end, .. } = self;
        TextError { cause, field, text_kind, start, end }
    }

    /// The mistake, if it is one of the scanner's own subject.
    pub(crate) const fn own(&self) -> Option<R> {
        if let Cause::Own(reason) = self.cause { Some(reason) } else { None }
    }
}

/// `?` for `const fn`, where the operator is not available.
macro_rules! tri {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

pub(crate) use tri;

/// The kinds of mistake that a [`ParseError`](crate::error::ParseError) reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is empty.
    Empty,
    /// An ASCII character has no place where it stands.
    UnexpectedCharacter,
    /// The text stops in the middle of something.
    UnexpectedEnd,
    /// A character is not ASCII, such as a curly quote.
    NonAscii,
    /// A space, tab or line break has no place where it stands.
    Whitespace,
    /// A style name has both upper and lower case.
    MixedCase,
    /// An actor's style and piece belong to different sides.
    CaseMismatch,
    /// An actor lacks its `:`, or the hands or styles their `/`.
    MissingSeparator,
    /// A piece's mark is out of order, repeated, or not allowed on that piece.
    InvalidMark,
    /// A count is 0, starts with 0, or has no piece after it.
    InvalidCount,
    /// A position lacks a field.
    MissingField,
    /// Text follows a position's last field.
    ExtraField,
    /// Both styles belong to one side.
    SameSideStyles,
    /// The text is in another notation, or is an engine command.
    WrongNotation,

    /// A style name has more than 64 letters.
    NameTooLong,
    /// A coordinate has an index above 255.
    CoordinateTooLarge,
    /// A placement has more than 1,048,576 squares.
    TooManySquares,
    /// A placement has more than 65,536 ranks.
    TooManyRanks,
    /// A placement has more than 255 dimensions.
    TooManyDimensions,
    /// A hand has more than 1,048,576 pieces.
    HandTooLarge,
    /// The text is longer than 32 MiB.
    TextTooLong,
    /// A halfmove clock or move number is above `u32::MAX`.
    CounterTooLarge,

    /// Strict reading: a rank has no squares.
    EmptyRank,
    /// Strict reading: a run of slashes separates parts of too few dimensions.
    IncoherentSeparator,
    /// Strict reading: a hand is not merged and ordered.
    UnorderedHand,
    /// Strict reading: there are more pieces than squares.
    TooManyPieces,

    /// The board lacks the shape that the game or a `shape` check demands.
    WrongShape,
    /// A piece's letter is not one of the game's, or of a `pieces` check.
    UnknownPiece,
    /// A hand holds a piece that the game or a `hand` check does not allow there.
    NotAllowedInHand,
    /// The checks themselves are malformed or contradict each other.
    InvalidChecks,

    /// A castling right is repeated or does not fit the board.
    InvalidCastling,
    /// An en passant square does not fit the board.
    InvalidEnPassant,
    /// Moves follow a position of a declared game, which has no rules to play them by.
    MovesNotPlayed,

    /// A position breaks a rule of its declared game, or one of chess or shogi.
    BrokenRule,
    /// A style letter is not one of the game's.
    UnknownStyle,
    /// The game's board has no such square.
    UnknownSquare,
    /// A word is not a move, or a comment or variation is malformed.
    InvalidMove,
    /// The rules do not allow a move.
    IllegalMove,
    /// Two pieces could make a move.
    AmbiguousMove,
    /// Moves can be played, but their text contradicts itself, as a skipped move number does.
    Doubt,
}
