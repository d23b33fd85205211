//! Checks every position in one string.

use std::ops::Range;

use super::board_like::FixtureNotation;
use super::cells::{has_cells_before_board, inner_positions, leading_quoted};
use super::fixture::{Fixture, Mistake, SoundFixture, Tail};
use super::lines::{is_comment_line, line_end, wrapped_end};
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
    if !may_hold_position(string) {
        return CheckedString::default();
    }
    let is_chess = matches!(notation, FixtureNotation::Game(game, _) if game.notation.is_chess());
    let may_have_comments = is_chess && string_use == StringUse::Other;
    let gaps = placeholders(string, may_have_comments);
    let has_lines = line_end(string.trim_ascii(), 0) < string.trim_ascii().len();
    let checked = CheckedString::default();
    let mut walk = Walk { notation, string, gaps: &gaps, has_lines, checked };
    let mut at = 0;
    while at < string.len() {
        at = walk.check_line(at) + 1;
    }
    walk.checked
}

impl CheckedString<'_> {
    /// Checks `texts`, which stand beside this string in a table, as moves from its last position.
    /// They may be alternatives, or follow one another. An error comes with the index of its text.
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

/// The walk through the lines of one string.
struct Walk<'s, 'g> {
    notation: FixtureNotation,
    string: &'s str,
    /// The offset of each placeholder, in order.
    gaps: &'g [usize],
    has_lines: bool,
    checked: CheckedString<'s>,
}

impl<'s, 'g> Walk<'s, 'g> {
    /// Checks the line at `start`, with any lines that it wraps onto, and returns where they end.
    fn check_line(&mut self, start: usize) -> usize {
        let mut end = line_end(self.string, start);
        let line = &self.string[start..end];
        if self.has_lines && is_comment_line(line) {
            return end;
        }
        let outcome = if self.starts_with_position(line) {
            end = wrapped_end(self.notation, self.string, start);
            let fixture = self.fixture(self.without_margins(start..end), Tail::Data);
            self.check_position(&fixture).and_then(|first| {
                end = line_end(self.string, first.end());
                self.check_inner_positions(first.end()..end, Some(first))
            })
        } else {
            self.check_inner_positions(start..end, None)
        };
        if let Err(mistake) = outcome {
            self.checked.last = None;
            self.checked.mistakes.push(mistake);
        }
        end
    }

    fn starts_with_position(&self, line: &str) -> bool {
        let is_quoted = leading_quoted(line.trim_ascii_start()).is_some();
        let is_setting = self.has_lines && is_setting(line);
        !is_quoted
            && !is_setting
            && is_position(self.notation, line)
            && !has_cells_before_board(self.notation, line, self.has_lines)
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

    /// Checks the positions in `span`, which ends a line, and the text after each. `previous` is
    /// the position that started the line, if one did.
    fn check_inner_positions(
        &mut self,
        span: Range<usize>,
        mut previous: Option<SoundFixture<'s>>,
    ) -> Result<(), Mistake> {
        for inner in inner_positions(self.notation, self.string, span.clone()) {
            match &previous {
                // A sentence may speak of a bad position.
                None if !inner.starts_cell => continue,
                None => {}
                // These are later words of the position that has just been checked.
                Some(position) if inner.span.start < position.end() => continue,
                Some(position) => position.check_rest(inner.span.start, self.gaps)?,
            }
            let tail = if inner.starts_cell { Tail::Words } else { Tail::Any };
            let fixture = self.fixture(inner.span, tail);
            previous = Some(self.check_position(&fixture)?);
        }
        if let Some(position) = previous {
            position.check_rest(span.end, self.gaps)?;
            self.checked.last = Some(position);
        }
        Ok(())
    }

    fn fixture(&self, span: Range<usize>, tail: Tail) -> Fixture<'s, 'g> {
        let Self { notation, string, gaps, has_lines, .. } = *self;
        Fixture { notation, string, has_lines, span, gaps, tail }
    }

    fn check_position(&mut self, fixture: &Fixture<'s, 'g>) -> Result<SoundFixture<'s>, Mistake> {
        self.checked.position_count += 1;
        fixture.check_position()
    }
}
