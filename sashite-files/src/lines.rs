//! The usual layout: one position a line, maybe with moves, and then the rest of the line.

use sashite_syntax::error::Found;
use sashite_syntax::notation::Parsed;
use sashite_syntax::value::Source;

use crate::collector::Collector;
use crate::findings::Refusal;
use crate::heap::Heap;
use crate::notes::Notes;
use crate::plies::MainLine;
use crate::text::{Line, lines};
use crate::{guess, rest, slips};

pub(crate) fn read(collector: &mut Collector<'_>) {
    for line in lines(collector.text) {
        if collector.is_full() {
            return;
        } else if !line.has_content() {
            check_comment(line, collector);
        } else if let Some(entry) = LineEntry::read(line, collector) {
            entry.add(line, collector);
        }
    }
}

/// An editor may show these as line breaks, and what follows one as a line of its own.
pub(crate) fn check_comment(line: Line<'_>, collector: &mut Collector<'_>) {
    let text = line.text.trim();
    if let Some((at, found)) =
        text.char_indices().find(|(_, found)| matches!(found, '\u{85}' | '\u{2028}' | '\u{2029}'))
    {
        let at = at + line.text.len() - line.text.trim_start().len();
        let refusal = Refusal::new(
            at..at + found.len_utf8(),
            format_args!("found {} in a comment", Found(Some(found))),
        );
        collector
            .refuse_in(line, &refusal.help("only a line feed or a carriage return ends a line"));
    }
}

/// A position, and what its line says about it.
pub(crate) struct LineEntry<'t> {
    pub(crate) parsed: Parsed<Heap>,
    pub(crate) notes: Notes<'t>,
    /// The text that the position was read from.
    pub(crate) position: Line<'t>,
    has_moves: bool,
}

impl<'t> LineEntry<'t> {
    /// Reads a line or a cell. A mistake goes to `collector`.
    pub(crate) fn read(line: Line<'t>, collector: &mut Collector<'_>) -> Option<Self> {
        let (position, after) = unquoted(line);
        let (request, mut main_line) = (collector.request, MainLine::default());
        let reader = request.grammar.from(Source::Line);
        let read = reader.read_observed(position.text, &mut |played| {
            collector.observe(played, line.number, &mut main_line)
        });
        let mut parsed: Parsed<Heap> = match read {
            Ok(parsed) => parsed,
            Err(error) => {
                match guess::foreign_line(request, position.text, &error) {
                    Some(refusal) => collector.refuse_in(position, &refusal),
                    None => collector.refuse_position(position, &error),
                }
                return None;
            }
        };
        if let Some(warning) = parsed.warning() {
            collector
                .warnings
                .add(position.start + warning.span().start, &warning.report(position.text));
        }
        let mut notes = Notes::default();
        if parsed.end < position.text.len() || after.is_some() {
            notes = Self::read_rest(line, position, after, &mut parsed, collector)?;
        }
        if let (Some(start), false) = (&collector.start, main_line.is_empty()) {
            main_line.describe(start, &mut notes);
        }
        Some(Self { parsed, notes, position, has_moves: !main_line.is_empty() })
    }

    fn read_rest(
        line: Line<'t>,
        position: Line<'t>,
        after: Option<usize>,
        parsed: &mut Parsed<Heap>,
        collector: &mut Collector<'_>,
    ) -> Option<Notes<'t>> {
        let (request, inside) = (collector.request, &position.text[parsed.end..]);
        let (holder, start) = match after {
            Some(after) if inside.trim_ascii().is_empty() => (line, after),
            Some(after) => {
                let refusal = Refusal::new(
                    after..line.text.len(),
                    "found more than the position both inside the quotes and after them",
                );
                collector.refuse_in(line, &refusal);
                return None;
            }
            None => (position, parsed.end),
        };
        let read = |parsed: &mut Parsed<Heap>| {
            let parts = rest::split(holder.text, start)?;
            slips::check(request, holder.text, &parts, parsed.counter_may_follow)?;
            rest::set_counters(request, holder.text, &parts, &mut parsed.extras).map(|()| parts)
        };
        let parts =
            read(parsed).inspect_err(|refusal| collector.refuse_in(holder, refusal)).ok()?;
        let operands: Vec<_> = parts
            .operations()
            .flat_map(|(name, value)| rest::moves_in(request, name, holder.text, value))
            .collect();
        (operands.is_empty() || collector.check_moves(position, parsed, holder, &operands))
            .then(|| parts.notes())
    }

    /// Adds it to the book. With `plies`, its moves are there already.
    pub(crate) fn add(&self, line: Line<'_>, collector: &mut Collector<'_>) {
        let Parsed { position, extras, fields, .. } = &self.parsed;
        if !collector.request.plies {
            collector.look_ahead(line.start);
            collector.add(line.number, position.view(), *extras, *fields, &self.notes);
        } else if !self.has_moves {
            let refusal = Refusal::new(
                0..line.text.len(),
                "this position has no moves, and a book of `plies` holds only moves",
            );
            collector.refuse_in(line, &refusal);
        }
    }
}

/// The position of a line such as `"…",` without its quotes, and where any more text starts.
fn unquoted(line: Line<'_>) -> (Line<'_>, Option<usize>) {
    let trimmed = line.text.trim_ascii_start();
    let Some((inside, after)) = trimmed.strip_prefix('"').and_then(|text| text.split_once('"'))
    else {
        return (line, None);
    };
    let more = !matches!(after.trim_ascii(), "" | ",");
    let start = line.start + line.text.len() - trimmed.len() + 1;
    (Line { start, text: inside, ..line }, more.then_some(line.text.len() - after.len()))
}
