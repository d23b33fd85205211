//! Mistakes in a text.

use core::fmt;
use core::ops::Range;

use thiserror::Error;

use super::{ErrorKind, Expected, Found, NotInGame, RankName, Reason, Remedy};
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

/// These serve a caller that has translated a text of its own into the one that was read.
#[doc(hidden)]
impl ParseError {
    /// The message, without its place.
    pub fn headline(&self) -> impl fmt::Display {
        Headline(self)
    }

    /// What is wrong, without the notation, the field or the place.
    pub fn reason(&self) -> impl fmt::Display + use<> {
        self.detail.reason
    }

    /// The same error, about other bytes.
    pub const fn moved_to(mut self, span: Range<usize>) -> Self {
        self.detail.start = span.start as u32;
        self.detail.end = span.end;
        self
    }

    /// The same error, in which `name` names a rank of the wrong width by its index from the top.
    pub fn with_rank_name(mut self, name: impl FnOnce(usize) -> RankName) -> Self {
        if let Reason::RankWidth { rank, .. } = &mut self.detail.reason
            && let RankName::Written(index) = *rank
        {
            *rank = name(index as usize);
        }
        self
    }

    /// What stands in the place of a square, if that is the mistake.
    pub const fn found_for_square(&self) -> Option<Found> {
        match self.detail.reason {
            Reason::Unexpected(found, Expected::Square) => Some(found),
            _ => None,
        }
    }

    /// True if the text spells a piece of the game, but several kinds share that spelling.
    pub const fn is_shared_spelling(&self) -> bool {
        matches!(self.detail.reason, Reason::NotInGame(_, NotInGame::SharedSpelling(_)))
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
