//! Checks one position in a string, and what follows it on its line.

use std::fmt::Display;
use std::ops::Range;

use sashite_syntax::error::ParseError;
use sashite_syntax::feen::Warning;
use sashite_syntax::game::{GameOptions, RuleSet};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::read::{self, Parsed};
use sashite_syntax::rules::is_move;
use sashite_syntax::text::{ErrorKind, Source};

use super::board_like::first_word;
use super::declared;
use super::lines::line_end;
use super::notation::FixtureNotation;
use super::recognise::starts_with_move;
use crate::heap::Heap;
use crate::operations::{self, LineStart, MoveOrder, MoveValue, MovesBefore, words};

/// The operations of EPD whose values are moves: best, to avoid, supplied, predicted, and a line.
const MOVE_OPERATIONS: [&str; 5] = ["bm", "am", "sm", "pm", "pv"];

/// What is wrong at one place of a string.
pub struct Mistake {
    /// Where it is in the string.
    pub offset: usize,
    /// The whole report, with its carets.
    pub message: String,
}

impl Mistake {
    pub(super) fn new(offset: usize, report: impl Display) -> Self {
        Self { offset, message: report.to_string() }
    }

    /// The `error` of a `text` that is at `start` of the string.
    fn of_error(start: usize, error: &ParseError, text: &str) -> Self {
        Self::new(start + error.span().start, error.report(text))
    }
}

/// What may follow a position, with no `;` between.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tail {
    /// Only data such as `[0.5]`, since any other word is more likely a mistyped field.
    Data,
    /// Words too, as in `rook,4k3/... w - - draw`, since the position stands in a later cell. One
    /// letter is still a mistyped field.
    Words,
    /// Anything, since the position stands in the middle of other text.
    Any,
}

/// The part of a string that starts with what was meant as a position.
pub(super) struct Fixture<'s, 'g> {
    pub(super) notation: FixtureNotation,
    pub(super) string: &'s str,
    /// Whether the string has several lines, as a table has.
    pub(super) has_lines: bool,
    pub(super) span: Range<usize>,
    /// The offset of each placeholder in the string, in order.
    pub(super) gaps: &'g [usize],
    pub(super) tail: Tail,
}

/// A position that has passed its checks.
pub(super) struct SoundFixture<'s> {
    notation: FixtureNotation,
    /// Where `text` starts in the string.
    start: usize,
    /// The position and its moves, or all of them that comes before a placeholder.
    text: &'s str,
    /// `text` and all that may belong to it.
    room: &'s str,
    has_gap: bool,
}

