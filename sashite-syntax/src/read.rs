//! Every way to read a text. Each function calls its subject's scanner, and turns that subject's
//! error into a [`ParseError`].
//!
//! A [`Reader`] takes any position. The functions take one sort of text each, so that a program links
//! only the scanners that it uses. Whether a text was meant as a position at all is decided in
//! `line::find` of `sashite-formats`.

use core::str::FromStr;

use crate::board::{OwnedPosition, PositionView};
use crate::declared::{
    DeclaredMove, IdleSteps, MoveList, read_move, read_move_from, read_moves, read_piece,
    scan_before_moves, scan_declared, scan_spelling,
};
use crate::error::ParseError;
use crate::feen::{
    CheckedFeen, FeenOptions, Outline, Warning, read_checked_feen, read_feen, read_hand,
    read_placement,
};
use crate::game::{
    CommonFields, DeclaredFields, Extent, Game, GameOptions, GameState, GameView, PieceId,
    PositionBuf, SmallPositionBuf, Spelling, scan_whole_square, state_len, with_room,
};
use crate::grammar::{Grammar, ReadAs, Reader};
use crate::movetext::{
    FirstNumber, Movetext, Observer, check_literal_or_board, ignore, play_if_legal, scan_with_moves,
};
use crate::rules::{BadPlay, scan_built_in, scan_chess};
use crate::text::{Cursor, Store, TextError, TextKind};
use crate::token::{Actor, BadToken, Coordinate, Piece, Side, Style, StyleName};

/// What a text turned out to hold. Whatever its notation lacks is empty.
pub struct Parsed<S> {
    /// The board, hands and styles, after any moves.
    pub position: OwnedPosition<S>,
    /// What FEN and SFEN add.
    pub common: CommonFields,
    /// What a declared game's FEN adds.
    pub fields: DeclaredFields,
    /// Where the rest of a line starts.
    pub end: usize,
    /// True if the text ended before its optional counters, so a number that follows may be one
    /// of them.
    pub counter_may_follow: bool,
    /// True if moves, or the word that announces them, follow the position.
    pub moves_follow: bool,
    pub(crate) outline: Outline,
}

impl<S: Store> Parsed<S> {
    /// A position that ends at `end` of its text, and has no other fields.
    const fn new(position: OwnedPosition<S>, end: usize) -> Self {
        Self {
            position,
            common: CommonFields::DEFAULT,
            fields: DeclaredFields::DEFAULT,
            end,
            counter_may_follow: false,
            moves_follow: false,
            outline: Outline::AsExpected,
        }
    }

    /// The position, if it was read as one of `game`.
    pub fn view(&self, game: &'static Game) -> GameView<'_> {
        GameView { game, position: self.position.view(), common: self.common, fields: self.fields }
    }

    /// A likely typo in FEEN.
    pub const fn warning(&self) -> Option<Warning> {
        match self.outline {
            Outline::LikelyTypo(warning) => Some(warning),
            Outline::AsExpected | Outline::Uneven => None,
        }
    }
}

impl<S: Store> From<CheckedFeen<S>> for Parsed<S> {
    fn from(CheckedFeen { position, end, outline }: CheckedFeen<S>) -> Self {
        Self { outline, ..Self::new(position, end) }
    }
}

impl Reader {
    /// Reads `text`. Literals and lines of files come through here.
    pub fn read<S: Store>(self, text: &str) -> Result<Parsed<S>, ParseError> {
        self.read_observed(text, &mut ignore)
    }

