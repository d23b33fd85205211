//! What a scanner reports: a mistake, and the bytes that it is about.

use thiserror::Error;

use super::error_kind::ErrorKind;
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
