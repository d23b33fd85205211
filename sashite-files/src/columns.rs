//! CSV and TSV under a header: one column holds positions, and the others become operations.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use sashite_syntax::value::Source;

use crate::Request;
use crate::collector::Collector;
use crate::findings::Refusal;
use crate::lines::LineEntry;
use crate::rest::moves_in;
use crate::text::{Line, line_breaks, lines};

/// Of those that split a header equally well, the last is taken.
const DELIMITERS: [u8; 3] = *b";,\t";
/// A title takes no more lines than this.
const MOST_TITLE_LINES: usize = 20;

pub(crate) struct TableCell {
    /// Unquoted, and without blanks at either end.
    pub(crate) value: String,
    /// As it is written, in the file.
    span: Range<usize>,
    /// Where `value` starts in the file.
    start: usize,
}

/// The rows of `text`, from some line's start on.
pub(crate) struct Rows<'t> {
    text: &'t str,
    at: usize,
    reader: Reader,
    buffer: [u8; 256],
}

impl<'t> Rows<'t> {
    pub(crate) fn new(text: &'t str, at: usize, delimiter: u8) -> Self {
        Self {
            text,
            at,
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            buffer: [0; 256],
        }
    }

    /// The next cell, and whether it ends its row.
    fn cell(&mut self) -> Option<(TableCell, bool)> {
        let (start, mut bytes) = (self.at, Vec::new());
        loop {
            let (result, read, written) =
                self.reader.read_field(&self.text.as_bytes()[self.at..], &mut self.buffer);
            self.at += read;
            bytes.extend_from_slice(&self.buffer[..written]);
            match result {
                ReadFieldResult::End => return None,
                ReadFieldResult::Field { record_end } => {
                    let raw = self.text[start..self.at].trim_ascii_start();
                    let span = self.at - raw.len()..self.at;
                    let (start, value) = (
                        span.start + usize::from(raw.starts_with('"')),
                        String::from_utf8_lossy(&bytes),
                    );
                    return Some((
                        TableCell { value: value.trim().to_owned(), span, start },
                        record_end,
                    ));
                }
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
        }
    }
}

impl Iterator for Rows<'_> {
    type Item = Vec<TableCell>;

    fn next(&mut self) -> Option<Vec<TableCell>> {
        let mut cells = Vec::new();
        loop {
            let (cell, last) = self.cell()?;
            cells.push(cell);
            if last {
                return Some(cells);
            }
        }
    }
}

/// Each way to split each of the first lines, with the rows under it.
pub(crate) fn headers(text: &str) -> impl Iterator<Item = (Line<'_>, Vec<TableCell>, Rows<'_>)> {
    lines(text).filter(|line| !line.text.trim().is_empty()).take(MOST_TITLE_LINES).flat_map(
        move |line| {
            let end = line.start + line.text.len();
            let split = DELIMITERS.map(|delimiter| {
                let names =
                    Rows::new(&text[..end], line.start, delimiter).next().unwrap_or_default();
                (line, names, Rows::new(text, end, delimiter))
            });
            split.into_iter().max_by_key(|(_, names, _)| names.len())
        },
    )
}

/// The header's names, as a message lists them.
pub(crate) fn listed(names: &[TableCell]) -> String {
    let names: Vec<String> = names
        .iter()
        .take(20)
        .map(|name| format!("{:?}", name.value.chars().take(40).collect::<String>()))
        .collect();
    names.join(", ")
}

pub(crate) fn is_position(request: &Request<'_>, text: &str) -> bool {
    request.grammar.from(Source::Line).read::<()>(text).is_ok()
}

