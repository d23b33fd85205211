//! Reads one line: a position, any moves after it and the rest, or else a comment.

use sashite_syntax::game::{Game, GameView};
use sashite_syntax::read::Parsed;
use sashite_syntax::text::{Found, TextKind};

use super::{foreign, losses};
use crate::book::{Collector, GameLog, GameRecord, Line, Notes, Reported, lines};
use crate::line::{KnownOperations, Operation, Reached, Refusal, Rest, Split, check_hides_nothing};

/// A position, and what its line says about it.
pub(crate) struct LineEntry<'t> {
    split: Split<'t>,
    pub(crate) notes: Notes<'t>,
    /// The moves that led to the position.
    game: GameRecord,
    known: KnownOperations,
}

impl<'t> LineEntry<'t> {
    /// Reads a line or a table's cell.
    pub(crate) fn read(line: Line<'t>, collector: &mut Collector<'_>) -> Result<Self, Reported> {
        let unquoted = unquote(line);
        let mut entry = Self::read_position(unquoted.position, collector)?;
        if entry.split.text.len() < unquoted.position.text.len() || unquoted.after_quotes.is_some()
        {
            entry.read_rest(line, &unquoted, collector)?;
        }
        if entry.game.has_moves
            && collector.request.plies.is_none()
            && let Some(usual_start) = &collector.start
        {
            entry.game.main_line.describe(usual_start, &mut entry.notes);
        }
        Ok(entry)
    }

    /// Adds the entry to the book or, with `plies`, its moves.
    pub(crate) fn add(mut self, line: Line<'_>, collector: &mut Collector<'_>) {
        if collector.request.plies.is_none() {
            collector.size.forecast(line.start);
            if let Some(played) = self.known.supplied_move {
                self.notes.supply(played);
            }
            self.add_with(line, &self.notes, collector);
        } else if self.game.has_moves || self.known.supplied_move.is_some() {
            self.count_plies(line, collector);
        } else {
            let message = "this position has no moves, and a book of `plies` holds only moves";
            collector.refuse_in(line, line.refusal(message));
        }
    }

    /// Adds an entry for `line` that has this position, and `notes`.
    pub(crate) fn add_with(
        &self,
        line: Line<'_>,
        notes: &Notes<'_>,
        collector: &mut Collector<'_>,
    ) {
        let Parsed { position, common, fields, .. } = &self.split.parsed;
        collector.add(line.number, position.view(), self.known.counters(*common), *fields, notes);
    }

    /// The position as one of `game`, with the counters that its operations give.
    pub(crate) fn view(&self, game: &'static Game) -> GameView<'_> {
        let parsed = &self.split.parsed;
        GameView { common: self.known.counters(parsed.common), ..parsed.view(game) }
    }

    /// Counts the moves on `line`, if the book is one of `plies`.
    pub(crate) fn count_plies(&self, line: Line<'_>, collector: &mut Collector<'_>) {
        if let Some(game) = self.split.grammar.game() {
            self.game.count_plies(&self.known, &self.view(game), line.number, collector);
        }
    }

    /// Checks an `operation` of `line` about the position, and gives it any effect that it has.
    pub(crate) fn apply(
        &mut self,
        operation: &Operation<'_>,
        line: Line<'_>,
        collector: &mut Collector<'_>,
    ) -> Result<(), Reported> {
        let reached = Reached { position: self.split.view(), ending: self.game.ending };
        collector.apply(&mut self.known, operation, line.start, reached)
    }

    /// Reads the position at the start of `position`, and plays any moves.
    fn read_position(position: Line<'t>, collector: &mut Collector<'_>) -> Result<Self, Reported> {
        let request = collector.request;
        let Line { start, text, .. } = position;
        let mut log = GameLog::new(collector, position.number, request.is_chess960());
        let read = Split::read(request.grammar.reader(TextKind::Line), text, &mut log);
        let game = log.record;
        let split = read.map_err(|mistake| {
            match mistake.error().and_then(|error| foreign::explain(request, text, error)) {
                Some(refusal) => collector.refuse_in(position, refusal),
                None => collector.refuse(start + mistake.offset(), &mistake),
            }
        })?;
        Ok(Self { split, notes: Notes::default(), game, known: KnownOperations::default() })
    }

    /// Reads what follows the position, which may stand inside its quotes or after them.
    fn read_rest(
        &mut self,
        line: Line<'t>,
        unquoted: &Unquoted<'t>,
        collector: &mut Collector<'_>,
    ) -> Result<(), Reported> {
        let request = collector.request;
        let rest_inside = &unquoted.position.text[self.split.text.len()..];
        let (rest_line, rest_start) = match unquoted.after_quotes {
            None => (unquoted.position, self.split.text.len()),
            Some(after_quotes) if rest_inside.trim_ascii().is_empty() => (line, after_quotes),
            Some(after_quotes) => {
                let message = "found more than the position both inside the quotes and after them";
                let refusal = Refusal::new(after_quotes..line.text.len(), message);
                return Err(collector.refuse_in(line, refusal));
            }
        };

        let checked = Rest::split(rest_line.text, rest_start).and_then(|rest| {
            losses::check_is_no_table(request.grammar, &rest)?;
            if !request.lenient
                && let Some(doubt) = losses::second_position(request.grammar, &rest)
            {
                return Err(doubt);
            }
            check_hides_nothing(&self.split, &rest, &request.line_options())?;
            Ok(rest)
        });
        let rest = checked.map_err(|refusal| collector.refuse_in(rest_line, refusal))?;
        for operation in rest.operations() {
            self.apply(&operation, rest_line, collector)?;
        }
        self.notes = Notes::of_rest(&rest);
        Ok(())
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

/// Reads the collector's file as one position a line.
pub(crate) fn read(collector: &mut Collector<'_>) {
    each_line(collector, &mut |line, collector| {
        if let Ok(entry) = LineEntry::read(line, collector) {
            entry.add(line, collector);
        }
    });
}

/// Gives `read_line` each line of the file that is neither blank nor a comment, until the book is full.
pub(super) fn each_line<'f>(
    collector: &mut Collector<'f>,
    read_line: &mut dyn FnMut(Line<'f>, &mut Collector<'f>),
) {
    for line in lines(collector.text) {
        if collector.is_full() {
            return;
        } else if line.has_content(collector.request.grammar) {
            read_line(line, collector);
        } else {
            check_comment(line, collector);
        }
    }
}

/// Refuses a comment that holds one of Unicode's other line breaks. An editor may show what follows
/// it as a line of its own, and a position there would be dropped in silence.
fn check_comment(line: Line<'_>, collector: &mut Collector<'_>) {
    let mut characters = line.text.trim().char_indices();
    let line_break =
        characters.find(|(_, found)| matches!(found, '\u{85}' | '\u{2028}' | '\u{2029}'));
    let Some((offset, found)) = line_break else { return };
    let indent = line.text.len() - line.text.trim_start().len();
    let start = indent + offset;
    let message = format!("found {} in a comment", Found(Some(found)));
    let help = "only a line feed or a carriage return ends a line";
    collector.refuse_in(line, Refusal::new(start..start + found.len_utf8(), message).help(help));
}
