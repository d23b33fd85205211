//! The entry to playing moves.

use super::error::BadMoves;
use super::line_of_play::FirstNumber;
use super::observer::{Observer, ignore};
use super::player::MovePlayer;
use super::tokens::{MoveToken, Tokens};
use super::words::Outcome;
use crate::game::{GameOptions, GameView, SmallPositionBuf};
use crate::rules::{BuiltIn, check_rules, has_start_placement, is_chess_move, is_shogi_move};
use crate::text::{Cursor, Field, Source, TextError};

/// Moves in a text, and how to read them.
#[derive(Clone, Copy)]
pub struct Movetext<'t> {
    /// All the text, in which an error's span counts.
    pub text: &'t str,
    /// Where the moves start.
    pub start: usize,
    /// What may follow them.
    pub source: Source,
    /// Those of the macro.
    pub options: GameOptions,
    /// What the first move number must be.
    pub first_number: FirstNumber,
    /// True if a tag gives the result as `0-0`, so that a last `0-0` is that and not castling.
    pub is_double_forfeit: bool,
}

impl<'t> Movetext<'t> {
    /// A text that is moves and nothing else, with no options.
    pub const fn new(text: &'t str) -> Self {
        Self {
            text,
            start: 0,
            source: Source::Literal,
            options: GameOptions::DEFAULT,
            first_number: FirstNumber::Any,
            is_double_forfeit: false,
        }
    }

    /// Plays the moves on `buffer`, which must be playable, and returns where they end. After an
    /// error, `buffer` is the position before the move at fault.
    pub(crate) fn play(
        self,
        buffer: &mut SmallPositionBuf,
        observer: &mut dyn Observer,
    ) -> Result<usize, TextError<BadMoves>> {
        let cursor = Cursor { source: self.source, ..Cursor::new(self.text) };
        let cursor = cursor.moved_to(self.start).within(Field::Move);
        let rules = BuiltIn::of(buffer.game);
        let player = MovePlayer {
            tokens: Tokens::new(cursor, rules),
            options: self.options,
            is_double_forfeit: self.is_double_forfeit,
            depth: observer.depth(),
            observer,
            outcome: Outcome::Unstated,
            has_numbers: false,
            is_stopped: false,
        };
        player.play_game(buffer, self.first_number)
    }
}

/// The position after the moves in `text`, as the method `play` gives it.
pub(crate) fn position_after(
    start: GameView<'_>,
    text: &str,
    options: GameOptions,
) -> Result<SmallPositionBuf, TextError<BadMoves>> {
    let cursor = Cursor::bounded(text, Source::Moves)?;
    // A value no longer knows how its rights were written, so each may be one of Chess960.
    if !has_start_placement(start)
        && let Err(error) = check_rules(start, options, &|_, _| true)
    {
        // The text does not hold the position, so the span is empty.
        return Err(cursor.within(Field::Position).error_at(error.reason.into(), 0, 0));
    }
    let mut buffer = SmallPositionBuf::copy_of(start);
    let movetext = Movetext { source: Source::Moves, options, ..Movetext::new(text) };
    movetext.play(&mut buffer, &mut ignore)?;
    Ok(buffer)
}

/// Whether the text at `cursor` is movetext, and not a position.
pub(crate) fn starts_movetext(cursor: Cursor<'_>, rules: BuiltIn) -> bool {
    let mut tokens = Tokens::new(cursor, rules);
    match tokens.next_past_comments() {
        _ if rules == BuiltIn::Shogi => is_shogi_move(tokens.text()),
        MoveToken::Number(number) if number.dots > 0 => true,
        // PGN lets a number go without its dot.
        MoveToken::Number(_) => {
            tokens.next_past_comments();
            is_chess_move(tokens.text())
        }
        MoveToken::Word => is_chess_move(tokens.text()),
        token => token == MoveToken::OpenComment,
    }
}
