//! What went wrong, and where. Drawing it is the job of `report`.

mod bad_options;
mod carried;
mod chess;
mod convert;
mod kind;
mod message;
mod moves;
mod not_in_game;
mod position;
mod reason;
mod referee;
mod rule;
mod warning;
mod words;

use core::fmt;
use core::ops::Range;

pub use self::bad_options::BadOptions;
use self::carried::{Carried, Wording};
pub(crate) use self::chess::{BadCastling, BadEnPassant};
pub use self::convert::ConvertError;
pub use self::kind::ErrorKind;
pub(crate) use self::moves::{BadMove, Spelled};
pub(crate) use self::not_in_game::NotInGame;
pub use self::position::PositionError;
pub(crate) use self::reason::Reason;
pub(crate) use self::referee::{AtFault, Referee};
pub(crate) use self::rule::{Location, Rule, Scope};
pub(crate) use self::warning::Typo;
pub use self::warning::Warning;
pub use self::words::Found;
use self::words::Slashes;
pub(crate) use self::words::{Count, Expected, Missing, Nth, One, RankName};
use crate::value::{Field, Game, Grammar, Piece, Reader, Side, Source, Wing};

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
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ParseError {
    pub(crate) read_by: ReadBy,
    pub(crate) mistake: TextError,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ReadBy {
    Grammar(Grammar),
    Referee(Referee),
}

impl ParseError {
    /// The kind of mistake.
    #[must_use]
    pub const fn kind(&self) -> ErrorKind {
        self.mistake.reason.kind()
    }

    /// The bytes at fault, on character boundaries. It is empty where something is missing.
    #[must_use]
    pub const fn span(&self) -> Range<usize> {
        self.mistake.start as usize..self.mistake.end
    }

    pub(crate) const fn grammar(&self) -> Grammar {
        match self.read_by {
            ReadBy::Grammar(grammar) => grammar,
            ReadBy::Referee(Referee { game, options, .. }) => Grammar::Game(game, options),
        }
    }

    pub(crate) const fn reader(&self) -> Reader {
        self.grammar().from(self.mistake.source)
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (at byte {})", Headline(self), self.mistake.start)
    }
}

impl core::error::Error for ParseError {}

/// Shows the message, since this is what `unwrap` and `main` print.
impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ParseError({:?}, {:?}, {self})", self.kind(), self.span())
    }
}

/// An error's message, without its place.
pub(crate) struct Headline<'e>(pub(crate) &'e ParseError);

impl fmt::Display for Headline<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (grammar, mistake) = (self.0.grammar(), &self.0.mistake);
        let (name, field) = match (grammar, mistake.field) {
            (Grammar::Game(game, _), Field::Position | Field::Move) => (game.name, mistake.field),
            (Grammar::Game(Game { name, built_in: None, .. }, _), Field::Whole) => {
                (*name, Field::Position)
            }
            _ => (grammar.name(), mistake.field),
        };
        write!(f, "invalid {name}{}: ", field.suffix())?;
        match grammar {
            Grammar::Game(game, _) | Grammar::Square(game) | Grammar::Piece(game) => {
                mistake.reason.write_in(game, f)
            }
            _ => mistake.reason.fmt(f),
        }
    }
}

/// A fault in a text: what a scanner reports.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct TextError {
    pub(crate) reason: Reason,
    pub(crate) field: Field,
    pub(crate) source: Source,
    /// No scanner gets past the limit on text, but the bytes at fault may run to any end.
    pub(crate) start: u32,
    pub(crate) end: usize,
}

impl TextError {
    pub(crate) const fn under(self, grammar: Grammar) -> ParseError {
        ParseError { read_by: ReadBy::Grammar(grammar), mistake: self }
    }
}

/// A fault in a position: what a check reports.
#[derive(Clone, Copy)]
pub(crate) struct CheckError {
    pub(crate) reason: Reason,
    pub(crate) place: Place,
}

/// A part of a position. Ranks and squares are counted from 0 in the order written.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    Board,
    Rank(usize),
    /// The slashes after a rank.
    Separator(usize),
    Square(usize),
    Hands,
    Hand(Side),
    Held(Side, Piece),
    Style(Side),
    /// A castling right, and the file of its rook.
    Right(Side, Wing, u8),
    EnPassant,
}

impl Place {
    pub(crate) const fn refuse<T>(self, reason: Reason) -> Result<T, CheckError> {
        Err(CheckError { reason, place: self })
    }
}
