//! Checks a text that must be moves from a known position, such as the value of `bm`.

use std::ops::{ControlFlow, Range};

use sashite_syntax::check;
use sashite_syntax::game::{GameOptions, GameView, RuleSet, SmallPositionBuf};
use sashite_syntax::movetext::{Movetext, Played, WordKind, word_kinds};
use sashite_syntax::read;
use sashite_syntax::rules::EngineMove;

use super::mistake::{Mistake, Refusal};
use super::words::words;

/// How the moves of one value relate to each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoveOrder {
    /// Each is played from the position, as those of `bm` are.
    Alternatives,
    /// They are played one after another, as those of `pv` are.
    Sequence,
}

/// A text in which some spans must be moves from `position`.
#[derive(Clone, Copy)]
pub(crate) struct MoveValue<'p, 't> {
    pub(crate) position: GameView<'p>,
    /// Those that the position was read with.
    pub(crate) options: GameOptions,
    pub(crate) text: &'t str,
}

impl<'t> MoveValue<'_, 't> {
    /// Checks the moves in `span`. In chess and shogi, it gives those that start from `position`.
    pub(crate) fn read_span(
        self,
        span: Range<usize>,
        order: MoveOrder,
    ) -> Result<Vec<EngineMove>, Mistake<'t>> {
        self.read_spans(&[span], order)
    }

    /// Like [`read_span`](Self::read_span), for moves that other words stand between.
    pub(super) fn read_spans(
        self,
        spans: &[Range<usize>],
        order: MoveOrder,
    ) -> Result<Vec<EngineMove>, Mistake<'t>> {
        let Some(first) =
            spans.iter().find(|&span| words(self.text, span.clone()).next().is_some())
        else {
            return Ok(Vec::new());
        };
        if !self.position.game.notation.is_built_in() {
            return self.check_declared(spans, order).map(|()| Vec::new());
        }
        self.check_playable(first.clone())?;
        let start = SmallPositionBuf::copy_of(self.position);
        let mut position = start;
        let mut found = Vec::new();
        for span in spans {
            if order == MoveOrder::Sequence {
                let played = self.play(span.clone(), &mut position)?;
                found.extend(played.filter(|_| found.is_empty()));
                continue;
            }
            for word in self.alternatives(span.clone()) {
                let played = self.play(word.clone(), &mut start.clone())?;
                found.push(played.ok_or_else(|| self.no_move(word))?);
            }
        }
        if found.is_empty() { Err(self.no_move(first.clone())) } else { Ok(found) }
    }

    /// The words in `span` but for move numbers and annotations. The lexer stops at a sign such as `,`,
    /// so what is left from there on is one more word, which cannot be played.
    fn alternatives(self, span: Range<usize>) -> Vec<Range<usize>> {
        let text = &self.text[..span.end];
        let mut alternatives = Vec::new();
        for (kind, word) in word_kinds(self.position.game, text, span.start) {
            if !matches!(kind, WordKind::Number | WordKind::Annotation) {
                alternatives.push(word);
            }
        }
        let after_words = alternatives.last().map_or(span.start, |word| word.end);
        if let Some(offset) = text[after_words..].find([',', '|', '[', ';']) {
            alternatives.push(after_words + offset..span.end);
        }
        alternatives
    }

    fn no_move(self, span: Range<usize>) -> Mistake<'t> {
        Mistake::of_refusal(Refusal::new(span, "found no move, expected one"), self.text)
    }

    /// Under `legal = false`, nothing has yet asked whether moves can be played from the position.
    fn check_playable(self, span: Range<usize>) -> Result<(), Mistake<'t>> {
        if self.options.rules > RuleSet::Form {
            return Ok(());
        }
        check::legal(self.position, self.options.for_moves()).map_err(|error| {
            let help = "these moves need a position with at most one king a side, and with the waiting side not in check";
            Mistake::of_refusal(Refusal::new(span, error).help(help), self.text)
        })
    }

    /// Plays the text at `span` on `position`, and gives its first move.
    fn play(
        self,
        span: Range<usize>,
        position: &mut SmallPositionBuf,
    ) -> Result<Option<EngineMove>, Mistake<'t>> {
        let text = &self.text[..span.end];
        let movetext = Movetext { start: span.start, options: self.options, ..Movetext::new(text) };
        let mut first = None;
        let played = read::movetext(movetext, position, &mut |played: Played<'_>| {
            first.get_or_insert(played.text);
            ControlFlow::Continue(())
        });
        played.map(|_| first).map_err(|error| Mistake::of_move(error, self.text, *position))
    }

    /// A declared game's moves cannot be played. So each is checked for its form, and only one that
    /// starts from the position is held to it.
    fn check_declared(self, spans: &[Range<usize>], order: MoveOrder) -> Result<(), Mistake<'t>> {
        let GameView { game, position, .. } = self.position;
        let all_words = spans.iter().flat_map(|span| words(self.text, span.clone()));
        for (index, span) in all_words.enumerate() {
            let word = &self.text[span.clone()];
            let read = if index == 0 || order == MoveOrder::Alternatives {
                read::declared_move_from(game, word, position)
            } else {
                read::declared_move(game, word)
            };
            read.map_err(|error| Mistake::of_error(error, word).after(span.start))?;
        }
        Ok(())
    }
}

/// The runs of moves in a `value` of `line`. Commas may part them, and so may scores, as in
/// `Ra8, Rb8 #9`.
pub(super) fn between_scores(line: &str, value: Range<usize>) -> Vec<Range<usize>> {
    let is_score = |word: &str| {
        word.strip_prefix(['#', '+', '-', 'M']).is_some_and(|number| number.parse::<f64>().is_ok())
    };
    let mut runs = Vec::new();
    let mut run_start = value.start;
    for word in words(line, value.clone()) {
        if is_score(line[word.clone()].trim_end_matches(',')) {
            runs.push(run_start..word.start);
            run_start = word.end;
            continue;
        }
        for (comma, _) in line[word.clone()].match_indices(',') {
            runs.push(run_start..word.start + comma);
            run_start = word.start + comma + 1;
        }
    }
    runs.push(run_start..value.end);
    runs
}
