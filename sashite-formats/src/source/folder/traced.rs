//! Text that remembers where it stands in its file.
//!
//! A string's value is no slice of the file: it has lost its escapes, and may be joined from several
//! literals or from the lines of a doc comment. But it is made of runs that were copied as they are.

use std::ops::Range;

use crate::rust::LiteralText;

/// The length of `///`, `//!`, `/**` and `/*!`.
const DOC_SIGN_LEN: usize = 3;

/// A report about one place of a file.
pub(super) struct Complaint {
    pub(super) offset: usize,
    pub(super) message: String,
}

impl Complaint {
    pub(super) fn new(offset: usize, report: impl ToString) -> Self {
        Self { offset, message: report.to_string() }
    }
}

#[derive(Default)]
pub(super) struct Traced {
    pub(super) text: String,
    /// In order. The first starts at 0.
    runs: Vec<Run>,
}

/// Where a run starts.
#[derive(Clone, Copy)]
struct Run {
    in_text: usize,
    in_file: usize,
}

impl Traced {
    pub(super) fn of_file(text: String) -> Self {
        Self { text, runs: vec![Run { in_text: 0, in_file: 0 }] }
    }

    /// The text of literals that were found among the tokens of `code`.
    pub(super) fn of_literals(literals: LiteralText, code: &Self) -> Self {
        let mut traced = Self { text: literals.value, runs: Vec::new() };
        for (start, span) in literals.parts {
            traced.trace_literal(start, code, span.byte_range());
        }
        traced
    }

    /// The offset in the file of the byte at `offset`.
    pub(super) fn in_file(&self, offset: usize) -> usize {
        let runs_so_far = &self.runs[..self.runs.partition_point(|run| run.in_text <= offset)];
        runs_so_far.last().map_or(0, |run| run.in_file + (offset - run.in_text))
    }

    /// The part of the file from the first byte of `span` to its last.
    pub(super) fn span_in_file(&self, span: Range<usize>) -> Range<usize> {
        let start = self.in_file(span.start);
        if span.is_empty() { start..start } else { start..self.in_file(span.end - 1) + 1 }
    }

    /// Appends the text at `span` of `outer`.
    pub(super) fn push(&mut self, outer: &Self, span: Range<usize>) {
        self.trace(self.text.len(), outer, span.clone());
        self.text += &outer.text[span];
    }

    /// Records that the text from `start` on is a copy of `span` of `outer`.
    fn trace(&mut self, start: usize, outer: &Self, span: Range<usize>) {
        self.runs.push(Run { in_text: start, in_file: outer.in_file(span.start) });
        let first_later = outer.runs.partition_point(|run| run.in_text <= span.start);
        let later = outer.runs[first_later..].iter().take_while(|run| run.in_text < span.end);
        for run in later {
            let in_text = start + run.in_text.saturating_sub(span.start);
            self.runs.push(Run { in_text, ..*run });
        }
    }

    /// Records that the text from `start` on is the value of the literal at `span` of `code`.
    fn trace_literal(&mut self, mut start: usize, code: &Self, span: Range<usize>) {
        let written = &code.text[span.clone()];
        if written.starts_with('/') {
            return self.trace(start, code, span.start + DOC_SIGN_LEN..span.end);
        }
        let Some((prefix, _)) = written.split_once('"') else {
            return self.trace(start, code, span);
        };
        let is_raw = prefix.contains('r');
        let mut at = span.start + prefix.len() + 1;
        while !is_raw && let Some(run_len) = code.text[at..span.end].find('\\') {
            self.trace(start, code, at..at + run_len);
            start += run_len;
            at += run_len;
            let escape = &code.text[at..span.end];
            // Every escape stands for one character, but for one that joins two lines.
            if !escape.starts_with("\\\n") {
                let character = self.text.get(start..).and_then(|rest| rest.chars().next());
                start += character.map_or(0, char::len_utf8);
            }
            at += escape_len(escape);
        }
        self.trace(start, code, at..span.end);
    }
}

/// The length of the escape that `text` starts with, which the lexer has found valid.
fn escape_len(text: &str) -> usize {
    match text.as_bytes() {
        [_, b'\n', ..] => text.len() - text[1..].trim_start_matches([' ', '\t', '\n', '\r']).len(),
        [_, b'u', ..] => text.find('}').map_or(text.len(), |brace| brace + 1),
        [_, b'x', ..] => r"\x41".len(),
        _ => r"\n".len(),
    }
}