impl<'s> Fixture<'s, '_> {
    /// Checks the position and its moves.
    pub(super) fn check_position(&self) -> Result<SoundFixture<'s>, Mistake> {
        let start = self.span.start;
        let whole = &self.string[self.span.clone()];
        let sound = |text, has_gap| SoundFixture {
            notation: self.notation,
            start,
            text,
            room: whole,
            has_gap,
        };
        // A fast path: nearly every string is a position and nothing else, and is then read only once.
        let may_be_alone = self.tail == Tail::Data && self.gaps.is_empty() && !whole.contains(';');
        if may_be_alone && self.check_literal(whole).is_ok() {
            return Ok(sound(whole, false));
        }
        let first_gap = first_gap_in(self.gaps, self.span.clone());
        // A line may have many cells with a gap each, and none must be read on to the line's end.
        let measured = match first_gap {
            Some(gap) if self.tail != Tail::Data => &whole[..=gap - start],
            _ => whole,
        };
        let text = &whole[..self.position_len(measured)?];
        if let Some(gap) = first_gap.filter(|&gap| gap < start + text.len()) {
            let before_gap = &whole[..gap - start];
            return self.check_before_gap(before_gap).map(|()| sound(before_gap, true));
        }
        self.check_literal(text).map(|()| sound(text, false))
    }

    /// How much of `text` is the position and its moves.
    ///
    /// That is not always all before the first `;`. EPD's first operation comes earlier, as in
    /// `w - - bm Ra8;`, and a comment among moves may hold a `;`. The reader of a file's lines knows
    /// both cases.
    fn position_len(&self, text: &str) -> Result<usize, Mistake> {
        let up_to_semicolon = |from: usize| match text[from..].find(';') {
            Some(len) => text[..from + len].trim_ascii_end().len(),
            None => text.len(),
        };
        let grammar = match self.notation {
            FixtureNotation::Game(game, options) => {
                Grammar::Game(game, GameOptions { rules: RuleSet::Form, ..options })
            }
            FixtureNotation::Feen(options) => Grammar::Feen(options),
        };
        let parsed = match grammar.reader(Source::Line).read::<()>(text) {
            Ok(parsed) => parsed,
            Err(error) if text[..error.span().start].contains("moves") => {
                return Ok(up_to_semicolon(error.span().start));
            }
            // No option turns a declared game's limits off, so its end cannot be found without them.
            Err(error)
                if error.kind() == ErrorKind::BrokenRule && self.notation.declared().is_some() =>
            {
                return Err(Mistake::of_error(self.span.start, &error, text));
            }
            Err(_) => return Ok(up_to_semicolon(0)),
        };
        let (position, rest) = text.split_at(parsed.end);
        // A tab ends a cell, unless tabs stand between the position's own fields.
        let ends_cell = || {
            let fields = position.trim_ascii_end();
            text[fields.len()..].starts_with('\t')
                && !fields.contains('\t')
                && !fields.contains("moves")
        };
        // In `moves e2e4 ; a note`, with `e7e5` on the next line, the moves go on after the `;`.
        // The text has such a line only if `wrapped_end` took it for more of the position.
        let has_later_moves = || {
            let comment = rest.trim_ascii_start();
            let may_wrap = self.tail == Tail::Data && position.contains("moves");
            may_wrap && line_end(comment, 0) < comment.len()
        };
        Ok(match rest.trim_ascii_start().as_bytes() {
            [] => text.len(),
            _ if ends_cell() => position.trim_ascii_end().len(),
            // This `;` starts a comment, as it does in a macro.
            [b';', ..] if has_later_moves() => text.len(),
            [b',' | b'|' | b'[', ..] if self.is_stray_sign(text, &parsed) => {
                up_to_semicolon(parsed.end)
            }
            [b';' | b',' | b'|' | b'[', ..] => position.trim_ascii_end().len(),
            _ if self.tail == Tail::Any || self.starts_with_operation(rest) => {
                position.trim_ascii_end().len()
            }
            _ => up_to_semicolon(parsed.end),
        })
    }

    /// Whether the `,`, `|` or `[` after the position that was `parsed` from `text` is a wrong key,
    /// and not the start of data.
    fn is_stray_sign(&self, text: &str, parsed: &Parsed<()>) -> bool {
        if self.tail != Tail::Data {
            return false;
        }
        let from_sign = text[parsed.end..].trim_ascii_start();
        let before_sign = &text[..text.len() - from_sign.len()];
        let (sign, data) = from_sign[..line_end(from_sign, 0)].split_at(1);
        if sign == "[" {
            return !data.contains(']');
        }
        // The blank is on the wrong side in `e2e4 ,7e5`.
        if before_sign.ends_with(' ') && data.starts_with(|first| first != ' ') {
            return true;
        }
        let data = data.trim_ascii();
        if data.contains([',', '|', ';']) {
            return false;
        }
        // The position goes on in `w - -,0 1`, in `b R,S 84` and in `0 1,moves e2e4`.
        let last_word = data.rsplit(' ').next().unwrap_or(data);
        let ends_in_counter = parsed.counter_may_follow && last_word.parse::<u32>().is_ok();
        let has_moves = data.split_once("moves ").is_some_and(|(_, moves)| starts_with_move(moves));
        // In a table, a line often ends with a comma, or with one number.
        let may_be_cell = self.has_lines && last_word == data;
        has_moves || (!may_be_cell && (data.is_empty() || ends_in_counter))
    }

    /// Whether `text` starts with a name such as `bm` or `D1`. One letter is more likely a mistyped
    /// counter, and a move lacks the word `moves`.
    fn starts_with_operation(&self, text: &str) -> bool {
        let (word, _) = first_word(text.trim_ascii_start());
        let name = word.split_once(';').map_or(word, |(name, _)| name);
        let is_name = matches!(name.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', _, ..]);
        // EPD's comments `c1` to `c8` are spelt like a pawn's move.
        let is_comment = matches!(name.as_bytes(), [b'c', b'0'..=b'9']);
        let is_a_move = matches!(self.notation, FixtureNotation::Game(game, _) if is_move(game, name.as_bytes()));
        let may_follow =
            self.tail == Tail::Words || MOVE_OPERATIONS.contains(&name) || text.contains(';');
        is_name && may_follow && (is_comment || !is_a_move)
    }

    /// Checks `text`, which a placeholder follows, as far as no filling of that could mend it. So
    /// `4k3/8/{}` passes, and `4k3/7/8/{}` does not.
    fn check_before_gap(&self, text: &str) -> Result<(), Mistake> {
        if !text.contains('/') && !text.contains("startpos") {
            return Ok(());
        }
        let mut whole = without_last_word(text);
        // A variation that is open may be closed after the gap.
        if whole.matches('(').count() > whole.matches(')').count() {
            whole = whole.split('(').next().unwrap_or(whole);
        }
        let has_whole_board = whole.contains('/') || whole.contains("startpos");
        let checked = if has_whole_board { whole.trim_ascii_end() } else { text };
        let is_mendable = |error: &ParseError| {
            let is_missing =
                matches!(error.kind(), ErrorKind::MissingField | ErrorKind::UnexpectedEnd);
            is_missing || (!has_whole_board && error.span().end == checked.len())
        };
        match self.read_literal(checked) {
            Err(error) if is_mendable(&error) => Ok(()),
            // A board that is not whole may yet become regular.
            Ok(_) if !has_whole_board => Ok(()),
            _ => self.check_literal(checked),
        }
    }

    /// Checks `text`, which starts where the fixture does, and words any error.
    fn check_literal(&self, text: &str) -> Result<(), Mistake> {
        let start = self.span.start;
        match self.read_literal(text) {
            Ok(None) => Ok(()),
            Ok(Some(typo)) => Err(Mistake::new(start + typo.span().start, typo.report(text))),
            Err(error) if error.kind() == ErrorKind::MissingField => {
                self.check_board_alone(text, &error)
            }
            Err(error) => Err(Mistake::of_error(start, &error, text)),
        }
    }

    /// Checks `text`, which lacks a field. A declared game's board may stand alone, and then passes
    /// if it does so with any fields.
    fn check_board_alone(&self, text: &str, missing: &ParseError) -> Result<(), Mistake> {
        let mut refusal = Mistake::of_error(self.span.start, missing, text);
        let Some(game) = self.notation.declared() else { return Err(refusal) };
        for position in declared::with_any_fields(game, text) {
            let Err(error) = self.read_literal(&position) else { return Ok(()) };
            let offset = error.span().start.min(text.len());
            refusal = Mistake::new(self.span.start + offset, error.report(&position));
        }
        Err(refusal)
    }

    /// Reads `text` as the notation's macro does, except that a board of chess or shogi may stand
    /// alone. The result is the likely typo of FEEN, if there is one.
    fn read_literal(&self, text: &str) -> Result<Option<Warning>, ParseError> {
        match self.notation {
            FixtureNotation::Game(game, options) if game.notation.is_built_in() => {
                read::literal_or_board(game, options, text).map(|()| None)
            }
            FixtureNotation::Game(game, options) => {
                declared::read_command(game, options, text).map(|()| None)
            }
            FixtureNotation::Feen(options) => {
                Ok(Grammar::of_feen(text, options).bare().read::<()>(text)?.warning())
            }
        }
    }
}