    /// Like [`read`](Self::read), and tells `observer` of each move.
    pub fn read_observed<S: Store>(
        self,
        text: &str,
        observer: &mut dyn Observer,
    ) -> Result<Parsed<S>, ParseError> {
        match self.grammar {
            Grammar::Placement(options) => placement(text, options),
            Grammar::Feen(options) => checked_feen(text, self.text_kind, options),
            Grammar::Game(game, options) => {
                any_game(game, options, text, self.text_kind, observer, keep)
            }
        }
    }
}

/// Reads a position of any game into a buffer on the stack, and gives `finish` the result with
/// that buffer. After a broken rule or an illegal move, the buffer holds the position at fault.
pub(crate) fn any_game<R>(
    game: &'static Game,
    options: GameOptions,
    text: &str,
    text_kind: TextKind,
    observer: &mut dyn Observer,
    finish: impl FnOnce(Result<Extent, ParseError>, &PositionBuf) -> R,
) -> R {
    if game.notation.is_built_in() {
        let mut buffer = SmallPositionBuf::new(game);
        let scanned = Cursor::bounded(text, text_kind)
            .and_then(|start| scan_with_moves(start, text, options, &mut buffer, observer));
        return finish(
            scanned.map_err(|error| ParseError::of_moves(error, game, options)),
            &buffer,
        );
    }
    with_room(game, |buffer, state| {
        let scanned = Cursor::bounded(text, text_kind)
            .and_then(|start| scan_declared(start, text, options, buffer, state));
        let has_aliases = game.kinds.iter().any(|kind| kind.spellings.len() > 1);
        if scanned.is_ok() && has_aliases {
            // Equal positions must have equal bytes, so each piece takes its first spelling.
            buffer.set(state);
        } else if scanned.is_ok() && game.has_hands() && game.notation.is_feen() {
            // FEEN's hands were read into the state alone.
            buffer.set_hands(state);
        }
        finish(scanned.map_err(|error| ParseError::new(error, position_of(game, options))), buffer)
    })
}

/// Copies a position that was read from its buffer into the caller's store.
fn keep<S: Store>(
    scanned: Result<Extent, ParseError>,
    buffer: &PositionBuf,
) -> Result<Parsed<S>, ParseError> {
    let extent = scanned?;
    Ok(Parsed {
        common: buffer.common,
        fields: buffer.fields,
        counter_may_follow: extent.counter_may_follow,
        moves_follow: extent.moves_follow,
        ..Parsed::new(OwnedPosition::copy_of(buffer.position()), extent.end)
    })
}

const fn position_of(game: &'static Game, options: GameOptions) -> ReadAs {
    ReadAs::Position(Grammar::Game(game, options))
}

/// Reads `text` only to see whether it is valid, as a report does with its corrections. The result
/// says how the ranks look, if there are any.
pub(crate) fn validate(
    read_as: ReadAs,
    text_kind: TextKind,
    text: &str,
) -> Result<Outline, ParseError> {
    match read_as {
        ReadAs::Position(grammar) => {
            return Ok(grammar.reader(text_kind).read::<()>(text)?.outline);
        }
        ReadAs::Side => _ = text.parse::<Side>()?,
        ReadAs::Snn => _ = StyleName::parse(text)?,
        ReadAs::Sin => _ = Style::parse(text)?,
        ReadAs::Epin => _ = Piece::parse(text)?,
        ReadAs::Gan => _ = Actor::parse(text)?,
        ReadAs::Cell => _ = Coordinate::parse(text)?,
        ReadAs::Square(game) => _ = square(game, text)?,
        ReadAs::Piece(game) => _ = piece(game, text)?,
        ReadAs::Move(game) => _ = declared_move(game, text)?,
        ReadAs::Hand => hand(text)?,
    }
    Ok(Outline::AsExpected)
}

// Tokens.

/// Implements `parse`, `is_valid` and `FromStr` for a token that has `scan_whole`. The doc comment
/// goes on `parse`, and errors name `$read_as` as their notation.
macro_rules! token {
    ($(#[$doc:meta])+ $token:ident, $read_as:ident) => {
        impl $token {
            $(#[$doc])+
            pub const fn parse(text: &str) -> Result<Self, ParseError> {
                match Self::scan_whole(&mut Cursor::new(text)) {
                    Ok(token) => Ok(token),
                    Err(error) => Err(ParseError::of_token(error, ReadAs::$read_as)),
                }
            }

            /// Whether [`parse`](Self::parse) accepts `text`.
            #[must_use]
            pub const fn is_valid(text: &str) -> bool {
                Self::parse(text).is_ok()
            }
        }

        impl FromStr for $token {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                Self::parse(text)
            }
        }
    };
}

token! {
    /// Reads a name such as `SHOGI` or `shogi`.
    ///
    /// # Errors
    ///
    /// If `text` is empty, mixes cases, holds anything but letters, or has more than 64 of them.
    StyleName, Snn
}

token! {
    /// Reads one ASCII letter.
    ///
    /// # Errors
    ///
    /// If `text` is anything else.
    Style, Sin
}

token! {
    /// Reads a piece such as `K`, `+p` or `-K^'`.
    ///
    /// # Errors
    ///
    /// If `text` is not exactly one piece with its marks in that order.
    Piece, Epin
}

token! {
    /// Reads an actor such as `CHESS:K` or `shogi:+p`.
    ///
    /// # Errors
    ///
    /// If `text` is not a style name, `:` and a piece without `'`, all in one case.
    Actor, Gan
}

token! {
    /// Reads a coordinate such as `e4`, `aa10` or `c3C`.
    ///
    /// # Errors
    ///
    /// If `text` has another form, or a part's index is above 255.
    Coordinate, Cell
}

/// Reads `first` or `second`, which is what `Display` writes.
impl FromStr for Side {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text {
            "first" => Ok(Self::First),
            "second" => Ok(Self::Second),
            _ => {
                let error = Cursor::new(text).error_at(BadToken::NoSide, 0, text.len());
                Err(ParseError::of_token(error, ReadAs::Side))
            }
        }
    }
}

// FEEN.

/// Reads a position of FEEN by the grammar alone.
#[inline]
pub fn feen<S: Store>(text: &str) -> Result<OwnedPosition<S>, ParseError> {
    read_feen(text)
        .map_err(|error| ParseError::new(error, ReadAs::Position(Grammar::Feen(FeenOptions::NONE))))
}

/// Reads a position of FEEN that must meet `options`.
pub fn checked_feen<S: Store>(
    text: &str,
    text_kind: TextKind,
    options: FeenOptions,
) -> Result<Parsed<S>, ParseError> {
    let refuse = |error| ParseError::new(error, ReadAs::Position(Grammar::Feen(options)));
    read_checked_feen(text, text_kind, &options).map(Parsed::from).map_err(refuse)
}

/// Reads a placement alone, which must meet `options`.
pub fn placement<S: Store>(text: &str, options: FeenOptions) -> Result<Parsed<S>, ParseError> {
    let refuse = |error| ParseError::new(error, ReadAs::Position(Grammar::Placement(options)));
    read_placement(text, &options).map(Parsed::from).map_err(refuse)
}

/// Reads one hand alone.
pub fn hand<S: Store>(text: &str) -> Result<S, ParseError> {
    read_hand(text).map_err(|error| ParseError::new(error, ReadAs::Hand))
}

// Chess and shogi.

/// Reads FEN or SFEN by the grammar alone into an empty `buffer`, and returns its moves unplayed.
pub fn built_in<'t>(
    text: &'t str,
    text_kind: TextKind,
    buffer: &mut PositionBuf,
) -> Result<&'t str, ParseError> {
    built_in_with(scan_built_in, text, text_kind, buffer)
}

