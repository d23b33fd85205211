//! Mistakes in a text.

use core::fmt;
use core::ops::Range;

use thiserror::Error;

use super::{ErrorKind, Reason, Remedy};
use crate::value::{Field, Game, Grammar, Reader, Source};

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
#[derive(Clone, Copy, Error, PartialEq, Eq)]
#[error("{} (at byte {})", Headline(self), .detail.start)]
pub struct ParseError {
    /// What the text was read as. A report reads its corrections in the same way.
    pub(crate) grammar: Grammar,
    pub(crate) detail: TextError,
}

impl ParseError {
    /// The kind of mistake.
    #[must_use]
    pub const fn kind(&self) -> ErrorKind {
        self.detail.reason.kind()
    }

    /// The bytes at fault, on character boundaries. It is empty where something is missing.
    #[must_use]
    pub const fn span(&self) -> Range<usize> {
        self.detail.start as usize..self.detail.end
    }

    /// The reader that refused the text.
    pub(crate) const fn reader(&self) -> Reader {
        self.grammar.from(self.detail.source)
    }
}

/// Shows the message, since this is what `unwrap` and `main` print.
impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ParseError({:?}, {:?}, {self})", self.kind(), self.span())
    }
}

/// An error's message without its place, such as `invalid FEN board: rank 8 has 7 squares`.
pub(crate) struct Headline<'e>(pub(crate) &'e ParseError);

impl fmt::Display for Headline<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ParseError { grammar, detail } = *self.0;
        if let Reason::Doubt(doubt) = detail.reason {
            return write!(f, "likely mistake: {doubt}");
        }
        let mut name = grammar.name();
        let mut field = detail.field;
        if let Grammar::Game(game, _) = grammar {
            // A declared game's notation has no name but the game's.
            if field == Field::Whole && game.built_in.is_none() {
                field = Field::Position;
            }
            // Rules and moves belong to chess or shogi, and not to FEN or SFEN.
            if matches!(field, Field::Position | Field::Move) {
                name = game.name;
            }
        }
        if let Grammar::Game(Game { dialect: Some(dialect), .. }, _) = grammar
            && let Field::Counter(slot) = field
        {
            return write!(f, "invalid {name} {}: {}", dialect.counter(slot), detail.reason);
        }
        write!(f, "invalid {name}{}: {}", field.suffix(), detail.reason)
    }
}

/// A reason and the bytes that it is about: what a scanner reports.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct TextError {
    pub(crate) reason: Reason,
    pub(crate) field: Field,
    pub(crate) source: Source,
    /// What would let the position pass, if it breaks a rule of chess or shogi.
    pub(crate) remedy: Option<Remedy>,
    /// No scanner reads past the limit on a text's length, so 32 bits hold every start.
    pub(crate) start: u32,
    /// The span of a text that is too long runs to its end, wherever that is.
    pub(crate) end: usize,
}

impl TextError {
    /// The public error, for a text that was read as `grammar`.
    pub(crate) const fn under(self, grammar: Grammar) -> ParseError {
        ParseError { grammar, detail: self }
    }
}
