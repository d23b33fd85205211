//! Reads one line: a position, any moves after it and the rest, or else a comment.

use sashite_syntax::game::{Game, GameView};
use sashite_syntax::read::Parsed;
use sashite_syntax::text::{Found, Source};

use super::{foreign, second_position};
use crate::book::{
    Collector, GameLog, GameRecord, KnownOperations, Line, Notes, Operation, Reported,
};
use crate::heap::Heap;
use crate::operations::{self, LineStart, MovesBefore, Parts};
use crate::refusal::Refusal;

/// A position, and what its line says about it.
pub(crate) struct LineEntry<'t> {
    parsed: Parsed<Heap>,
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
        if entry.parsed.end < unquoted.position.text.len() || unquoted.after_quotes.is_some() {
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
            self.known.supply_move(&mut self.notes);
            self.add_with(line, &self.notes, collector);
        } else if self.game.has_moves {
            self.count_plies(collector);
        } else if self.known.supplied_move.is_some()
            && let Some((game, _)) = collector.request.game()
        {
            self.known.count_supplied_move(&self.view(game), line.number, collector);
        } else {
            let message = "this position has no moves, and a book of `plies` holds only moves";
            collector.refuse_in(line, &line.refusal(message));
        }
    }

    /// Adds an entry for `line` that has this position, and `notes`.
    pub(crate) fn add_with(
        &self,
        line: Line<'_>,
        notes: &Notes<'_>,
        collector: &mut Collector<'_>,
    ) {
        let Parsed { position, extras, fields, .. } = &self.parsed;
        collector.add(line.number, position.view(), self.known.counters(*extras), *fields, notes);
    }

    /// The position as one of `game`, with the counters that its operations give.
    pub(crate) fn view(&self, game: &'static Game) -> GameView<'_> {
        GameView { extras: self.known.counters(self.parsed.extras), ..self.parsed.view(game) }
    }

    /// Counts the moves that led to the position, if the book is one of `plies`.
    pub(crate) fn count_plies(&self, collector: &mut Collector<'_>) {
        self.known.count_plies(&self.game, collector);
    }

    /// Checks an operation about the position, and gives it any effect that it has.
    pub(crate) fn apply(
        &mut self,
        operation: &Operation<'_>,
        collector: &mut Collector<'_>,
    ) -> Result<(), Reported> {
        let position = collector.request.game().map(|(game, _)| self.parsed.view(game));
        self.known.read(operation, position, &self.game, collector)
    }

    /// Reads the position at the start of `position`, and plays any moves.
    fn read_position(position: Line<'t>, collector: &mut Collector<'_>) -> Result<Self, Reported> {
        let request = collector.request;
        let Line { start, text, .. } = position;
        let mut log = GameLog::new(collector, position.number, request.is_chess960());
        let result = request.grammar.reader(Source::Line).read_observed(text, &mut log);
        let game = log.record;
        let parsed: Parsed<Heap> =
            result.map_err(|error| match foreign::explain(request, text, &error) {
                Some(refusal) => collector.refuse_in(position, &refusal),
                None => collector.refuse(start + error.span().start, &error.report(text)),
            })?;
        if let Some(typo) = parsed.warning() {
            return Err(collector.refuse(start + typo.span().start, &typo.report(text)));
        }
        Ok(Self { parsed, notes: Notes::default(), game, known: KnownOperations::default() })
    }

    /// Reads what follows the position, which may stand inside its quotes or after them.
    fn read_rest(
        &mut self,
        line: Line<'t>,
        unquoted: &Unquoted<'t>,
        collector: &mut Collector<'_>,
    ) -> Result<(), Reported> {
        let request = collector.request;
        let (position, rest_inside) = unquoted.position.text.split_at(self.parsed.end);
        let (rest_line, rest_start) = match unquoted.after_quotes {
            None => (unquoted.position, self.parsed.end),
            Some(after_quotes) if rest_inside.trim_ascii().is_empty() => (line, after_quotes),
            Some(after_quotes) => {
                let message = "found more than the position both inside the quotes and after them";
                let refusal = Refusal::new(after_quotes..line.text.len(), message);
                return Err(collector.refuse_in(line, &refusal));
            }
        };

        let line_start = LineStart {
            grammar: request.grammar,
            lenient: request.lenient,
            text: position,
            parsed: &self.parsed,
            moves: match self.game {
                GameRecord { has_moves: false, .. } => MovesBefore::None,
                GameRecord { ending, .. } if ending.is_cut => MovesBefore::Cut,
                GameRecord { .. } => MovesBefore::Played,
            },
            holds_moves: &|name| request.move_order_of(name).is_some(),
        };
        let parts = checked_parts(&line_start, rest_line.text, rest_start)
            .map_err(|refusal| collector.refuse_in(rest_line, &refusal))?;
        let is_quoted = unquoted.after_quotes.is_some();
        let doubt = second_position::doubt_about_position(request.grammar, &parts, is_quoted)
            .or_else(|| {
                second_position::doubt_about_game(request.grammar, &parts, self.game.has_moves)
            });
        if let Some(doubt) = doubt {
            collector.doubt_in(rest_line, &doubt)?;
        }
        for (name, value) in parts.operations() {
            self.apply(&Operation { name, line: rest_line, value }, collector)?;
        }
        self.notes = Notes::of_rest(&parts);
        Ok(())
    }
}

/// Splits `line` from `start` on, and checks that the parts hide nothing that should be read.
fn checked_parts<'t>(
    line_start: &LineStart<'_>,
    line: &'t str,
    start: usize,
) -> Result<Parts<'t>, Refusal> {
    let parts = operations::split(line, start)?;
    line_start.check_rest(&parts)?;
    second_position::check_not_joined(line_start.grammar, &parts)?;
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

/// Refuses a comment that holds one of Unicode's other line breaks. An editor may show what follows
/// it as a line of its own, and a position there would be dropped in silence.
pub(crate) fn check_comment(line: Line<'_>, collector: &mut Collector<'_>) {
    let mut characters = line.text.trim().char_indices();
    let line_break =
        characters.find(|(_, found)| matches!(found, '\u{85}' | '\u{2028}' | '\u{2029}'));
    let Some((offset, found)) = line_break else { return };
    let indent = line.text.len() - line.text.trim_start().len();
    let start = indent + offset;
    let message = format!("found {} in a comment", Found(Some(found)));
    let help = "only a line feed or a carriage return ends a line";
    collector.refuse_in(line, &Refusal::new(start..start + found.len_utf8(), message).help(help));
}
