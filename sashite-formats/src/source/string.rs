//! Checks every position in one string.

use std::ops::Range;

use sashite_syntax::movetext::is_tag;

use super::cells::{Context, has_cells_before_board, inner_positions, leading_quoted};
use super::fixture::{Fixture, Mistake, SoundFixture, Tail};
use super::lines::{is_comment_line, line_end, wrapped_end};
use super::notation::FixtureNotation;
use super::placeholder::{StringUse, placeholders};
use super::recognise::{is_position, is_setting, may_hold_position};

/// What a string turned out to hold.
#[derive(Default)]
pub struct CheckedString<'s> {
    /// The number of positions, sound or not.
    pub position_count: usize,
    /// At most one for each line.
    pub mistakes: Vec<Mistake>,
    /// The last position, if it is sound.
    last: Option<SoundFixture<'s>>,
}

/// Checks each position in `string`. One may start each line, or a later cell of a line.
pub fn check_string(
    notation: FixtureNotation,
    string: &str,
    string_use: StringUse,
) -> CheckedString<'_> {
    let mut checked = CheckedString::default();
    if !may_hold_position(string) {
        return checked;
    }
    let lines = Lines::of(notation, string, string_use);
    let mut at = 0;
    while at < string.len() {
        let line = lines.check(notation, at);
        checked.position_count += line.position_count;
        if line.position_count > 0 {
            checked.last = line.last;
            checked.mistakes.extend(line.mistake);
        }
        at = line.end + 1;
    }
    checked
}

impl CheckedString<'_> {
    /// Checks `texts`, which stand beside this string in a table, as moves from its last position.
    /// They may be alternatives, as `["e4", "d4"]` are, or follow one another, as `["e4", "e5"]`
    /// do. An error comes with the index of its text.
    pub(super) fn check_moves(&self, texts: &[&str]) -> Result<(), (usize, Mistake)> {
        let Some(last) = &self.last else { return Ok(()) };
        let mut each_alone = texts.iter().map(|text| last.check_moves(text)).enumerate();
        let Some((refused, Err(as_alternative))) = each_alone.find(|(_, played)| played.is_err())
        else {
            return Ok(());
        };
        let Err(in_sequence) = last.check_moves(&texts.join("\n")) else { return Ok(()) };

        // Find the text that holds this offset of the joined ones.
        let mut index = 0;
        let mut offset = in_sequence.offset;
        while offset > texts[index].len() {
            offset -= texts[index].len() + 1;
            index += 1;
        }
        // The reading that gets further is the one that was meant.
        if index > refused {
            Err((index, Mistake { offset, ..in_sequence }))
        } else {
            Err((refused, as_alternative))
        }
    }
}

/// What one line of a string holds, with any lines that it wraps onto.
pub(super) struct CheckedLine<'s> {
    /// Where those lines end in the string.
    pub(super) end: usize,
    /// The number of positions, up to the first that is refused.
    pub(super) position_count: usize,
    /// Where the last of those starts.
    pub(super) last_start: usize,
    pub(super) mistake: Option<Mistake>,
    /// The last position, if there is no mistake.
    last: Option<SoundFixture<'s>>,
}

impl<'s> CheckedLine<'s> {
    fn check_position(&mut self, fixture: &Fixture<'s, '_>) -> Result<SoundFixture<'s>, Mistake> {
        self.position_count += 1;
        self.last_start = fixture.span.start;
        fixture.check_position()
    }
}

/// A string whose lines can be checked one at a time.
pub(super) struct Lines<'s> {
    string: &'s str,
    /// The offset of each placeholder, in order.
    gaps: Vec<usize>,
    has_lines: bool,
}

impl<'s> Lines<'s> {
    pub(super) fn of(notation: FixtureNotation, string: &'s str, string_use: StringUse) -> Self {
        let gaps = placeholders(notation, string, string_use);
        let has_lines = line_end(string.trim_ascii(), 0) < string.trim_ascii().len();
        Self { string, gaps, has_lines }
    }

    /// Checks the line at `start`. The options of `notation` may differ from line to line.
    pub(super) fn check(&self, notation: FixtureNotation, start: usize) -> CheckedLine<'s> {
        let end = line_end(self.string, start);
        let mut line =
            CheckedLine { end, position_count: 0, last_start: start, mistake: None, last: None };
        if !self.has_lines || !is_comment_line(notation, &self.string[start..end]) {
            line.mistake = self.check_positions(notation, start, &mut line).err();
        }
        line
    }

    /// Checks each position of the `line` at `start`, and the text after it.
    fn check_positions(
        &self,
        notation: FixtureNotation,
        start: usize,
        line: &mut CheckedLine<'s>,
    ) -> Result<(), Mistake> {
        let mut previous = None;
        let mut starts_game = false;
        let mut rest_start = start;
        if self.starts_with_position(notation, &self.string[start..line.end]) {
            line.end = wrapped_end(notation, self.string, start);
            let span = self.without_margins(start..line.end);
            let first = line.check_position(&self.fixture(notation, span, Tail::Data))?;
            rest_start = first.end();
            line.end = line_end(self.string, rest_start);
            previous = Some(first);
        }
        for inner in inner_positions(notation, self.string, rest_start..line.end) {
            match &previous {
                // A sentence may speak of a bad position.
                None if inner.context == Context::Sentence => continue,
                None => {}
                // These are later words of the position that has just been checked.
                Some(position) if inner.span.start < position.end() => continue,
                Some(position) => position.check_rest(inner.span.start, &self.gaps)?,
            }
            let tail = match inner.context {
                Context::Cell => Tail::Words,
                Context::Sentence => Tail::Any,
                Context::FenTag => Tail::Data,
            };
            starts_game = inner.context == Context::FenTag;
            previous = Some(line.check_position(&self.fixture(notation, inner.span, tail))?);
        }
        if let Some(position) = &previous {
            position.check_rest(line.end, &self.gaps)?;
        }
        // The moves of a game are not played, so its start is not where any later moves begin.
        line.last = previous.filter(|_| !starts_game);
        Ok(())
    }

    fn starts_with_position(&self, notation: FixtureNotation, line: &str) -> bool {
        let is_quoted = leading_quoted(line.trim_ascii_start()).is_some();
        let is_setting = self.has_lines && is_setting(line);
        !is_quoted
            && !is_setting
            && !is_tag(line.trim_ascii_start().as_bytes())
            && is_position(notation, line)
            && !has_cells_before_board(notation, line, self.has_lines)
    }

    /// FEEN allows no blank around it, but the lines of a long string are indented.
    fn without_margins(&self, span: Range<usize>) -> Range<usize> {
        let text = &self.string[span.clone()];
        if text.len() == self.string.len() {
            return span;
        }
        let start = span.end - text.trim_ascii_start().len();
        start..start + text.trim_ascii().len()
    }

    fn fixture(
        &self,
        notation: FixtureNotation,
        span: Range<usize>,
        tail: Tail,
    ) -> Fixture<'s, '_> {
        let Self { string, has_lines, .. } = *self;
        Fixture { notation, string, has_lines, span, gaps: &self.gaps, tail }
    }
}
