//! Reads one position, any moves after it, and the rest of its line.

use sashite_syntax::notation::Parsed;
use sashite_syntax::value::Source;

use crate::collector::Collector;
use crate::heap::Heap;
use crate::main_line::MainLine;
use crate::notes::Notes;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::rest::{self, Parts};
use crate::text::Line;
use crate::{foreign_line, operations, slips};

/// A position, and what its line says about it.
pub(crate) struct LineEntry<'t> {
    pub(crate) parsed: Parsed<Heap>,
    pub(crate) notes: Notes<'t>,
    /// The text that the position was read from: the line, or its part inside quotes.
    pub(crate) position: Line<'t>,
    has_moves: bool,
}

impl<'t> LineEntry<'t> {
    /// Reads a line or a table's cell. An error goes to `collector`.
    pub(crate) fn read(line: Line<'t>, collector: &mut Collector<'_>) -> Option<Self> {
        let Unquoted { position, after_quotes } = unquote(line);
        let mut main_line = MainLine::default();
        let mut parsed = read_position(position, &mut main_line, collector)?;
        let has_rest = parsed.end < position.text.len() || after_quotes.is_some();
        let mut notes = if has_rest {
            read_rest(line, position, after_quotes, &mut parsed, collector)?
        } else {
            Notes::default()
        };
        let has_moves = !main_line.is_empty();
        if has_moves && let Some(usual_start) = &collector.start {
            main_line.describe(usual_start, &mut notes);
        }
        Some(Self { parsed, notes, position, has_moves })
    }

    /// Adds the entry to the book. With `plies`, its moves were added while they were read, so all
    /// that is left is to refuse a line that had none.
    pub(crate) fn add(&self, line: Line<'_>, collector: &mut Collector<'_>) {
        let Parsed { position, extras, fields, .. } = &self.parsed;
        if !collector.request.plies {
            collector.forecast_size(line.start);
            collector.add(line.number, position.view(), *extras, *fields, &self.notes);
        } else if !self.has_moves {
            let message = "this position has no moves, and a book of `plies` holds only moves";
            collector.refuse_in(line, &Refusal::of_line(line, message));
        }
    }
}

/// Reads the position at the start of `position`, and records any moves in `main_line`.
fn read_position(
    position: Line<'_>,
    main_line: &mut MainLine,
    collector: &mut Collector<'_>,
) -> Option<Parsed<Heap>> {
    let request = collector.request;
    let reader = request.grammar.from(Source::Line);
    let result = reader.read_observed(
        position.text,
        &mut |played: sashite_syntax::notation::moves::Played<'_>| {
            collector.observe(played, position.number, main_line)
        },
    );
    let parsed: Parsed<Heap> = match result {
        Ok(parsed) => parsed,
        Err(error) => {
            match foreign_line::explain(request, position.text, &error) {
                Some(refusal) => collector.refuse_in(position, &refusal),
                None => collector.refuse_position(position, &error),
            }
            return None;
        }
    };
    if let Some(warning) = parsed.warning() {
        collector.warn(position.start + warning.span().start, &warning.report(position.text));
    }
    Some(parsed)
}

/// Reads what follows the position, which may stand inside its quotes or after them.
fn read_rest<'t>(
    line: Line<'t>,
    position: Line<'t>,
    after_quotes: Option<usize>,
    parsed: &mut Parsed<Heap>,
    collector: &mut Collector<'_>,
) -> Option<Notes<'t>> {
    let request = collector.request;
    let mut rest_line = position;
    let mut rest_start = parsed.end;
    if let Some(after_quotes) = after_quotes {
        if !position.text[parsed.end..].trim_ascii().is_empty() {
            let message = "found more than the position both inside the quotes and after them";
            collector.refuse_in(line, &Refusal::new(after_quotes..line.text.len(), message));
            return None;
        }
        rest_line = line;
        rest_start = after_quotes;
    }

    let parts = match read_parts(request, rest_line.text, rest_start, parsed) {
        Ok(parts) => parts,
        Err(refusal) => {
            collector.refuse_in(rest_line, &refusal);
            return None;
        }
    };
    let moves: Vec<_> = parts
        .operations()
        .flat_map(|(name, value)| operations::moves_to_check(request, name, rest_line.text, value))
        .collect();
    if !moves.is_empty() && !collector.check_moves(position, parsed, rest_line, &moves) {
        return None;
    }
    Some(parts.notes())
}

/// Splits `line` from `start` on, checks the parts, and applies their counters to `parsed`.
fn read_parts<'t>(
    request: &Request<'_>,
    line: &'t str,
    start: usize,
    parsed: &mut Parsed<Heap>,
) -> Result<Parts<'t>, Refusal> {
    let parts = rest::split(line, start)?;
    slips::check(request, line, &parts, parsed.counter_may_follow)?;
    operations::set_counters(request, line, &parts, &mut parsed.extras)?;
    Ok(parts)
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
