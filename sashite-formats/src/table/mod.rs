//! Reads a table under a header: one column holds positions, and the others become operations.

mod csv;

use std::ops::Range;

pub(crate) use self::csv::{TableCell, TableHeader, possible_headers};
use crate::book::{Collector, Line, Request, line_breaks, lines};
use crate::line::{Mistake, Operation, Refusal, has_board, is_comment};
use crate::line_layouts::LineEntry;

/// Reads the collector's file as a table whose positions are in `column`.
pub(crate) fn read(column: &str, collector: &mut Collector<'_>) {
    if let Some(table) = find_table(column, collector) {
        table.read_rows(collector);
    }
}

/// Finds the header that names `column`. An error goes to `collector`.
fn find_table<'f>(column: &str, collector: &mut Collector<'f>) -> Option<Table<'f>> {
    let text = collector.text;
    let request = collector.request;
    let wanted = column.trim().to_lowercase();
    let holds_position = |cell: &TableCell| {
        has_board(request.grammar, &cell.value)
            || cell.value.contains(['/', '.']) && request.is_position(&cell.value)
    };
    // If no line names the column, the one with the most cells is the likeliest header.
    let mut widest: Option<TableHeader<'_>> = None;
    for header in possible_headers(text) {
        let names = &header.names;
        let mut matching = (0..names.len()).filter(|&at| names[at].value.to_lowercase() == wanted);
        if let Some(position_column) = matching.next() {
            if let Some(repeated) = matching.next() {
                let TableCell { value, value_start, .. } = &names[repeated];
                let span = *value_start..value_start + value.len();
                let message = format!("the header has the column {column:?} twice");
                collector.refuse_in_file(Refusal::new(span, message));
                return None;
            }
            let table = Table::new(header, position_column);
            table.check_title(collector);
            return Some(table);
        }
        // Lines above the header are skipped, so a header below a position would lose it.
        if header.line.has_content(request.grammar) && names.iter().any(holds_position) {
            break;
        }
        if widest.as_ref().is_none_or(|widest| names.len() >= widest.names.len()) {
            widest = Some(header);
        }
    }
    if let Some(header) = widest {
        let message = format!("the header has no column {column:?}");
        let help = format!("its columns are {}", header.listed_names());
        collector.refuse_in(header.line, header.line.refusal(message).help(help));
    } else {
        let message = format!("the file has no header, expected one with the column {column:?}");
        collector.refuse(0, &message);
    }
    None
}

struct Table<'t> {
    header: TableHeader<'t>,
    /// The index of the column that holds the positions.
    position_column: usize,
    /// How many cells the header has, with any empty ones at its end.
    padded_width: usize,
}

impl<'t> Table<'t> {
    fn new(mut header: TableHeader<'t>, position_column: usize) -> Self {
        let padded_width = header.names.len();
        // A spreadsheet may pad the header with empty cells, which are not columns.
        let last_named = header.names.iter().rposition(TableCell::is_filled).unwrap_or(0);
        header.names.truncate(last_named.max(position_column) + 1);
        Self { header, position_column, padded_width }
    }

    /// Lines above the header give no entries, so none may have moves in the column of positions.
    fn check_title(&self, collector: &mut Collector<'t>) {
        let above = possible_headers(collector.text);
        for title in above.take_while(|title| title.line.start < self.header.line.start) {
            if !collector.request.lenient
                && title.line.has_content(collector.request.grammar)
                && let Some(cell) = title.names.get(self.position_column)
                && collector.request.is_meant_as_position(&cell.value)
            {
                let message = "this line seems to be a row, but it stands above the header";
                collector.refuse_in(title.line, Refusal::doubt(0..title.line.text.len(), message));
            }
        }
    }

    fn read_rows(&self, collector: &mut Collector<'t>) {
        let text = collector.text;
        let mut row_start = self.header.line.start;
        let mut line_number = self.header.line.number;
        for cells in self.header.rows(text) {
            if self.is_comment(collector.request, text, &cells) {
                continue;
            }
            let Some(first_filled) = cells.iter().find(|cell| cell.is_filled()) else { continue };
            // A quoted cell may hold line breaks, so counting rows would not give the line.
            line_number += line_breaks(&text[row_start..first_filled.span.start]);
            row_start = first_filled.span.start;
            match self.check_row(collector.request, text, &cells) {
                Ok(()) => self.read_row(line_number, &cells, collector),
                Err(refusal) => {
                    let offset = refusal.span.start.max(row_start);
                    collector.refuse(offset, &Mistake::of_refusal(refusal, text));
                }
            }
            if collector.is_full() {
                return;
            }
        }
    }

