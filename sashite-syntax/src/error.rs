//! The public errors, which wrap the enum of each subject.
//!
//! A scanner fails with the bytes at fault, which becomes a [`ParseError`]. A check fails with the part
//! of a position at fault, which becomes a [`PositionError`] where there is no text to point at.

use core::fmt;
use core::ops::Range;

use thiserror::Error;

use crate::board::{BadBoard, CheckError, Place, RankName};
use crate::declared::{BadDeclared, BadDeclaredMove};
use crate::feen::{BadFeen, BadOptions, FeenOptions};
use crate::game::{BadParts, BadPosition, Game, GameOptions, NotInGame};
use crate::grammar::{Grammar, ReadAs};
use crate::movetext::{BadMoves, BadMovetext, Doubt};
use crate::rules::{BadCastling, BadEnPassant, BadMove, BadPlay, BrokenRule, Remedy};
use crate::text::{
    BadText, Cause, Cursor, ErrorKind, Expected, Field, Found, TextError, TextKind, display_with,
};
use crate::token::{BadToken, Coordinate};

/// What is wrong, without where it is.
///
/// A subject's enum nests those of the subjects that it builds on. Here each is lifted out, so that a
/// mistake looks the same whichever reader has met it.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error(transparent)]
pub(crate) enum Reason {
    Text(BadText),
    Token(BadToken),
    Board(BadBoard),
    Feen(BadFeen),
    Position(BadPosition),
    Castling(BadCastling),
    EnPassant(BadEnPassant),
    Rule(BrokenRule),
    Move(BadMove),
    Movetext(BadMovetext),
    Doubt(Doubt),
    Declared(BadDeclared),
}

impl Reason {
    /// The public category that this reason belongs to.
    pub(crate) const fn kind(&self) -> ErrorKind {
        match self {
            Self::Text(reason) => reason.kind(),
            Self::Token(reason) => reason.kind(),
            Self::Board(reason) => reason.kind(),
            Self::Feen(reason) => reason.kind(),
            Self::Position(reason) => reason.kind(),
            Self::Castling(reason) => reason.kind(),
            Self::EnPassant(_) => ErrorKind::InvalidEnPassant,
            Self::Rule(_) => ErrorKind::BrokenRule,
            Self::Move(reason) => reason.kind(),
            Self::Movetext(_) => ErrorKind::InvalidMove,
            Self::Doubt(_) => ErrorKind::Doubt,
            Self::Declared(reason) => reason.kind(),
        }
    }

    /// The square that a drawing of the board marks.
    pub(crate) const fn square(&self) -> Option<Coordinate> {
        match self {
            Self::Position(reason) => reason.square(),
            Self::Castling(reason) => reason.square(),
            Self::Rule(rule) => Some(rule.square()),
            Self::Move(reason) => reason.square(),
            Self::Doubt(doubt) => doubt.square(),
            Self::Declared(BadDeclared::DeclaredMove(
                _,
                BadDeclaredMove::NoPieceToMove(square, _),
            )) => Some(*square),
            _ => None,
        }
    }

    // These two are `const`, which `From` cannot be, since the name of a square is read in `const` code.

    const fn of_board(reason: BadBoard) -> Self {
        if let BadBoard::Token(inner) = reason { Self::Token(inner) } else { Self::Board(reason) }
    }

    const fn of_position(reason: BadPosition) -> Self {
        if let BadPosition::Board(inner) = reason {
            Self::of_board(inner)
        } else {
            Self::Position(reason)
        }
    }
}

impl From<BadBoard> for Reason {
    fn from(reason: BadBoard) -> Self {
        Self::of_board(reason)
    }
}

impl From<BadFeen> for Reason {
    fn from(reason: BadFeen) -> Self {
        if let BadFeen::Board(inner) = reason { inner.into() } else { Self::Feen(reason) }
    }
}

impl From<BadPosition> for Reason {
    fn from(reason: BadPosition) -> Self {
        Self::of_position(reason)
    }
}

impl From<BadPlay> for Reason {
    fn from(reason: BadPlay) -> Self {
        match reason {
            BadPlay::Position(inner) => inner.into(),
            BadPlay::Castling(inner) => Self::Castling(inner),
            BadPlay::EnPassant(inner) => Self::EnPassant(inner),
            BadPlay::Rule(inner) => Self::Rule(inner),
            BadPlay::Move(inner) => Self::Move(inner),
        }
    }
}

impl From<BadMoves> for Reason {
    fn from(reason: BadMoves) -> Self {
        match reason {
            BadMoves::Play(inner) | BadMoves::Broken(inner, _) => inner.into(),
            BadMoves::Movetext(inner) => Self::Movetext(inner),
            BadMoves::Doubt(inner) => Self::Doubt(inner),
        }
    }
}

impl From<BadDeclared> for Reason {
    fn from(reason: BadDeclared) -> Self {
        match reason {
            BadDeclared::Position(inner) => inner.into(),
            BadDeclared::Feen(inner) => inner.into(),
            _ => Self::Declared(reason),
        }
    }
}

