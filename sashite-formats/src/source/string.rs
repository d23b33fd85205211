//! Checks every position in one string.

use std::ops::Range;

use sashite_syntax::grammar::Grammar;
use sashite_syntax::movetext::ignore;
use sashite_syntax::text::TextKind;

use super::fixture::{Fixture, Sound, without_last_word};
use super::placeholder::{StringUse, placeholders};
use super::wrapped::wrapped_len;
use crate::line::{
    Finder, FoundPosition, KnownOperations, Lead, LineOptions, Mistake, Reached, Rest, Split,
    check_hides_nothing, is_comment, line_end, may_hold_position,
};

/// A gap is seldom longer, even with a name and a format in it.
const LONGEST_GAP: usize = 32;

/// What a string turned out to hold.
#[derive(Default)]
pub struct CheckedString<'s> {
    /// The number of positions, sound or not.
    pub position_count: usize,
    /// At most one for each line.
    pub mistakes: Vec<Mistake<'s>>,
    /// The last position, if moves beside the string would start from it.
    pub(super) last: Option<Sound<'s>>,
}

/// Checks each position in `string`.
pub fn check_string(grammar: Grammar, string: &str, string_use: StringUse) -> CheckedString<'_> {
    let mut checked = CheckedString::default();
    if !may_hold_position(string) {
        return checked;
    }
    let lines = Lines::of(grammar, string, string_use);
    let mut at = 0;
    while at < string.len() {
        let line = lines.check(grammar, at);
        checked.position_count += line.position_count;
        if line.position_count > 0 {
            checked.last = line.last;
            checked.mistakes.extend(line.mistake);
        }
        at = line.span.end + 1;
    }
    checked
}

/// What one line of a string holds.
pub(super) struct CheckedLine<'s> {
    /// Where it is in the string, with any lines that it wraps onto.
    pub(super) span: Range<usize>,
    /// The number of positions, up to the first that is refused.
    pub(super) position_count: usize,
    /// Where the board of the last of those starts.
    pub(super) last_board: usize,
    pub(super) mistake: Option<Mistake<'s>>,
    last: Option<Sound<'s>>,
}

/// A string whose lines can be checked one at a time.
pub(super) struct Lines<'s> {
    string: &'s str,
    /// The offset of each gap, in order.
    gaps: Vec<usize>,
    has_several: bool,
    /// Whether a board alone is refused.
    pub(super) needs_fields: bool,
}

impl<'s> Lines<'s> {
    pub(super) fn of(grammar: Grammar, string: &'s str, string_use: StringUse) -> Self {
        let gaps = placeholders(grammar, string, string_use);
        let has_several = line_end(string.trim_ascii(), 0) < string.trim_ascii().len();
        Self { string, gaps, has_several, needs_fields: false }
    }