    /// Whether a row whose comment sign has no blank after it is a comment. A first cell may start so
    /// too, as `#12` does.
    fn is_comment(&self, request: &Request<'_>, text: &str, cells: &[TableCell]) -> bool {
        let first = &cells[0].value;
        let has_position = |cell: &TableCell| {
            has_board(request.grammar, &cell.value) || request.is_position(&cell.value)
        };
        // A line break would show that a quote in it has swallowed the rows after it.
        let is_note = || {
            !first.starts_with('#')
                && line_breaks(&text[row_span(text, cells)]) == 0
                && !cells.get(self.position_column).is_some_and(has_position)
        };
        is_comment(request.grammar, first) && (cells.len() == 1 || is_note())
    }

    /// The cell whose opening quote is a stray one, if another in a later row has closed it.
    ///
    /// A quoted cell may have line breaks. But if, with quotes set aside, both the first line and a
    /// later one are whole rows with a position, then they were meant as rows.
    fn cell_with_stray_quote<'c>(
        &self,
        request: &Request<'_>,
        text: &str,
        cells: &'c [TableCell],
    ) -> Option<&'c TableCell> {
        let cell = cells.iter().find(|cell| cell.spans_lines(text))?;
        let is_row = |line: Line<'_>| {
            let pieces = line.text.split(char::from(self.header.delimiter));
            let mut values = pieces.map(|piece| piece.trim_matches([' ', '"']));
            values.clone().count() >= self.header.names.len()
                && values.any(|value| request.is_position(value))
        };
        let mut row_lines = lines(&text[row_span(text, cells)]);
        (row_lines.next().is_some_and(is_row) && row_lines.any(is_row)).then_some(cell)
    }

    /// Checks that a row has the cells that the header promises. `text` is the whole file.
    fn check_row(
        &self,
        request: &Request<'_>,
        text: &str,
        cells: &[TableCell],
    ) -> Result<(), Refusal> {
        let unclosed = cells.iter().find(|cell| cell.has_unclosed_quote(text));
        if let Some(cell) = unclosed.or_else(|| self.cell_with_stray_quote(request, text, cells)) {
            let message =
                "this quotation mark is never closed, expected another at the end of the cell";
            return Err(Refusal::new(cell.span.start..cell.value_start, message));
        }
        let found = cells.len();
        let expected = self.header.names.len();
        if found < expected {
            let message =
                format!("this row has {found} of the {expected} cells that the header has");
            return Err(Refusal::new(row_span(text, cells), message));
        }
        if let Some(extra) = cells[expected..].iter().find(|cell| cell.is_filled()) {
            let message =
                format!("this row has more than the {expected} cells that the header has");
            let help = "put quotes around a cell that holds the separator";
            return Err(Refusal::new(extra.span.clone(), message).help(help));
        }
        // A row that is joined to this one may have no filled cell but its first.
        if found > self.padded_width
            && self.position_column != expected - 1
            && has_board(request.grammar, &cells[expected - 1].value)
        {
            let message = "another row seems to start in this cell; is a line break missing?";
            return Err(Refusal::new(cells[expected - 1].span.clone(), message));
        }
        if !cells[self.position_column].is_filled() {
            let name = &self.header.names[self.position_column].value;
            let message = format!("this row has no position in the column {name:?}");
            return Err(Refusal::new(row_span(text, cells), message));
        }
        Ok(())
    }

    /// Makes an entry of a row that has passed `check_row`.
    fn read_row(&self, line_number: usize, cells: &[TableCell], collector: &mut Collector<'_>) {
        let cell_as_line = |column: usize| Line {
            number: line_number,
            start: cells[column].value_start,
            text: &cells[column].value,
        };
        let position_cell = cell_as_line(self.position_column);
        let Ok(mut entry) = LineEntry::read(position_cell, collector) else { return };
        for (column, name) in self.header.names.iter().enumerate() {
            if column == self.position_column {
                continue;
            }
            let cell = cell_as_line(column);
            let operation =
                Operation { name: &name.value, line: cell.text, value: 0..cell.text.len() };
            if entry.apply(&operation, cell, collector).is_err() {
                return;
            }
            entry.notes.add(&name.value, cell.text);
        }
        entry.add(position_cell, collector);
    }
}

/// Where a row is in `text`, without its line break.
fn row_span(text: &str, cells: &[TableCell]) -> Range<usize> {
    let start = cells[0].span.start;
    let last_cell = &cells[cells.len() - 1];
    let end = text[..last_cell.span.end].trim_ascii_end().len();
    start..end.max(start)
}