/// Writes the reasons that one reader can give, and no others.
///
/// `Reason`'s own `Display` would link every message into a program. An error carries one of these
/// instead, so a program that only reads a piece links only the messages about tokens.
#[derive(Clone, Copy)]
pub(crate) struct Wording(fn(&Reason, &mut fmt::Formatter<'_>) -> fmt::Result);

impl Wording {
    const TOKEN: Self = Self(|reason, f| match reason {
        Reason::Text(reason) => fmt::Display::fmt(reason, f),
        Reason::Token(reason) => fmt::Display::fmt(reason, f),
        _ => unreachable!("a reader gives only the reasons of its subject and of those beneath"),
    });

    const FEEN: Self = Self(|reason, f| match reason {
        Reason::Board(reason) => fmt::Display::fmt(reason, f),
        Reason::Feen(reason) => fmt::Display::fmt(reason, f),
        _ => Self::TOKEN.0(reason, f),
    });

    const RULES: Self = Self(|reason, f| match reason {
        Reason::Board(reason) => fmt::Display::fmt(reason, f),
        Reason::Position(reason) => fmt::Display::fmt(reason, f),
        Reason::Castling(reason) => fmt::Display::fmt(reason, f),
        Reason::EnPassant(reason) => fmt::Display::fmt(reason, f),
        Reason::Rule(reason) => fmt::Display::fmt(reason, f),
        Reason::Move(reason) => fmt::Display::fmt(reason, f),
        Reason::Movetext(reason) => fmt::Display::fmt(reason, f),
        Reason::Doubt(reason) => fmt::Display::fmt(reason, f),
        _ => Self::TOKEN.0(reason, f),
    });

    const ANY: Self = Self(fmt::Display::fmt);
}

/// Two wordings write a reason alike, so they play no part in comparing errors.
impl PartialEq for Wording {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Wording {}

/// The enum of mistakes that a reader fails with.
pub(crate) trait ReaderError: Copy {
    /// A wording that covers every variant, those of nested enums included.
    const WORDING: Wording = Wording::ANY;
}

impl ReaderError for BadBoard {
    const WORDING: Wording = Wording::FEEN;
}

impl ReaderError for BadFeen {
    const WORDING: Wording = Wording::FEEN;
}

impl ReaderError for BadPosition {
    const WORDING: Wording = Wording::RULES;
}

impl ReaderError for BadPlay {
    const WORDING: Wording = Wording::RULES;
}

impl ReaderError for BadMoves {
    const WORDING: Wording = Wording::RULES;
}

impl ReaderError for BadDeclared {}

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
#[error("{} (at byte {start})", self.headline())]
pub struct ParseError {
    pub(crate) read_as: ReadAs,
    pub(crate) reason: Reason,
    wording: Wording,
    pub(crate) field: Field,
    pub(crate) text_kind: TextKind,
    /// What would let the position pass, if it breaks a rule of chess or shogi.
    pub(crate) remedy: Option<Remedy>,
    start: u32,
    end: usize,
}

impl ParseError {
    /// The error of a scanner that has read a text as `read_as`.
    #[cold]
    pub(crate) fn new<R: ReaderError>(error: TextError<R>, read_as: ReadAs) -> Self
    where
        Reason: From<R>,
    {
        Self::of_reason(error.widen(), R::WORDING, read_as)
    }

    /// The error in a position of chess or shogi, or in its moves.
    #[cold]
    pub(crate) fn of_moves(
        error: TextError<BadMoves>,
        game: &'static Game,
        options: GameOptions,
    ) -> Self {
        let remedy =
            if let Some(BadMoves::Broken(_, remedy)) = error.own() { Some(remedy) } else { None };
        Self { remedy, ..Self::new(error, ReadAs::Position(Grammar::Game(game, options))) }
    }

    /// Like [`new`](Self::new), for `const` code.
    pub(crate) const fn of_token(error: TextError<BadToken>, read_as: ReadAs) -> Self {
        let cause = match error.cause {
            Cause::Text(reason) => Cause::Text(reason),
            Cause::Own(reason) => Cause::Own(Reason::Token(reason)),
        };
        Self::of_reason(error.with_cause(cause), Wording::TOKEN, read_as)
    }

    /// The error in the name of one of `game`'s squares.
    pub(crate) const fn of_square(error: TextError<BadPosition>, game: &'static Game) -> Self {
        let cause = match error.cause {
            Cause::Text(reason) => Cause::Text(reason),
            Cause::Own(reason) => Cause::Own(Reason::of_position(reason)),
        };
        Self {
            field: Field::Square,
            ..Self::of_reason(error.with_cause(cause), Wording::RULES, ReadAs::Square(game))
        }
    }

    const fn of_reason(error: TextError<Reason>, wording: Wording, read_as: ReadAs) -> Self {
        let TextError { cause, field, text_kind, start, end } = error;
        let reason = match cause {
            Cause::Text(reason) => Reason::Text(reason),
            Cause::Own(reason) => reason,
        };
        Self { read_as, reason, wording, field, text_kind, remedy: None, start, end }
    }

    /// The kind of mistake.
    #[must_use]
    pub const fn kind(&self) -> ErrorKind {
        self.reason.kind()
    }

    /// The bytes at fault, on character boundaries. It is empty where something is missing.
    #[must_use]
    pub const fn span(&self) -> Range<usize> {
        self.start as usize..self.end
    }
}

/// These serve a caller that has translated a text of its own into the one that was read.
#[doc(hidden)]
impl ParseError {
    /// The message, without its place.
    pub fn headline(&self) -> impl fmt::Display {
        display_with(|f| write_headline(f, self))
    }

    /// What is wrong, without the notation, the field or the place.
    pub fn reason(&self) -> impl fmt::Display + use<> {
        self.reason
    }

    /// The same error, about other bytes.
    pub const fn moved_to(mut self, span: Range<usize>) -> Self {
        self.start = span.start as u32;
        self.end = span.end;
        self
    }

    /// The same error, in which `name` names a rank of the wrong width by its index from the top.
    pub fn with_rank_name(mut self, name: impl FnOnce(usize) -> RankName) -> Self {
        if let Reason::Board(BadBoard::RankWidth { rank, .. }) = &mut self.reason
            && let RankName::Written(index) = *rank
        {
            *rank = name(index as usize);
        }
        self
    }

    /// What stands in the place of a square, if that is the mistake.
    pub const fn found_for_square(&self) -> Option<Found> {
        match self.reason {
            Reason::Text(BadText::Unexpected(found, Expected::Square)) => Some(found),
            _ => None,
        }
    }

    /// True if the text spells a piece of the game, but several kinds share that spelling.
    pub const fn is_shared_spelling(&self) -> bool {
        matches!(
            self.reason,
            Reason::Position(BadPosition::NotInGame(_, NotInGame::SharedSpelling(_)))
        )
    }
}

/// Options that no position could meet become an error that points at no text.
impl From<BadOptions> for ParseError {
    fn from(problem: BadOptions) -> Self {
        let error = Cursor::new("").within(Field::Options).error_here(BadFeen::Options(problem));
        Self::new(error, ReadAs::Position(Grammar::Feen(FeenOptions::NONE)))
    }
}

/// Shows the message, since this is what `unwrap` and `main` print.
impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ParseError({:?}, {:?}, {self})", self.kind(), self.span())
    }
}

/// An error's message without its place, such as `invalid FEN board: rank 8 has 7 squares`.
fn write_headline(f: &mut fmt::Formatter<'_>, error: &ParseError) -> fmt::Result {
    let ParseError { read_as, reason, wording: Wording(write_reason), mut field, .. } = *error;
    let is_doubt = matches!(reason, Reason::Doubt(_));
    let reason = display_with(|f| write_reason(&reason, f));
    if is_doubt {
        return write!(f, "likely mistake: {reason}");
    }
    let mut name = read_as.name();
    if let Some(game) = read_as.game() {
        if let Field::Counter(slot) = field {
            return write!(f, "invalid {name} {}: {reason}", game.notation.counter(slot));
        }
        // A declared game's notation has no name but the game's.
        if field == Field::Whole && !game.notation.is_built_in() {
            field = Field::Position;
        }
        // Rules and moves belong to chess or shogi, and not to FEN or SFEN.
        if matches!(field, Field::Position | Field::Move) {
            name = game.name;
        }
    }
    write!(f, "invalid {name}{}: {reason}", field.suffix())
}

/// Why a position that did not come from text is not one of its game's.
///
/// ```
/// use sashite::{ErrorKind, cell, fen};
///
/// let error = fen!("4k3/8/8/8/8/8/8/K3K3 w", legal = false).legal().unwrap_err();
/// assert_eq!((error.kind(), error.square()), (ErrorKind::BrokenRule, Some(cell!("e1"))));
/// assert_eq!(error.to_string(), "invalid chess position: a second king, on e1; a player has at most 1");
/// ```
#[derive(Clone, Copy, Error, PartialEq, Eq)]
#[error("invalid {} position: {reason}", .game.name)]
pub struct PositionError {
    game: &'static Game,
    reason: Reason,
    square: Option<Coordinate>,
}

impl PositionError {
    /// The error of a check, which points at a square if it can.
    pub(crate) fn of_check(game: &'static Game, error: CheckError<impl Into<Reason>>) -> Self {
        let reason = error.reason.into();
        let square = match error.place {
            Place::Square(index) => Some(game.coordinate(index)),
            _ => reason.square(),
        };
        Self { game, reason, square }
    }

    pub(crate) fn of_parts(game: &'static Game, error: BadParts<impl Into<Reason>>) -> Self {
        Self { game, reason: error.reason.into(), square: error.square }
    }

    /// The kind of mistake.
    #[must_use]
    pub const fn kind(&self) -> ErrorKind {
        self.reason.kind()
    }

    /// The square at fault, if it is one square.
    #[must_use]
    pub const fn square(&self) -> Option<Coordinate> {
        self.square
    }
}

/// Shows the message, since this is what `unwrap` and `main` print.
impl fmt::Debug for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PositionError({:?}, {self})", self.kind())
    }
}