    /// Checks the line at `start`. The options of `grammar` may differ from line to line.
    pub(super) fn check(&self, grammar: Grammar, start: usize) -> CheckedLine<'s> {
        let span = start..line_end(self.string, start);
        // A comment may hold a position that was taken out.
        let is_comment = self.has_several && is_comment(grammar, &self.string[span.clone()]);
        let mut line =
            CheckedLine { span, position_count: 0, last_board: start, mistake: None, last: None };
        if !is_comment {
            line.mistake = self.check_positions(grammar, &mut line).err();
        }
        line
    }

    /// Checks each position of `line`, and its rest. Offsets count from the start of the line.
    fn check_positions(
        &self,
        grammar: Grammar,
        line: &mut CheckedLine<'s>,
    ) -> Result<(), Mistake<'s>> {
        let origin = line.span.start;
        let finder = |end| Finder {
            grammar,
            line: &self.string[origin..end],
            has_other_lines: self.has_several,
        };
        let mut from = 0;
        let mut rest_end = 0;
        while let Some(found) = finder(line.span.end).next(from) {
            from = found.board.end;
            if self.follows_gap(origin + found.board.start) {
                continue;
            }
            line.position_count += 1;
            line.last_board = origin + found.board.start;
            line.last = None;
            let start = found.span.start;
            let in_string = |mistake: Mistake<'s>| mistake.after(origin + start);
            let sound = self.read(grammar, &found, line).map_err(in_string)?;
            from = from.max(start + sound.len());

            // Any words may follow a position in a sentence, and one in a value has no rest of its own.
            let has_rest =
                (found.lead != Lead::Sentence || found.closer.is_some()) && start >= rest_end;
            if has_rest && let Sound::Position(split) = &sound {
                let finder = finder(line.span.end);
                let rest = rest_of(&found, from, finder);
                rest_end = rest.end;
                let text = &finder.line[start..rest.end];
                let checked = self.check_rest(split, text, rest.start - start, origin + start);
                checked.map_err(in_string)?;
            }
            line.last = (has_rest && found.closer.is_none()).then_some(sound);
        }
        Ok(())
    }

    /// Reads the position that was `found` in `line`, and adds to `line` any that it wraps onto.
    fn read(
        &self,
        grammar: Grammar,
        found: &FoundPosition,
        line: &mut CheckedLine<'s>,
    ) -> Result<Sound<'s>, Mistake<'s>> {
        let fixture = Fixture::new(grammar, found, self.needs_fields);
        let start = line.span.start + found.span.start;
        let read = |end: usize| {
            let Some(gap) = self.first_gap_in(start..end) else {
                return fixture.read(self.string[start..end].trim_ascii_end());
            };
            let before_gap = &self.string[start..gap];
            match fixture.read(before_gap) {
                Ok(sound) if sound.len() < without_last_word(before_gap).trim_ascii_end().len() => {
                    Ok(sound)
                }
                _ => fixture.read_before_gap(before_gap),
            }
        };
        let end = line.span.start + found.span.end;
        let on_one_line = read(end);
        if !self.has_several || found.lead != Lead::Line || found.closer.is_some() {
            return on_one_line;
        }
        // Among moves, a `;` starts a comment as it does in a macro, and they may go on below it.
        let may_wrap = |sound: &Sound<'_>| {
            let rest = self.string[start + sound.len()..end].trim_ascii_start();
            let has_moves = matches!(sound, Sound::Position(split) if split.parsed.moves_follow);
            rest.is_empty() || (has_moves && rest.starts_with(';'))
        };
        if on_one_line.as_ref().is_ok_and(|sound| !may_wrap(sound)) {
            return on_one_line;
        }
        line.span.end = start + wrapped_len(grammar, &self.string[start..], end - start);
        if line.span.end == end {
            return on_one_line;
        }
        let wrapped = read(line.span.end)?;
        let ends_above = line_end(self.string, start + wrapped.len()) < line.span.end;
        if ends_above && let Sound::Position(_) = wrapped {
            let text = &self.string[start..line.span.end];
            let split = Split::read(grammar.reader(TextKind::Literal), text, &mut ignore)?;
            return Ok(Sound::Position(Box::new(split)));
        }
        Ok(wrapped)
    }

    /// Checks the rest that starts at `rest_start` of `line`, which is at `origin` of the string.
    fn check_rest(
        &self,
        split: &Split<'_>,
        line: &'s str,
        rest_start: usize,
        origin: usize,
    ) -> Result<(), Mistake<'s>> {
        if rest_start == line.len() {
            return Ok(());
        }
        let first_gap =
            |span: Range<usize>| self.first_gap_in(origin + span.start..origin + span.end);
        let rest = match Rest::split(line, rest_start) {
            Ok(rest) => rest,
            // A gap may stand for a quote.
            Err(_) if first_gap(rest_start..line.len()).is_some() => return Ok(()),
            Err(refusal) => return Err(Mistake::of_refusal(refusal, line)),
        };
        let options = LineOptions::of(split.grammar);
        check_hides_nothing(split, &rest, &options)
            .map_err(|refusal| Mistake::of_refusal(refusal, line))?;

        let reached = Reached::with_no_result(split.view());
        let mut known = KnownOperations::default();
        for mut operation in rest.operations() {
            if let Some(gap) = first_gap(operation.value.clone()) {
                let whole_words = without_last_word(&line[operation.value.start..gap - origin]);
                if whole_words.is_empty() {
                    continue;
                }
                operation.value.end = operation.value.start + whole_words.len();
            }
            known.read(&operation, reached, &options)?;
        }
        Ok(())
    }

    fn first_gap_in(&self, span: Range<usize>) -> Option<usize> {
        let index = self.gaps.partition_point(|&gap| gap < span.start);
        self.gaps.get(index).copied().filter(|&gap| gap < span.end)
    }

    /// Whether the start of the board at `at` is left to a gap, as in `{}k3/8/8` and `<rank>/8/8`.
    fn follows_gap(&self, at: usize) -> bool {
        let (before, board) = self.string.split_at(at);
        let touches_end =
            before.ends_with('}') || (before.ends_with(['>', '.']) && board.starts_with('/'));
        touches_end && self.first_gap_in(at.saturating_sub(LONGEST_GAP)..at).is_some()
    }
}

/// The span of the rest of the position that was `found`, and that ends at `end`. A second position ends
/// it, and so does the quote that closes the first, unless the line starts with that position in quotes.
fn rest_of(found: &FoundPosition, end: usize, finder: Finder<'_>) -> Range<usize> {
    let line = finder.line;
    let is_quoted_line = found.lead == Lead::Line && found.closer == Some('"');
    let after_quotes = line[end..].trim_ascii_start().strip_prefix('"').filter(|_| is_quoted_line);
    let start = after_quotes.map_or(end, |after| line.len() - after.len());
    let second = finder.second(start);
    let limit = second.map_or(line.len(), |second| second.span.start.max(start));
    let closer = found.closer.filter(|_| after_quotes.is_none());
    let len = closer.and_then(|closer| line[start..limit].find(closer));
    start..len.map_or(limit, |len| start + len)
}
