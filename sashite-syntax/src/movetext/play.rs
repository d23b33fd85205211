//! Plays movetext, token by token, with its variations, and tells an observer of each move.

use core::ops::ControlFlow;

use super::doubts::{false_result, false_sign, in_comment};
use super::error::{BadMoves, BadMovetext, Doubt};
use super::game_end::{Boundary, Stage, boundary, ends_in_forfeit, is_closed, starts_next_game};
use super::line_of_play::{FirstNumber, LineOfPlay, Numbering, Point};
use super::tokens::{MoveNumber, MoveToken, Outcome, Tokens, shogi_ending};
use crate::game::{Game, GameOptions, SmallPositionBuf};
use crate::rules::{
    BadPlay, BadSpelling, EngineMove, PieceSets, check_legal, has_start_placement, is_null_move,
    misspelling, pass, play_chess, play_shogi,
};
use crate::text::limits::VARIATIONS;
use crate::text::{Cursor, Field, TextError, TextKind};

/// A move that has been played.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    /// The position that it was played from.
    pub before: &'a SmallPositionBuf,
    /// In UCI or USI.
    pub text: EngineMove,
    /// Whether it is outside every variation.
    pub main_line: bool,
    /// True for a null move and all that follows one, which no game could have.
    pub is_hypothetical: bool,
}

/// How the main line of a game ended.
#[derive(Clone, Copy)]
pub struct Ending {
    /// What its result says, if it has one.
    pub outcome: Outcome,
    /// True if it went on past the observer's [`depth`](Observer::depth).
    pub is_cut: bool,
}

/// Hears of each move, in the order of the text.
pub trait Observer {
    /// Hears of a move, and may end the reading.
    fn played(&mut self, played: Played<'_>) -> ControlFlow<()>;

    /// Hears that a game has been read with no error.
    fn ended(&mut self, _: Ending) {}

    /// How many plies of a game are to be played. Later moves are checked only for their form.
    fn depth(&self) -> usize {
        usize::MAX
    }
}

/// A function hears of the moves only.
impl<F: FnMut(Played<'_>) -> ControlFlow<()>> Observer for F {
    fn played(&mut self, played: Played<'_>) -> ControlFlow<()> {
        self(played)
    }
}

/// The observer of a caller that wants only the last position.
pub const fn ignore(_: Played<'_>) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// Moves in a text, and how to read them.
#[derive(Clone, Copy)]
pub struct Movetext<'t> {
    /// All the text, in which an error's span counts.
    pub text: &'t str,
    /// Where the moves start.
    pub start: usize,
    /// What may follow them.
    pub text_kind: TextKind,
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
            text_kind: TextKind::Literal,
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
        let mut player = MovePlayer {
            tokens: Tokens::new(buffer.game, self.text.as_bytes(), self.start, self.text_kind),
            options: self.options,
            is_double_forfeit: self.is_double_forfeit,
            depth: observer.depth(),
            observer,
            outcome: Outcome::Unstated,
            has_numbers: false,
            is_stopped: false,
        };
        let numbering = Numbering::new(self.first_number);
        let start = Point { position: *buffer, numbering, plies: 0, is_hypothetical: false };
        let mut main_line = LineOfPlay::new(0, start);
        let played = player.play_line(&mut main_line);
        *buffer = main_line.now.position;
        played?;
        player.observer.ended(Ending { outcome: player.outcome, is_cut: main_line.is_cut() });
        Ok(player.tokens.span().start)
    }
}

/// Plays `moves` on `buffer`, whose position must keep the usual rules, whichever rules the options name.
pub(crate) fn play_if_legal(
    buffer: &mut SmallPositionBuf,
    moves: Movetext<'_>,
) -> Result<(), TextError<BadMoves>> {
    let cursor = Cursor::bounded(moves.text, moves.text_kind)?;
    // A value no longer knows how its rights were written, so each may be one of Chess960.
    if !has_start_placement(buffer)
        && let Err(error) = check_legal(buffer.get().view(), moves.options, &|_, _| true)
    {
        // The span is all that precedes the moves, and so is empty if the text has no position.
        return Err(cursor.within(Field::Position).error_at(error.reason.into(), 0, moves.start));
    }
    moves.play(buffer, &mut ignore)?;
    Ok(())
}

/// Whether the text at `cursor` is movetext, and not a position.
pub(crate) fn starts_movetext(cursor: Cursor<'_>, game: &Game) -> bool {
    let mut tokens = Tokens::new(game, cursor.text, cursor.at, cursor.text_kind);
    match tokens.next_past_comments() {
        _ if !tokens.is_chess => tokens.is_move(),
        MoveToken::Number(number) if number.dots > 0 => true,
        // PGN lets a number go without its dot.
        MoveToken::Number(_) => {
            tokens.next_past_comments();
            tokens.is_move()
        }
        MoveToken::Word => tokens.is_move(),
        token => token == MoveToken::OpenComment,
    }
}

