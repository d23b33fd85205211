//! The mistakes in a token.

use thiserror::Error;

use super::side::Side;
use crate::text::ErrorKind;
use crate::text::limits::NAME_LETTERS;

/// Why a token is refused.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BadToken {
    #[error(
        "found \"{0}\" in a name that starts in {case} case, expected one case throughout",
        case = .1.case_name()
    )]
    MixedCase(char, Side),
    #[error("the style is the {0} player's but the piece is the {other} player's", other = .0.flip())]
    CaseMismatch(Side),
    #[error(r#"found "{0}" out of place, expected the order "+" or "-", letter, "^", "'""#)]
    MisplacedMark(char),
    #[error(r#"found a second "{0}", expected each mark at most once"#)]
    RepeatedMark(char),
    #[error(r#"found a second "+" or "-", expected the piece's letter"#)]
    SecondState,
    #[error(r#"found "'", expected no derived mark, since the name already gives the style"#)]
    DerivedActor,
    #[error(r#"expected "first" or "second""#)]
    NoSide,
    #[error("the name is longer than the limit of {NAME_LETTERS} letters")]
    NameTooLong,
    #[error(
        r#"this part is over the limit of "{0}": CELL names at most 256 files, ranks or layers"#
    )]
    CoordinateTooLarge(&'static str),
}

impl BadToken {
    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::MixedCase { .. } => ErrorKind::MixedCase,
            Self::CaseMismatch { .. } => ErrorKind::CaseMismatch,
            Self::MisplacedMark { .. }
            | Self::RepeatedMark { .. }
            | Self::SecondState
            | Self::DerivedActor => ErrorKind::InvalidMark,
            Self::NoSide => ErrorKind::UnexpectedCharacter,
            Self::NameTooLong => ErrorKind::NameTooLong,
            Self::CoordinateTooLarge { .. } => ErrorKind::CoordinateTooLarge,
        }
    }
}