pub(crate) fn read(column: &str, collector: &mut Collector<'_>) {
    let (text, wanted) = (collector.text, column.trim().to_lowercase());
    let is_wanted = |name: &TableCell| name.value.to_lowercase() == wanted;
    let mut widest: Option<(Line<'_>, Vec<TableCell>)> = None;
    for (line, mut names, rows) in headers(text) {
        let mut found = names.iter().enumerate().filter(|(_, name)| is_wanted(name));
        match (found.next(), found.next()) {
            (Some(_), Some((_, second))) => {
                let refusal = Refusal::new(
                    second.start..second.start + second.value.len(),
                    format_args!("the header has the column {column:?} twice"),
                );
                return collector.refuse(second.start, &refusal.report(text));
            }
            (Some((place, _)), None) => {
                names.truncate(
                    names
                        .iter()
                        .rposition(|name| !name.value.is_empty())
                        .map_or(place, |last| last.max(place))
                        + 1,
                );
                return Table { names, place }.read(line, rows, collector);
            }
            // What is above the header is passed over, so the header cannot be below a position.
            _ if names.iter().any(|cell| {
                cell.value.contains(['/', '.']) && is_position(collector.request, &cell.value)
            }) =>
            {
                break;
            }
            _ if widest.as_ref().is_none_or(|(_, widest)| names.len() >= widest.len()) => {
                widest = Some((line, names))
            }
            _ => {}
        }
    }
    match widest {
        Some((line, names)) => {
            let refusal = Refusal::new(
                0..line.text.len(),
                format_args!("the header has no column {column:?}"),
            );
            collector
                .refuse_in(line, &refusal.help(format_args!("its columns are {}", listed(&names))));
        }
        None => collector.refuse(
            0,
            &format_args!("the file has no header, expected one with the column {column:?}"),
        ),
    }
}

struct Table {
    names: Vec<TableCell>,
    /// That of the column of positions.
    place: usize,
}

impl Table {
    fn read(&self, header: Line<'_>, rows: Rows<'_>, collector: &mut Collector<'_>) {
        let (text, mut start, mut number) = (collector.text, header.start, header.number);
        for cells in rows {
            let is_comment = cells.len() == 1 && cells[0].value.starts_with('#');
            let Some(first) =
                cells.iter().find(|cell| !cell.value.is_empty()).filter(|_| !is_comment)
            else {
                continue;
            };
            (number, start) =
                (number + line_breaks(&text[start..first.span.start]), first.span.start);
            match self.check(text, &cells) {
                Ok(()) => self.read_row(number, &cells, collector),
                Err(refusal) => {
                    collector.refuse(refusal.span.start.max(start), &refusal.report(text))
                }
            }
            if collector.is_full() {
                return;
            }
        }
    }

    fn check(&self, text: &str, cells: &[TableCell]) -> Result<(), Refusal> {
        // A quote that is never closed takes the next rows into its cell.
        let unclosed = |cell: &&TableCell| {
            cell.start > cell.span.start && text[cell.span.clone()].matches('"').count() % 2 == 1
        };
        let (found, expected) = (cells.len(), self.names.len());
        let row = || {
            let start = cells[0].span.start;
            start..text[..cells[found - 1].span.end].trim_ascii_end().len().max(start)
        };
        if let Some(cell) = cells.iter().find(unclosed) {
            Err(Refusal::new(
                cell.span.start..cell.start,
                "this quotation mark is never closed, expected another at the end of the cell",
            ))
        } else if found < expected {
            Err(Refusal::new(
                row(),
                format_args!("this row has {found} of the {expected} cells that the header has"),
            ))
        } else if let Some(cell) = cells[expected..].iter().find(|cell| !cell.value.is_empty()) {
            let refusal = Refusal::new(
                cell.span.clone(),
                format_args!("this row has more than the {expected} cells that the header has"),
            );
            Err(refusal.help("put quotes around a cell that holds the separator"))
        } else if cells[self.place].value.is_empty() {
            let name = &self.names[self.place].value;
            Err(Refusal::new(
                row(),
                format_args!("this row has no position in the column {name:?}"),
            ))
        } else {
            Ok(())
        }
    }

    fn read_row(&self, number: usize, cells: &[TableCell], collector: &mut Collector<'_>) {
        let as_line =
            |place: usize| Line { number, start: cells[place].start, text: &cells[place].value };
        let Some(mut entry) = LineEntry::read(as_line(self.place), collector) else { return };
        for (place, name) in self.names.iter().enumerate().filter(|(place, _)| *place != self.place)
        {
            let cell = as_line(place);
            let moves = moves_in(collector.request, &name.value, cell.text, 0..cell.text.len());
            if !moves.is_empty()
                && !collector.check_moves(entry.position, &entry.parsed, cell, &moves)
            {
                return;
            }
            entry.notes.add(&name.value, cell.text);
        }
        entry.add(as_line(self.place), collector);
    }
}
