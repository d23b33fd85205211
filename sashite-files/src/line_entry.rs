//! Reads one position, any moves after it, and the rest of its line.

use std::ops::Range;

use sashite_syntax::notation::Parsed;
use sashite_syntax::value::Source;

use crate::collector::{Collector, Reported};
use crate::game_log::{GameLog, GameRecord};
use crate::heap::Heap;
use crate::notes::Notes;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::rest::{self, Parts};
use crate::text::Line;
use crate::{counters, foreign_line, move_values, second_position, slips};

/// A position, and what its line says about it.
pub(crate) struct LineEntry<'t> {
    pub(crate) parsed: Parsed<Heap>,
    pub(crate) notes: Notes<'t>,
    /// The text that the position was read from: the line, or its part inside quotes.
    pub(crate) position: Line<'t>,
    /// The moves that led to the position.
    game: GameRecord,
}

impl<'t> LineEntry<'t> {
    /// Reads a line or a table's cell.
    pub(crate) fn read(line: Line<'t>, collector: &mut Collector<'_>) -> Result<Self, Reported> {
        let Unquoted { position, after_quotes } = unquote(line);
        let mut entry = Self::read_position(position, collector)?;
        if entry.parsed.end < position.text.len() || after_quotes.is_some() {
            entry.read_rest(line, after_quotes, collector)?;
        }
        if entry.game.has_moves
            && collector.request.plies.is_none()
            && let Some(usual_start) = &collector.start
        {
            entry.game.main_line.describe(usual_start, &mut entry.notes);
        }
        Ok(entry)
    }

    /// Adds the entry to the book. With `plies`, its moves were added while they were read, so all
    /// that is left is to count their result, and to refuse a line that had none.
    pub(crate) fn add(&self, line: Line<'_>, collector: &mut Collector<'_>) {
        let Parsed { position, extras, fields, .. } = &self.parsed;
        if collector.request.plies.is_none() {
            collector.size.forecast(line.start);
            collector.add(line.number, position.view(), *extras, *fields, &self.notes);
        } else if self.game.has_moves {
            collector.plies.add_result(&self.game.plies, self.game.ending.outcome);
        } else {
            let message = "this position has no moves, and a book of `plies` holds only moves";
            collector.refuse_in(line, &Refusal::of_line(line, message));
        }
    }

    /// Checks that each of the `spans` in `moves_line` can be played from the position.
    pub(crate) fn check_moves(
        &self,
        moves_line: Line<'_>,
        spans: &[Range<usize>],
        collector: &mut Collector<'_>,
    ) -> Result<(), Reported> {
        // The last position of a line that was cut is not known.
        if spans.is_empty() || self.game.ending.is_cut {
            return Ok(());
        }
        move_values::check(self.position, &self.parsed, moves_line, spans, collector)
    }

    /// Reads the position at the start of `position`, and plays any moves.
    fn read_position(position: Line<'t>, collector: &mut Collector<'_>) -> Result<Self, Reported> {
        let request = collector.request;
        let mut log = GameLog::new(collector, position);
        let result = request.grammar.from(Source::Line).read_observed(position.text, &mut log);
        let game = log.record;
        let parsed: Parsed<Heap> = match result {
            Ok(parsed) => parsed,
            Err(error) => {
                match foreign_line::explain(request, position.text, &error) {
                    Some(refusal) => collector.refuse_in(position, &refusal),
                    None => {
                        let offset = position.start + error.span().start;
                        let report = error.report(position.text);
                        let note = game.gap.under(&error);
                        collector.refuse(offset, &format_args!("{report}{note}"));
                    }
                }
                return Err(Reported);
            }
        };
        if let Some(warning) = parsed.warning() {
            collector.warn(position.start + warning.span().start, &warning.report(position.text));
        }
        Ok(Self { parsed, notes: Notes::default(), position, game })
    }

    /// Reads what follows the position, which may stand inside its quotes or after them.
    fn read_rest(
        &mut self,
        line: Line<'t>,
        after_quotes: Option<usize>,
        collector: &mut Collector<'_>,
    ) -> Result<(), Reported> {
        let request = collector.request;
        let mut rest_line = self.position;
        let mut rest_start = self.parsed.end;
        if let Some(after_quotes) = after_quotes {
            if !rest_line.text[rest_start..].trim_ascii().is_empty() {
                let message = "found more than the position both inside the quotes and after them";
                collector.refuse_in(line, &Refusal::new(after_quotes..line.text.len(), message));
                return Err(Reported);
            }
            rest_line = line;
            rest_start = after_quotes;
        }

        let text = rest_line.text;
        let parts = self.read_parts(request, text, rest_start).map_err(|refusal| {
            collector.refuse_in(rest_line, &refusal);
            Reported
        })?;
        if let Some(doubt) = second_position::doubt(request, text, &parts, after_quotes.is_some()) {
            collector.doubt(rest_line.start + doubt.span.start, &doubt.report(text));
        }
        if request.checks_moves() {
            let moves: Vec<_> = parts
                .operations()
                .flat_map(|(name, value)| move_values::spans_to_check(request, name, text, value))
                .collect();
            self.check_moves(rest_line, &moves, collector)?;
        }
        self.notes = parts.notes();
        Ok(())
    }

    /// Splits `line` from `start` on, checks the parts, and applies their counters.
    fn read_parts(
        &mut self,
        request: &Request<'_>,
        line: &'t str,
        start: usize,
    ) -> Result<Parts<'t>, Refusal> {
        let parts = rest::split(line, start)?;
        if self.game.has_moves {
            slips::check_no_more_moves(request, line, parts.rest.start)?;
        }
        slips::check(request, line, &parts, self.parsed.counter_may_follow)?;
        second_position::check_not_joined(request, line, &parts)?;
        counters::apply(request, line, &parts, &mut self.parsed.extras)?;
        Ok(parts)
    }
}

/// A line whose position may stand in double quotes, as in a list copied from source code.
struct Unquoted<'t> {
    /// The text inside the quotes, or the whole line if it has none.
    position: Line<'t>,
    /// The offset in the line after the closing quote, if more than a comma follows it.
    after_quotes: Option<usize>,
}

fn unquote(line: Line<'_>) -> Unquoted<'_> {
    if let Some(after_opening) = line.text.trim_ascii_start().strip_prefix('"')
        && let Some((inside, after_closing)) = after_opening.split_once('"')
    {
        let start = line.start + line.text.len() - after_opening.len();
        let has_more = !matches!(after_closing.trim_ascii(), "" | ",");
        return Unquoted {
            position: Line { start, text: inside, ..line },
            after_quotes: has_more.then_some(line.text.len() - after_closing.len()),
        };
    }
    Unquoted { position: line, after_quotes: None }
}