/// Like [`built_in`], for chess alone, so that a program need not link the scanner of shogi.
pub fn chess<'t>(
    text: &'t str,
    text_kind: TextKind,
    buffer: &mut PositionBuf,
) -> Result<&'t str, ParseError> {
    built_in_with(scan_chess, text, text_kind, buffer)
}

fn built_in_with<'t>(
    scan: impl FnOnce(Cursor<'_>, &mut PositionBuf) -> Result<Extent, TextError<BadPlay>>,
    text: &'t str,
    text_kind: TextKind,
    buffer: &mut PositionBuf,
) -> Result<&'t str, ParseError> {
    match Cursor::bounded(text, text_kind).and_then(|start| scan(start, buffer)) {
        Ok(extent) => Ok(&text[extent.end..]),
        Err(error) => Err(ParseError::new(error, position_of(buffer.game, GameOptions::FORM_ONLY))),
    }
}

/// Checks a literal of chess or shogi that may also be a board alone.
pub fn literal_or_board(
    game: &'static Game,
    options: GameOptions,
    text: &str,
) -> Result<(), ParseError> {
    check_literal_or_board(game, options, text)
        .map_err(|error| ParseError::of_moves(error, game, options))
}

/// Plays `moves` on `buffer`, which must be playable, and returns where they end. After an error,
/// `buffer` is the position before the move at fault.
pub fn movetext(
    moves: Movetext<'_>,
    buffer: &mut SmallPositionBuf,
    observer: &mut dyn Observer,
) -> Result<usize, ParseError> {
    moves
        .play(buffer, observer)
        .map_err(|error| ParseError::of_moves(error, buffer.game, moves.options))
}

/// Plays the moves in `text` on `buffer`, as the method `play` does.
pub fn moves_on(
    buffer: &mut SmallPositionBuf,
    text: &str,
    options: GameOptions,
) -> Result<(), ParseError> {
    let moves = Movetext { text_kind: TextKind::Moves, options, ..Movetext::new(text) };
    play_if_legal(buffer, moves).map_err(|error| ParseError::of_moves(error, buffer.game, options))
}

/// Plays the moves of a `command`, which begin at `start`, on the position that it gave in `buffer`.
pub fn moves_of_command(
    buffer: &mut SmallPositionBuf,
    command: &str,
    start: usize,
) -> Result<(), ParseError> {
    // A GUI may write the rights of Chess960 as `KQkq`.
    let options = GameOptions { chess960: true, ..GameOptions::DEFAULT };
    let has_own_board = command[..start].contains('/');
    let first_number = if has_own_board { FirstNumber::Any } else { FirstNumber::One };
    let moves = Movetext { start, options, first_number, ..Movetext::new(command) };
    play_if_legal(buffer, moves).map_err(|error| ParseError::of_moves(error, buffer.game, options))
}

