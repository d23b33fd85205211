//! Errors: what went wrong, and where. Drawing them is the job of `report`.

mod convert;
mod fault;
mod kind;
mod parts;
mod words;

use core::fmt;
use core::ops::Range;

pub use self::convert::ConvertError;
pub(crate) use self::fault::Fault;
pub use self::kind::ErrorKind;
pub use self::parts::PartsError;
pub(crate) use self::words::{Count, Expected, Found, RankName};
use crate::notation::{Field, Notation, Source};
use crate::report::Report;

/// Why a text is not valid notation, and where.
///
/// It keeps no copy of the text. Give the text to [`report`](Self::report) for the message that
/// a macro would show.
///
/// ```
/// use sashite::{Actor, ErrorKind};
///
/// let error = Actor::parse("CHESS:k").unwrap_err();
/// assert_eq!((error.kind(), error.span()), (ErrorKind::CaseMismatch, 6..7));
/// assert_eq!(
///     error.report("CHESS:k").to_string(),
///     r#"invalid GAN: the style is the first player's but the piece is the second player's
///   CHESS:k
///         ^
/// help: write "CHESS:K" or "chess:k""#
/// );
/// ```
#[derive(Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("invalid {notation}{}: {fault} (at byte {start})", field.suffix())]
pub struct ParseError {
    pub(crate) notation: Notation,
    pub(crate) field: Field,
    pub(crate) source_kind: Source,
    pub(crate) fault: Fault,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl ParseError {
    /// The kind of mistake.
    #[must_use]
    pub const fn kind(&self) -> ErrorKind {
        self.fault.kind()
    }

    /// The bytes at fault, on character boundaries. It is empty where something is missing.
    #[must_use]
    pub const fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    /// The message, then `text` with carets under the fault, then a correction or a hint.
    ///
    /// `text` is the text that was parsed. Of a long one, only the part around the fault is shown.
    #[must_use]
    pub fn report<'t>(&self, text: &'t str) -> impl fmt::Display + use<'t> {
        Report { error: *self, text }
    }
}

/// Shows the message, since this is what `unwrap` and `main` print.
impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ParseError({:?}, {:?}, {self})", self.kind(), self.span())
    }
}
