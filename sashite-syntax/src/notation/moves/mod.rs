//! Moves after a position: a list, or PGN's movetext with its comments and variations.
//!
//! Move numbers, `x`, `+`, `#`, `!`, `?` and the result are read, but not checked.

mod tokens;

use core::ops::{ControlFlow, Range};

use self::tokens::MoveToken;
pub use self::tokens::is_tag;
use crate::error::{BadMove, ParseError, Reason, TextError};
use crate::layout::{GameView, SmallPositionBuf};
use crate::play::{self, EngineMove, check_legal, is_chess_move};
use crate::scan::Cursor;
use crate::value::{BuiltIn, Field, GameOptions, Grammar, Source, limits};

/// A move that has been played.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    /// The position that it was played from.
    pub before: &'a SmallPositionBuf,
    /// In UCI or USI.
    pub text: EngineMove,
    /// Whether it is outside every variation.
    pub main_line: bool,
}

/// Hears of each move, and may end the reading.
pub type Observer<'o> = &'o mut dyn FnMut(Played<'_>) -> ControlFlow<()>;

/// The observer of a caller that wants only the last position.
pub const fn ignore(_: Played<'_>) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// Plays the moves from `start` of `text` on, and returns where they end. `buffer` must be legal.
/// After an error, it is the position before the move at fault.
pub fn play(
    text: &str,
    start: usize,
    source: Source,
    options: GameOptions,
    buffer: &mut SmallPositionBuf,
    observer: Observer<'_>,
) -> Result<usize, ParseError> {
    let (cursor, game) = (Cursor { source, ..Cursor::new(text) }.moved_to(start), buffer.game);
    scan(cursor, options, buffer, observer)
        .map_err(|mistake| mistake.under(Grammar::Game(game, options)))
}

/// The position after the moves in `text`.
pub fn after(start: GameView<'_>, text: &str) -> Result<SmallPositionBuf, ParseError> {
    let play = || {
        let cursor = Cursor::bounded(text, Source::Moves)?;
        check_legal(start, true)
            .map_err(|failed| cursor.within(Field::Position).error_at(failed.reason, 0, 0))?;
        let mut buffer = SmallPositionBuf::copy_of(start);
        scan(cursor, GameOptions::NONE, &mut buffer, &mut |_| ControlFlow::Continue(()))
            .map(|_| buffer)
    };
    play().map_err(|mistake: TextError| mistake.under(Grammar::Game(start.game, GameOptions::NONE)))
}

/// Whether the text at `cursor` is chess movetext, and not a position.
pub(super) fn starts_movetext(mut cursor: Cursor<'_>) -> bool {
    match tokens::next(&mut cursor, true) {
        (MoveToken::Number | MoveToken::FirstNumber, _) if cursor.peek() == Some(b'.') => true,
        // PGN lets a number go without its dot.
        (MoveToken::Number, _) => is_chess_move(&cursor.text[tokens::next(&mut cursor, true).1]),
        (MoveToken::Word, span) => is_chess_move(&cursor.text[span]),
        (token, _) => token == MoveToken::Bad(BadMove::OpenComment),
    }
}

pub(super) fn scan(
    cursor: Cursor<'_>,
    options: GameOptions,
    buffer: &mut SmallPositionBuf,
    observer: Observer<'_>,
) -> Result<usize, TextError> {
    let chess = buffer.game.built_in == Some(BuiltIn::Chess);
    let mut player =
        MovePlayer { cursor: cursor.within(Field::Move), chess, options, observer, stopped: false };
    player.line(buffer, 0).map_err(|(bad_move, span)| {
        player.cursor.error_at(Reason::Move(buffer.game, bad_move), span.start, span.end)
    })?;
    Ok(player.cursor.at)
}

type Refusal = (BadMove, Range<usize>);

struct MovePlayer<'t, 'o> {
    cursor: Cursor<'t>,
    chess: bool,
    options: GameOptions,
    observer: Observer<'o>,
    stopped: bool,
}

impl MovePlayer<'_, '_> {
    /// Plays the main line, or a variation `depth` deep, up to its end.
    fn line(&mut self, buffer: &mut SmallPositionBuf, depth: usize) -> Result<(), Refusal> {
        let (mut before, mut moved, mut number) = (*buffer, false, None);
        while !self.stopped {
            let (token, span) = tokens::next(&mut self.cursor, self.chess);
            // A number that no move follows is some other data.
            if let (Some(stray), MoveToken::Number | MoveToken::FirstNumber | MoveToken::End) =
                (number.take(), token)
            {
                return Err((BadMove::Misspelt, stray));
            }
            match token {
                MoveToken::Word => {
                    (before, moved) = (*buffer, true);
                    let played = play::play(
                        buffer,
                        &self.cursor.text[span.start..span.end],
                        self.options.chess960,
                    );
                    let text = played.map_err(|bad_move| (bad_move, span))?;
                    self.stopped =
                        (self.observer)(Played { before: &before, text, main_line: depth == 0 })
                            .is_break();
                }
                MoveToken::FirstNumber
                    if moved && depth == 0 && self.cursor.source == Source::Pgn =>
                {
                    self.cursor.at = span.start;
                    break;
                }
                MoveToken::Number | MoveToken::FirstNumber => {
                    number = (self.cursor.peek() != Some(b'.')).then_some(span)
                }
                MoveToken::Open if !moved => return Err((BadMove::EarlyVariation, span)),
                MoveToken::Open if depth == limits::VARIATIONS => {
                    return Err((BadMove::DeepVariation, span));
                }
                MoveToken::Open => self.variation(before, buffer, depth + 1, span)?,
                MoveToken::Close if depth == 0 => return Err((BadMove::UnopenedVariation, span)),
                MoveToken::Close => break,
                MoveToken::Result if depth > 0 => {}
                MoveToken::Result => return self.finish(),
                MoveToken::End if depth > 0 => return Err((BadMove::OpenVariation, span)),
                MoveToken::End => break,
                MoveToken::Bad(bad_move) => return Err((bad_move, span)),
            }
        }
        Ok(())
    }

    fn variation(
        &mut self,
        mut from: SmallPositionBuf,
        buffer: &mut SmallPositionBuf,
        depth: usize,
        open: Range<usize>,
    ) -> Result<(), Refusal> {
        let Err(refusal) = self.line(&mut from, depth) else { return Ok(()) };
        *buffer = from;
        // If the `)` is missing, the main line's moves were tried in the variation.
        match refusal.0 {
            BadMove::DeepVariation | BadMove::OpenComment => Err(refusal),
            _ if self.is_closed(open.end) => Err(refusal),
            _ => Err((BadMove::OpenVariation, open)),
        }
    }

    fn is_closed(&self, after_open: usize) -> bool {
        let (mut cursor, mut depth, mut over) = (self.cursor.moved_to(after_open), 1, false);
        while depth > 0 {
            match tokens::next(&mut cursor, true).0 {
                MoveToken::Close => (depth, over) = (depth - 1, false),
                MoveToken::End | MoveToken::Bad(_) => return false,
                _ if over => return false,
                MoveToken::Open => depth += 1,
                token => over = token == MoveToken::Result,
            }
        }
        true
    }

    /// After the result, only another game of a file may follow.
    fn finish(&mut self) -> Result<(), Refusal> {
        if self.cursor.source == Source::Pgn {
            return Ok(());
        }
        match tokens::next(&mut self.cursor, self.chess) {
            (MoveToken::End, _) => Ok(()),
            (MoveToken::Bad(bad_move), span) => Err((bad_move, span)),
            (_, span) => Err((BadMove::AfterResult, span)),
        }
    }
}

/// Where the next token of a PGN file starts, past blanks and comments.
pub fn skip_comments(text: &str, start: usize) -> usize {
    tokens::next(&mut Cursor { source: Source::Pgn, ..Cursor::new(text) }.moved_to(start), true)
        .1
        .start
}