/// Where the next token of a PGN file starts, past blanks and comments. `doubted` hears of each
/// comment that was probably not meant as one.
#[cfg(feature = "book")]
pub fn pgn_comments(text: &str, start: usize, doubted: &mut dyn FnMut(ParseError)) -> usize {
    crate::movetext::skip_comments(text, start, &mut |error| {
        doubted(ParseError::of_moves(error, &crate::rules::CHESS, GameOptions::DEFAULT))
    })
}

// Any game.

/// The index of the square that the players of `game` call `text`.
pub const fn square(game: &'static Game, text: &str) -> Result<usize, ParseError> {
    match scan_whole_square(game, text) {
        Ok(index) => Ok(index),
        Err(error) => Err(ParseError::of_square(error, game)),
    }
}

/// The piece of `game` that `text` spells.
pub fn piece(game: &'static Game, text: &str) -> Result<PieceId, ParseError> {
    read_piece(game, text).map_err(|error| ParseError::new(error, ReadAs::Piece(game)))
}

/// Reads a piece of FEEN, or a letter with `~` after it.
pub fn spelling(text: &str) -> Result<Spelling, ParseError> {
    scan_spelling(text).map_err(|error| ParseError::of_token(error, ReadAs::Epin))
}

// Declared games.

/// Reads and checks a position into an empty `state`. The empty `buffer` is its working space.
pub fn declared(
    text: &str,
    text_kind: TextKind,
    options: GameOptions,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<(), ParseError> {
    match Cursor::bounded(text, text_kind)
        .and_then(|start| scan_declared(start, text, options, buffer, state))
    {
        Ok(_) => Ok(()),
        Err(error) => Err(ParseError::new(error, position_of(buffer.game, options))),
    }
}

/// Reads a command such as `position startpos moves a1a2` into an empty `state`, and gives its
/// moves, whose form it has checked. The empty `buffer` is its working space.
pub fn declared_command<'t>(
    text: &'t str,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<MoveList<'t>, ParseError> {
    command(text, GameOptions::FORM_ONLY, IdleSteps::Kept, buffer, state)
}

/// Checks a literal that may be a command, with moves that are left unplayed.
pub fn declared_command_literal(
    game: &'static Game,
    text: &str,
    options: GameOptions,
) -> Result<(), ParseError> {
    with_room(game, |buffer, state| command(text, options, IdleSteps::Refused, buffer, state))?;
    Ok(())
}

fn command<'t>(
    text: &'t str,
    options: GameOptions,
    idle_steps: IdleSteps,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<MoveList<'t>, ParseError> {
    let game = buffer.game;
    let extent = Cursor::bounded(text, TextKind::Literal)
        .and_then(|start| scan_before_moves(start, text, options, buffer, state))
        .map_err(|error| ParseError::new(error, position_of(game, options)))?;
    read_moves(game, text, extent.end, idle_steps)
        .map_err(|error| ParseError::new(error, ReadAs::Move(game)))
}

/// Reads and checks a literal, and keeps the bytes of its `GameState`.
pub fn declared_literal<S: Store>(
    game: &'static Game,
    text: &str,
    options: GameOptions,
) -> Result<S, ParseError> {
    with_room(game, |buffer, state| {
        declared(text, TextKind::Literal, options, buffer, state)?;
        Ok(S::copy_of(&state.0[..state_len(game)]))
    })
}

/// Reads one move as `FromStr` does, which must open whatever was stored.
pub fn stored_move(game: &'static Game, text: &str) -> Result<DeclaredMove, ParseError> {
    read_move(game, text, IdleSteps::Kept)
        .map_err(|error| ParseError::new(error, ReadAs::Move(game)))
}

/// Reads one move of a literal or a file.
pub fn declared_move(game: &'static Game, text: &str) -> Result<DeclaredMove, ParseError> {
    read_move(game, text, IdleSteps::Refused)
        .map_err(|error| ParseError::new(error, ReadAs::Move(game)))
}

/// Like [`declared_move`], and checks that a step starts on a piece of the side to move in `position`.
pub fn declared_move_from(
    game: &'static Game,
    text: &str,
    position: PositionView<'_>,
) -> Result<DeclaredMove, ParseError> {
    read_move_from(game, text, position).map_err(|error| ParseError::new(error, ReadAs::Move(game)))
}

/// Checks the moves in `text`, which have blanks between them.
pub fn declared_moves<'t>(game: &'static Game, text: &'t str) -> Result<MoveList<'t>, ParseError> {
    read_moves(game, text, /* start */ 0, IdleSteps::Refused)
        .map_err(|error| ParseError::new(error, ReadAs::Move(game)))
}
