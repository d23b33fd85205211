//! Moves after a position: a list, or PGN's movetext with its comments and variations.
//!
//! Move numbers, `x`, `+`, `#`, `!`, `?` and the result are read, but not checked.

mod tokens;

use core::ops::{ControlFlow, Range};

use self::tokens::Token;
pub use self::tokens::is_tag;
use crate::error::{Fault, Illegal, Mistake, ParseError};
use crate::layout::{GameView, SmallSetup};
use crate::play::{self, Move, check_legal, is_chess_move};
use crate::scan::Cursor;
use crate::value::{BuiltIn, Field, Grammar, Rigour, Source, limits};

/// A move that has been played.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    /// The position that it was played from.
    pub before: &'a SmallSetup,
    /// In UCI or USI.
    pub text: Move,
    /// Whether it is outside every variation.
    pub main_line: bool,
}

/// Hears of each move, and may end the reading.
pub type Observer<'o> = &'o mut dyn FnMut(Played<'_>) -> ControlFlow<()>;

/// Plays the moves from `start` of `text` on, and returns where they end. `setup` must be legal.
/// After an error, it is the position before the move at fault.
pub fn play(
    text: &str,
    start: usize,
    source: Source,
    rigour: Rigour,
    setup: &mut SmallSetup,
    observer: Observer<'_>,
) -> Result<usize, ParseError> {
    let (cursor, game) = (Cursor { source, ..Cursor::new(text) }.moved_to(start), setup.game);
    scan(cursor, rigour, setup, observer)
        .map_err(|mistake| mistake.under(Grammar::Game(game, rigour)))
}

/// The position after the moves in `text`.
pub fn after(start: GameView<'_>, text: &str) -> Result<SmallSetup, ParseError> {
    let play = || {
        let cursor = Cursor::bounded(text, Source::Moves)?;
        check_legal(start, true)
            .map_err(|breach| cursor.within(Field::Position).fault(breach.fault, 0, 0))?;
        let mut setup = SmallSetup::copy_of(start);
        scan(cursor, Rigour::NONE, &mut setup, &mut |_| ControlFlow::Continue(())).map(|_| setup)
    };
    play().map_err(|mistake: Mistake| mistake.under(Grammar::Game(start.game, Rigour::NONE)))
}

/// Whether the text at `cursor` is chess movetext, and not a position.
pub(super) fn starts_movetext(mut cursor: Cursor<'_>) -> bool {
    match tokens::next(&mut cursor, true) {
        (Token::Number | Token::FirstNumber, _) if cursor.peek() == Some(b'.') => true,
        // PGN lets a number go without its dot.
        (Token::Number, _) => is_chess_move(&cursor.text[tokens::next(&mut cursor, true).1]),
        (Token::Word, span) => is_chess_move(&cursor.text[span]),
        (token, _) => token == Token::Bad(Illegal::OpenComment),
    }
}

pub(super) fn scan(
    cursor: Cursor<'_>,
    rigour: Rigour,
    setup: &mut SmallSetup,
    observer: Observer<'_>,
) -> Result<usize, Mistake> {
    let chess = setup.game.built_in == Some(BuiltIn::Chess);
    let mut player =
        Player { cursor: cursor.within(Field::Move), chess, rigour, observer, stopped: false };
    player.line(setup, 0).map_err(|(illegal, span)| {
        player.cursor.fault(Fault::of_move(illegal), span.start, span.end)
    })?;
    Ok(player.cursor.at)
}

type Refusal = (Illegal, Range<usize>);

struct Player<'t, 'o> {
    cursor: Cursor<'t>,
    chess: bool,
    rigour: Rigour,
    observer: Observer<'o>,
    stopped: bool,
}

impl Player<'_, '_> {
    /// Plays the main line, or a variation `depth` deep, up to its end.
    fn line(&mut self, setup: &mut SmallSetup, depth: usize) -> Result<(), Refusal> {
        let (mut before, mut moved, mut number) = (*setup, false, None);
        while !self.stopped {
            let (token, span) = tokens::next(&mut self.cursor, self.chess);
            // A number that no move follows is some other data.
            if let (Some(stray), Token::Number | Token::FirstNumber | Token::End) =
                (number.take(), token)
            {
                return Err((Illegal::Misspelt, stray));
            }
            match token {
                Token::Word => {
                    (before, moved) = (*setup, true);
                    let played = play::play(
                        setup,
                        &self.cursor.text[span.start..span.end],
                        self.rigour.chess960,
                    );
                    let text = played.map_err(|illegal| (illegal, span))?;
                    self.stopped =
                        (self.observer)(Played { before: &before, text, main_line: depth == 0 })
                            .is_break();
                }
                Token::FirstNumber if moved && depth == 0 && self.cursor.source == Source::Pgn => {
                    self.cursor.at = span.start;
                    break;
                }
                Token::Number | Token::FirstNumber => {
                    number = (self.cursor.peek() != Some(b'.')).then_some(span)
                }
                Token::Open if !moved => return Err((Illegal::EarlyVariation, span)),
                Token::Open if depth == limits::VARIATIONS => {
                    return Err((Illegal::DeepVariation, span));
                }
                Token::Open => self.variation(before, setup, depth + 1, span)?,
                Token::Close if depth == 0 => return Err((Illegal::UnopenedVariation, span)),
                Token::Close => break,
                Token::Result if depth > 0 => {}
                Token::Result => return self.finish(),
                Token::End if depth > 0 => return Err((Illegal::OpenVariation, span)),
                Token::End => break,
                Token::Bad(illegal) => return Err((illegal, span)),
            }
        }
        Ok(())
    }

    fn variation(
        &mut self,
        mut from: SmallSetup,
        setup: &mut SmallSetup,
        depth: usize,
        open: Range<usize>,
    ) -> Result<(), Refusal> {
        let Err(refusal) = self.line(&mut from, depth) else { return Ok(()) };
        *setup = from;
        // If the `)` is missing, the main line's moves were tried in the variation.
        match refusal.0 {
            Illegal::DeepVariation | Illegal::OpenComment => Err(refusal),
            _ if self.is_closed(open.end) => Err(refusal),
            _ => Err((Illegal::OpenVariation, open)),
        }
    }

    fn is_closed(&self, after_open: usize) -> bool {
        let (mut cursor, mut depth, mut over) = (self.cursor.moved_to(after_open), 1, false);
        while depth > 0 {
            match tokens::next(&mut cursor, true).0 {
                Token::Close => (depth, over) = (depth - 1, false),
                Token::End | Token::Bad(_) => return false,
                _ if over => return false,
                Token::Open => depth += 1,
                token => over = token == Token::Result,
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
            (Token::End, _) => Ok(()),
            (Token::Bad(illegal), span) => Err((illegal, span)),
            (_, span) => Err((Illegal::AfterResult, span)),
        }
    }
}

/// Where the next token of a PGN file starts, past blanks and comments.
pub fn skip_comments(text: &str, start: usize) -> usize {
    tokens::next(&mut Cursor { source: Source::Pgn, ..Cursor::new(text) }.moved_to(start), true)
        .1
        .start
}