/// Plays one game, and holds what its main line and its variations share.
struct MovePlayer<'t, 'o> {
    tokens: Tokens<'t>,
    options: GameOptions,
    is_double_forfeit: bool,
    observer: &'o mut dyn Observer,
    /// How many plies of each line are played.
    depth: usize,
    /// What the main line's result says, once that has been read.
    outcome: Outcome,
    /// True once a move number has been read.
    has_numbers: bool,
    /// True once the observer has ended the reading.
    is_stopped: bool,
}

impl MovePlayer<'_, '_> {
    /// Plays the main line, or a variation up to its `)`.
    fn play_line(&mut self, line: &mut LineOfPlay) -> Result<(), TextError<BadMoves>> {
        let is_main = line.nesting == 0;
        while !self.is_stopped {
            let token = self.tokens.next_inlined();
            if let MoveToken::Number(_) | MoveToken::End = token {
                self.check_no_stray_number(line)?;
            }
            match token {
                MoveToken::Word
                    if is_main && self.is_double_forfeit && ends_in_forfeit(self.tokens, line) =>
                {
                    return self.finish_game();
                }
                MoveToken::Word if line.now.plies == self.depth => self.pass_over_move(line)?,
                MoveToken::Word => self.play_move(line)?,
                MoveToken::Number(number) if starts_next_game(&self.tokens, number, line) => break,
                MoveToken::Number(number) => {
                    self.has_numbers = true;
                    line.number = Some((number, self.tokens.span()));
                }
                MoveToken::Annotation if line.has_moved() => {}
                MoveToken::Annotation => return Err(self.bad_move(BadSpelling::Chess)),
                MoveToken::Open => self.play_variation(line)?,
                MoveToken::Close if is_main => {
                    return Err(self.bad_text(BadMovetext::UnopenedVariation));
                }
                MoveToken::Close => break,
                MoveToken::Result(outcome) => {
                    self.read_result(outcome, line)?;
                    if is_main {
                        return self.finish_game();
                    }
                }
                MoveToken::LineComment => self.doubt(in_comment(&self.tokens))?,
                MoveToken::DoubtfulComment(doubt) => self.doubt(Some(doubt))?,
                MoveToken::OpenComment => return Err(self.bad_text(BadMovetext::OpenComment)),
                MoveToken::End if is_main => break,
                MoveToken::End => return Err(self.bad_text(BadMovetext::OpenVariation)),
            }
            if let MoveToken::Open | MoveToken::Result(_) = token {
                line.number = None;
            }
        }
        Ok(())
    }

    /// Refuses a number that has neither a dot nor a move after it, such as the `500` of
    /// `1. e4 e5 500`. It is some other data.
    fn check_no_stray_number(&self, line: &LineOfPlay) -> Result<(), TextError<BadMoves>> {
        let Some((MoveNumber { dots: 0, .. }, span)) = &line.number else { return Ok(()) };
        let reason = BadMoves::Play(BadSpelling::Chess.into());
        Err(self.tokens.cursor.error_at(reason, span.start, span.end))
    }

    /// Passes over the word that was just read, which is past the observer's depth. A word that is
    /// no move, and a `1.` that is not due, are still refused: they may start another game, which
    /// would be lost.
    fn pass_over_move(&self, line: &mut LineOfPlay) -> Result<(), TextError<BadMoves>> {
        let word = self.tokens.text();
        let is_chess = self.tokens.is_chess;
        let is_move = self.tokens.is_move() || (is_chess && is_null_move(word));
        if !is_move {
            return Err(self.bad_move(if is_chess {
                misspelling(word)
            } else {
                BadSpelling::Shogi
            }));
        }
        if line.nesting == 0 && matches!(line.number, Some((MoveNumber { value: 1, .. }, _))) {
            self.check_number(line)?;
        }
        line.number = None;
        line.pass_over_move();
        Ok(())
    }

    /// Checks the number that waits for the next move of `line`, if there is one.
    fn check_number(&self, line: &mut LineOfPlay) -> Result<(), TextError<BadMoves>> {
        if let Some((number, span)) = line.number.take()
            && let Some(doubt) = line.now.numbering.check(number, line.turn())
            && !self.options.lenient
        {
            return Err(self.tokens.cursor.error_at(BadMoves::Doubt(doubt), span.start, span.end));
        }
        Ok(())
    }

    /// Plays the word that was just read.
    fn play_move(&mut self, line: &mut LineOfPlay) -> Result<(), TextError<BadMoves>> {
        let mover = line.now.position.get().turn();
        self.check_number(line)?;
        let before = line.before_last_move.insert(line.now);
        let is_main = line.nesting == 0;
        let text = self.make_move(&before.position, &mut line.now, &mut line.sets, is_main)?;
        line.now.numbering.advance(mover);
        line.now.plies += 1;

        let played = Played {
            before: &before.position,
            text,
            main_line: is_main,
            is_hypothetical: line.now.is_hypothetical,
        };
        self.is_stopped = self.observer.played(played).is_break();
        Ok(())
    }

