//! What is wrong with a file, in the words that the compiler shows.

use std::fmt::{self, Display};
use std::ops::Range;

use sashite_syntax::report::Excerpt;

use crate::text::place;

/// More than these are counted but not shown.
const MOST_SHOWN: usize = 10;

/// The errors or the warnings of one file.
pub(crate) struct Findings<'f> {
    path: &'f str,
    text: &'f str,
    shown: Vec<String>,
    count: usize,
}

impl<'f> Findings<'f> {
    pub(crate) const fn new(path: &'f str, text: &'f str) -> Self {
        Self { path, text, shown: Vec::new(), count: 0 }
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Adds one at `offset` of the file.
    pub(crate) fn add(&mut self, offset: usize, report: &dyn Display) {
        self.count += 1;
        if self.count <= MOST_SHOWN {
            let (line, column) = place(self.text, offset);
            self.shown.push(format!("{}:{line}:{column}: {report}", self.path));
        }
    }

    pub(crate) fn finish(mut self, noun: &str) -> Vec<String> {
        let rest = self.count - self.shown.len();
        if rest > 0 {
            let plural = if rest == 1 { "" } else { "s" };
            self.shown.push(format!("{}: and {rest} more {noun}{plural}", self.path));
        }
        self.shown
    }
}

/// A mistake that is the file's and not a position's.
pub(crate) struct Refusal {
    pub(crate) span: Range<usize>,
    pub(crate) message: String,
    /// Empty if there is none.
    pub(crate) help: String,
}

impl Refusal {
    pub(crate) fn new(span: Range<usize>, message: impl Display) -> Self {
        Self { span, message: message.to_string(), help: String::new() }
    }

    pub(crate) fn help(self, help: impl Display) -> Self {
        Self { help: help.to_string(), ..self }
    }

    /// The message, the line of `text` with carets under the span, and the help.
    pub(crate) fn report<'r>(&'r self, text: &'r str) -> impl Display {
        Report(self, text)
    }
}

struct Report<'r>(&'r Refusal, &'r str);

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(Refusal { span, message, help }, text) = self;
        write!(f, "{message}{}", Excerpt { text, span: span.clone() }.line())?;
        if help.is_empty() { Ok(()) } else { write!(f, "\nhelp: {help}") }
    }
}
