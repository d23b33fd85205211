//! Checks a text that must be moves from a known position, such as the value of `bm`.

use std::fmt::{self, Display};
use std::ops::{ControlFlow, Range};

use sashite_syntax::check;
use sashite_syntax::error::ParseError;
use sashite_syntax::game::{GameOptions, GameView, RuleSet, SmallPositionBuf};
use sashite_syntax::movetext::{Movetext, Played};
use sashite_syntax::read;
use sashite_syntax::report;
use sashite_syntax::rules::{self, EngineMove};
use sashite_syntax::text::ErrorKind;

use super::parts::words;
use crate::refusal::Refusal;

/// How the moves of one value relate to each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoveOrder {
    /// Each is played from the position, as those of `bm` are.
    Alternatives,
    /// They are played one after another, as those of `pv` are.
    Sequence,
}

impl MoveOrder {
    /// The order that EPD gives the moves of the operation `name`.
    pub(crate) fn of_operation(name: &str) -> Self {
        // This is the name for a principal variation.
        if name == "pv" { Self::Sequence } else { Self::Alternatives }
    }
}

/// A text in which some spans must be moves from `position`.
#[derive(Clone, Copy)]
pub(crate) struct MoveValue<'a> {
    pub(crate) position: GameView<'a>,
    /// Those that the position was read with.
    pub(crate) options: GameOptions,
    pub(crate) text: &'a str,
}

/// Why a value was refused. It displays as a whole report.
pub(crate) enum BadValue<'a> {
    Refused(&'a str, Refusal),
    /// A move of chess or shogi, with the position that it was tried from.
    Move(&'a str, ParseError, Box<SmallPositionBuf>),
    /// A move of a declared game, which is a word at this offset.
    DeclaredMove(&'a str, usize, Box<ParseError>),
}

impl<'a> MoveValue<'a> {
    /// Checks the moves in `span`, and stops at the first error.
    pub(crate) fn check(
        self,
        span: Range<usize>,
        order: MoveOrder,
    ) -> Result<(), Box<BadValue<'a>>> {
        self.read(span, order, &mut drop)
    }

    /// Like [`check`](Self::check). In chess and shogi, `found` hears of each move from `position`.
    pub(crate) fn read(
        self,
        span: Range<usize>,
        order: MoveOrder,
        found: &mut dyn FnMut(EngineMove),
    ) -> Result<(), Box<BadValue<'a>>> {
        let mut value_words = words(self.text, span.clone()).peekable();
        if value_words.peek().is_none() {
            return Ok(());
        }
        if !self.position.game.notation.is_built_in() {
            return self.check_declared(value_words, order);
        }
        self.check_playable(span.clone())?;
        if order == MoveOrder::Sequence {
            return self.play(span).map(found);
        }
        let mut follows_move = false;
        while let Some(word) = value_words.next() {
            let written = &self.text[word.clone()];
            let numbers_a_move = is_move_number(written) && value_words.peek().is_some();
            let judges_a_move = follows_move && is_annotation(written);
            if !numbers_a_move && !judges_a_move {
                found(self.play(word)?);
                follows_move = true;
            }
        }
        Ok(())
    }

    /// Whether the word at `span` is a legal move of chess or shogi, whatever its signs claim.
    pub(crate) fn is_legal_move(self, span: Range<usize>) -> bool {
        let lenient = Self { options: GameOptions { lenient: true, ..self.options }, ..self };
        rules::is_move(self.position.game, self.text[span.clone()].as_bytes())
            && lenient.check(span, MoveOrder::Sequence).is_ok()
    }

    /// Under `legal = false`, nothing has yet asked whether moves can be played from the position.
    fn check_playable(self, span: Range<usize>) -> Result<(), Box<BadValue<'a>>> {
        if self.options.rules > RuleSet::Form {
            return Ok(());
        }
        check::legal(self.position, self.options.for_moves()).map_err(|error| {
            let help = "under any option, these moves need a position with at most one king a side, and with the waiting side not in check";
            Box::new(BadValue::Refused(self.text, Refusal::new(span, error).help(help)))
        })
    }

    /// Plays the text at `span`, and gives its first move. It must have one, and not only a result or
    /// a comment.
    fn play(self, span: Range<usize>) -> Result<EngineMove, Box<BadValue<'a>>> {
        let mut position = SmallPositionBuf::copy_of(self.position);
        let text = &self.text[..span.end];
        let movetext = Movetext { start: span.start, options: self.options, ..Movetext::new(text) };
        let mut first = None;
        let played = read::movetext(movetext, &mut position, &mut |played: Played<'_>| {
            first.get_or_insert(played.text);
            ControlFlow::Continue(())
        });
        let problem = match (played, first) {
            (Ok(_), Some(first)) => return Ok(first),
            (Ok(_), None) => {
                BadValue::Refused(self.text, Refusal::new(span, "found no move, expected one"))
            }
            (Err(error), _) => BadValue::Move(self.text, error, Box::new(position)),
        };
        Err(Box::new(problem))
    }

    /// A declared game's moves cannot be played. So each is checked for its form, and only one that
    /// starts from the position is held to it.
    fn check_declared(
        self,
        words: impl Iterator<Item = Range<usize>>,
        order: MoveOrder,
    ) -> Result<(), Box<BadValue<'a>>> {
        let GameView { game, position, .. } = self.position;
        for (index, span) in words.enumerate() {
            let word = &self.text[span.clone()];
            let read = if index == 0 || order == MoveOrder::Alternatives {
                read::declared_move_from(game, word, position)
            } else {
                read::declared_move(game, word)
            };
            if let Err(error) = read {
                return Err(Box::new(BadValue::DeclaredMove(word, span.start, Box::new(error))));
            }
        }
        Ok(())
    }
}

/// Whether `word` is like `1.` or `12...`.
fn is_move_number(word: &str) -> bool {
    let digits = word.trim_end_matches(['.', '…']);
    digits.len() < word.len() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `word` is like `!?`, `$1` or `e.p.`.
fn is_annotation(word: &str) -> bool {
    let is_numbered = word.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok());
    is_numbered || matches!(word.trim_matches(['!', '?', '+', '#']), "" | "e.p." | "ep")
}

impl BadValue<'_> {
    /// Where the mistake is in the value's text.
    pub(crate) fn offset(&self) -> usize {
        match self {
            Self::Refused(_, refusal) => refusal.span.start,
            Self::Move(_, error, _) => error.span().start,
            Self::DeclaredMove(_, offset, error) => offset + error.span().start,
        }
    }
}

impl Display for BadValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(text, refusal) => refusal.report(text).fmt(f),
            Self::DeclaredMove(word, _, error) => error.report(word).fmt(f),
            Self::Move(text, error, position) => {
                report::of_moves(error, text, &**position).fmt(f)?;
                let word = &text[error.span()];
                let looks_like_name = error.kind() == ErrorKind::InvalidMove
                    && word.bytes().all(|byte| byte.is_ascii_lowercase());
                // A table's cell or a string of moves has neither a board nor a `;`.
                let is_among_operations = text.contains(['/', ';']);
                if looks_like_name && is_among_operations {
                    let question = "is a \";\" missing before it?";
                    write!(f, "\nhelp: if \"{word}\" starts the next operation, {question}")?;
                }
                Ok(())
            }
        }
    }
}