    /// Changes the position of `now`, of which `before` is a copy, by the word that was just read.
    fn make_move(
        &self,
        before: &SmallPositionBuf,
        now: &mut Point,
        sets: &mut PieceSets,
        is_main: bool,
    ) -> Result<EngineMove, TextError<BadMoves>> {
        let word = self.tokens.text();
        let position = &mut now.position;
        let may_pass = !is_main || self.options.lenient;
        if !self.tokens.is_chess {
            return play_shogi(position, word).map_err(|why| self.bad_move(why));
        }
        if may_pass && is_null_move(word) {
            pass(position).map_err(|why| self.bad_move(why))?;
            now.is_hypothetical = true;
            return Ok(EngineMove::NULL);
        }
        let played = play_chess(position, sets, word, self.options.chess960)
            .map_err(|why| self.bad_move(why))?;
        if played.needs_signs_checked
            && !self.options.lenient
            && let Some(doubt) = false_sign(word, played.quiet_target(), position)
        {
            // A capture is judged by the board before the move, and a check by the next.
            if let Doubt::Capture(_) = doubt {
                *position = *before;
            }
            return Err(self.tokens.error(BadMoves::Doubt(doubt)));
        }
        Ok(played.text())
    }

    /// Takes note of the result that was just read, and checks it against the board.
    fn read_result(
        &mut self,
        written: Outcome,
        line: &LineOfPlay,
    ) -> Result<(), TextError<BadMoves>> {
        // The endings of shogi speak of the side to move, which a token does not know.
        let outcome = shogi_ending(self.tokens.text(), line.turn()).unwrap_or(written);
        if line.nesting == 0 {
            self.outcome = outcome;
        }
        // A position that no move has led to may not be legal, so it is not asked for a mate.
        let can_be_checked = self.tokens.is_chess && line.has_moved() && !line.is_cut();
        if can_be_checked { self.doubt(false_result(outcome, &line.now.position)) } else { Ok(()) }
    }

    /// Plays the variation whose `(` was just read. It replaces the last move of `line`.
    fn play_variation(&mut self, line: &mut LineOfPlay) -> Result<(), TextError<BadMoves>> {
        let Some(start) = line.before_last_move else {
            return Err(self.bad_text(BadMovetext::EarlyVariation));
        };
        if line.nesting == VARIATIONS {
            return Err(self.bad_text(BadMovetext::DeepVariation));
        }
        let at_open = self.tokens;
        let mut variation = LineOfPlay::new(line.nesting + 1, start);
        let Err(error) = self.play_line(&mut variation) else { return Ok(()) };
        // The error is drawn on the board at which it arose, which is that of the variation.
        line.now.position = variation.now.position;

        // If the `)` is missing, the main line's moves were tried in the variation, and the
        // mistake that they gave would mislead.
        let stands_alone = matches!(
            error.own(),
            Some(BadMoves::Movetext(BadMovetext::DeepVariation | BadMovetext::OpenComment))
        ) || matches!(error.own(), Some(BadMoves::Doubt(doubt)) if doubt.is_about_comment());
        if stands_alone || is_closed(at_open) {
            return Err(error);
        }
        self.tokens = at_open;
        Err(self.bad_text(BadMovetext::OpenVariation))
    }

    /// Reads what follows the result, up to the end of the text or to a file's next game.
    fn finish_game(&mut self) -> Result<(), TextError<BadMoves>> {
        let in_file = matches!(self.tokens.cursor.text_kind, TextKind::Pgn);
        let result_end = self.tokens.span().end;
        loop {
            let token = self.tokens.next();
            match (token, boundary(token, Stage::AfterResult)) {
                (MoveToken::End, _) => return Ok(()),
                (MoveToken::OpenComment, _) => return Err(self.bad_text(BadMovetext::OpenComment)),
                (MoveToken::LineComment, _) => self.doubt(in_comment(&self.tokens))?,
                (MoveToken::DoubtfulComment(doubt), _) => self.doubt(Some(doubt))?,
                (_, Boundary::SameGame) => {}
                (MoveToken::Word, Boundary::NextGame) if in_file => {
                    let gap = &self.tokens.cursor.text[result_end..self.tokens.span().start];
                    let shares_line = !gap.contains(&b'\n') && !gap.contains(&b'\r');
                    let is_odd = self.has_numbers && shares_line;
                    return self.doubt(is_odd.then_some(Doubt::UnnumberedGame));
                }
                (_, Boundary::NextGame) if in_file => return Ok(()),
                _ => return Err(self.bad_text(BadMovetext::AfterResult)),
            }
        }
    }

    /// Refuses the token that was just read, if there is a doubt about it.
    fn doubt(&self, doubt: Option<Doubt>) -> Result<(), TextError<BadMoves>> {
        match doubt {
            Some(doubt) if !self.options.lenient => Err(self.tokens.error(BadMoves::Doubt(doubt))),
            _ => Ok(()),
        }
    }

    fn bad_move(&self, bad_move: impl Into<BadPlay>) -> TextError<BadMoves> {
        self.tokens.error(BadMoves::Play(bad_move.into()))
    }

    fn bad_text(&self, bad_text: BadMovetext) -> TextError<BadMoves> {
        self.tokens.error(BadMoves::Movetext(bad_text))
    }
}
