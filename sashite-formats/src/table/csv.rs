//! Splits text into rows of cells, which commas, semicolons or tabs separate.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::book::{Line, lines};
use crate::file_marks::BYTE_ORDER_MARK;
use crate::line::line_end;

/// If several of these split a header into equally many cells, the last of them is taken.
const DELIMITERS: [u8; 3] = *b";,\t";
/// A title may stand above a header, which must be among this many lines that are not blank.
const HEADER_SEARCH_LINES: usize = 20;
/// A longer line is no header. Splitting one in each way would only be slow.
const MOST_HEADER_BYTES: usize = 1 << 20;
/// A longer cell is read in several chunks.
const CHUNK_BYTES: usize = 256;
/// A message lists at most this many of a header's names.
const MOST_NAMES_SHOWN: usize = 20;
/// A message cuts each name to this many characters.
const MOST_NAME_CHARACTERS: usize = 40;

/// One cell of a row.
pub(crate) struct TableCell {
    /// The cell's text without quotes, and without blanks at either end.
    pub(crate) value: String,
    /// Where the cell is written in the file, with its quotes and the delimiter after it.
    pub(crate) span: Range<usize>,
    /// Where `value` starts in the file, which is after any opening quote.
    pub(crate) value_start: usize,
    ends_row: bool,
}

impl TableCell {
    pub(crate) fn is_filled(&self) -> bool {
        !self.value.is_empty()
    }

    /// Whether the cell is quoted, and has a line break before its last quote. `text` is the whole
    /// file.
    pub(crate) fn spans_lines(&self, text: &str) -> bool {
        let is_quoted = self.value_start > self.span.start;
        is_quoted && text[self.span.clone()].trim_ascii_end().contains(['\n', '\r'])
    }

    /// Whether the cell opens a quote and never closes it, and so has swallowed the rows after it.
    /// `text` is the whole file.
    pub(crate) fn has_unclosed_quote(&self, text: &str) -> bool {
        let is_quoted = self.value_start > self.span.start;
        is_quoted && text[self.span.clone()].matches('"').count() % 2 == 1
    }
}

/// An iterator over the rows of a text.
pub(crate) struct Rows<'t> {
    text: &'t str,
    at: usize,
    delimiter: u8,
    /// False for a header, which may start like a comment, as in `# id,fen`.
    has_comments: bool,
    reader: Reader,
    chunk: [u8; CHUNK_BYTES],
}

impl<'t> Rows<'t> {
    /// The rows of `text` from the offset `at` on.
    fn new(text: &'t str, at: usize, delimiter: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self { text, at, delimiter, has_comments: false, reader, chunk: [0; CHUNK_BYTES] }
    }

    /// Passes over line breaks, and over comments, whose quotes must open no cell.
    fn skip_to_row(&mut self) {
        loop {
            // Each of several files that were joined may have had a byte-order mark.
            let row = self.text[self.at..].trim_start_matches(['\r', '\n', BYTE_ORDER_MARK]);
            self.at = self.text.len() - row.len();
            let row = row.trim_start_matches(' ');
            let after_sign = row.strip_prefix('#').or_else(|| row.strip_prefix("//"));
            let is_blank = |next: &u8| next.is_ascii_whitespace() && *next != self.delimiter;
            let is_comment =
                after_sign.is_some_and(|after| after.as_bytes().first().is_none_or(is_blank));
            if !(self.has_comments && is_comment) {
                return;
            }
            self.at = line_end(self.text, self.at);
        }
    }

    fn next_cell(&mut self) -> Option<TableCell> {
        let start = self.at;
        let mut unquoted = Vec::new();
        let ends_row = loop {
            let input = &self.text.as_bytes()[self.at..];
            let (result, read, written) = self.reader.read_field(input, &mut self.chunk);
            self.at += read;
            unquoted.extend_from_slice(&self.chunk[..written]);
            match result {
                ReadFieldResult::End => return None,
                ReadFieldResult::Field { record_end } => break record_end,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
        };
        let as_written = self.text[start..self.at].trim_ascii_start();
        let span = self.at - as_written.len()..self.at;
        let value_start = span.start + usize::from(as_written.starts_with('"'));
        let value = String::from_utf8_lossy(&unquoted).trim().to_owned();
        Some(TableCell { value, span, value_start, ends_row })
    }
}

impl Iterator for Rows<'_> {
    type Item = Vec<TableCell>;

    fn next(&mut self) -> Option<Vec<TableCell>> {
        self.skip_to_row();
        let mut cells = Vec::new();
        loop {
            let cell = self.next_cell()?;
            let ends_row = cell.ends_row;
            cells.push(cell);
            if ends_row {
                return Some(cells);
            }
        }
    }
}

/// A line that may be a table's header.
pub(crate) struct TableHeader<'t> {
    pub(crate) line: Line<'t>,
    pub(crate) names: Vec<TableCell>,
    pub(crate) delimiter: u8,
}

impl<'t> TableHeader<'t> {
    /// Splits a `line` of `text` at the delimiter that gives the most cells.
    fn split(text: &'t str, line: Line<'t>) -> Option<Self> {
        let through_line = &text[..line.start + line.text.len()];
        let splits = DELIMITERS.map(|delimiter| {
            let names = Rows::new(through_line, line.start, delimiter).next().unwrap_or_default();
            Self { line, names, delimiter }
        });
        splits.into_iter().max_by_key(|header| header.names.len())
    }

    /// The rows under the header. `text` is the whole file.
    pub(crate) fn rows(&self, text: &'t str) -> Rows<'t> {
        let start = self.line.start + self.line.text.len();
        Rows { has_comments: true, ..Rows::new(text, start, self.delimiter) }
    }

    /// The names, as a message lists them.
    pub(crate) fn listed_names(&self) -> String {
        let mut shown = Vec::new();
        for name in self.names.iter().take(MOST_NAMES_SHOWN) {
            let shortened: String = name.value.chars().take(MOST_NAME_CHARACTERS).collect();
            shown.push(format!("{shortened:?}"));
        }
        shown.join(", ")
    }
}

/// Each of the first lines of `text`, split as if it were the header.
pub(crate) fn possible_headers(text: &str) -> impl Iterator<Item = TableHeader<'_>> {
    lines(text)
        .filter(|line| !line.text.trim().is_empty())
        .take(HEADER_SEARCH_LINES)
        .take_while(|line| line.text.len() <= MOST_HEADER_BYTES)
        .filter_map(move |line| TableHeader::split(text, line))
}