impl SoundFixture<'_> {
    /// Where the position and its moves end in the string.
    pub(super) const fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Checks what follows the position up to `end` of the string: that it hides no field or move,
    /// and that the moves of its operations are legal.
    pub(super) fn check_rest(&self, end: usize, gaps: &[usize]) -> Result<(), Mistake> {
        let FixtureNotation::Game(game, options) = self.notation else { return Ok(()) };
        let Self { start, text, .. } = *self;
        let line = &self.room[..self.room.len().min(end - start)];
        let line = line.trim_ascii_end();
        if line.len() <= text.len() {
            return Ok(());
        }
        let Some(parsed) = self.parsed() else { return Ok(()) };
        // The user's own data need not be sound EPD, so only what comes before a fault is looked at.
        let split = operations::split(line, text.len())
            .or_else(|fault| operations::split(&line[..fault.span.start], text.len()));
        let Ok(parts) = split else { return Ok(()) };
        let line_start = LineStart {
            grammar: self.notation.grammar(),
            lenient: options.lenient,
            text,
            parsed: &parsed,
            moves: if text.contains("moves") { MovesBefore::Played } else { MovesBefore::None },
            holds_moves: &|name| MOVE_OPERATIONS.contains(&name),
        };
        if let Err(refusal) = line_start.check_rest(&parts) {
            return Err(Mistake::new(start + refusal.span.start, refusal.report(line)));
        }

        if !game.notation.is_built_in() && game.moves.is_none() {
            return Ok(());
        }
        let moves = MoveValue { position: parsed.view(game), options, text: line };
        for (name, value) in parts.operations().filter(|(name, _)| MOVE_OPERATIONS.contains(name)) {
            let value = match first_gap_in(gaps, start + value.start..start + value.end) {
                Some(gap) => {
                    let whole_words = without_last_word(&line[value.start..gap - start]);
                    value.start..value.start + whole_words.len()
                }
                None => value,
            };
            for span in without_scores(line, value) {
                let checked = moves.check(span, MoveOrder::of_operation(name));
                checked.map_err(|bad| Mistake::new(start + bad.offset(), bad))?;
            }
        }
        Ok(())
    }

    /// Checks `moves`, which are played one after another from the position.
    pub(super) fn check_moves(&self, moves: &str) -> Result<(), Mistake> {
        let FixtureNotation::Game(game, options) = self.notation else { return Ok(()) };
        if self.has_gap || moves.trim_ascii().is_empty() {
            return Ok(());
        }
        let Some(parsed) = self.parsed() else {
            return Err(Mistake::new(0, "these moves follow a board that has no side to move"));
        };
        let value = MoveValue { position: parsed.view(game), options, text: moves };
        let checked = value.check(0..moves.len(), MoveOrder::Sequence);
        checked.map_err(|bad| Mistake::new(bad.offset(), bad))
    }

    /// The position that the text leads to, unless a part of it is missing.
    fn parsed(&self) -> Option<Parsed<Heap>> {
        let parsed = self.notation.grammar().reader(Source::Literal).read(self.text).ok();
        parsed.filter(|_| !self.has_gap)
    }
}

/// A word that touches a gap is only a part of a field or a move, as the `e2` of `e2{}` is.
fn without_last_word(before_gap: &str) -> &str {
    before_gap.trim_end_matches(|sign: char| !sign.is_ascii_whitespace())
}

fn first_gap_in(gaps: &[usize], span: Range<usize>) -> Option<usize> {
    let index = gaps.partition_point(|&gap| gap < span.start);
    gaps.get(index).copied().filter(|&gap| gap < span.end)
}

/// The runs of moves in a `value` of `line`. Commas may part them, and so may scores, as in
/// `Ra8, Rb8 #9`.
fn without_scores(line: &str, value: Range<usize>) -> Vec<Range<usize>> {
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
