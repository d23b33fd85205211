//! Checks the strings of one file, each under the comments that cover it.

use std::ops::Range;

use super::comments::Comment;
use super::contents::Contents;
use super::nearest::Readings;
use super::options::{Settings, SourceOption};
use super::traced::{Complaint, Traced};
use sashite_syntax::grammar::Grammar;

const COVERS_NOTHING: &str = "this comment covers no position\n\
help: at the end of a line it covers that line, and on a line of its own the next item, statement \
or element of a list";

/// What a file turned out to hold.
#[derive(Default)]
pub(super) struct CheckedFile {
    pub(super) checked: usize,
    pub(super) skipped: usize,
    /// Whether one of the mistakes is in a position.
    pub(super) has_bad_position: bool,
    /// In order. Their offsets are in the file.
    pub(super) mistakes: Vec<Complaint>,
}

pub(super) fn check_file(file: &Traced, notations: &[Grammar], settings: Settings) -> CheckedFile {
    let mut result = CheckedFile::default();
    let contents = match Contents::of(file) {
        Ok(contents) => contents,
        Err(mistake) => return CheckedFile { mistakes: vec![mistake], ..result },
    };
    let mut exceptions = Exceptions::of(contents.comments, &mut result.mistakes);
    for (string, string_use) in &contents.strings {
        let readings = Readings::of(notations, &string.text, *string_use);
        result.add_string(string, &readings, settings, &mut exceptions);
    }
    let unused = exceptions.all.iter().filter(|exception| !exception.is_used);
    result.mistakes.extend(unused.map(|unused| Complaint::new(unused.start, COVERS_NOTHING)));
    result.mistakes.sort_by_key(|mistake| mistake.offset);
    result
}

impl CheckedFile {
    fn add_string(
        &mut self,
        string: &Traced,
        readings: &Readings<'_>,
        outer: Settings,
        exceptions: &mut Exceptions,
    ) {
        let mut next_start = 0;
        while next_start < string.text.len()
            && let Some(mut line) = readings.check(next_start, outer)
        {
            let start = next_start;
            next_start = line.span.end + 1;
            if line.position_count == 0 {
                continue;
            }
            // Only now is it known how far the position reaches, and so which comments cover it.
            let settings = exceptions.add_to(outer, string.span_in_file(start..line.span.end));
            if settings.skip {
                self.skipped += line.position_count;
                continue;
            }
            if settings != outer {
                line = readings.check(start, settings).unwrap_or(line);
                next_start = line.span.end + 1;
            }
            self.checked += line.position_count;
            if let Some(mistake) = line.mistake {
                self.has_bad_position = true;
                self.mistakes.push(Complaint::new(string.in_file(mistake.offset()), mistake));
            }
        }
    }
}

/// A comment whose options are known.
struct Exception {
    start: usize,
    covers: Range<usize>,
    options: Vec<SourceOption>,
    is_used: bool,
}

/// The exceptions of a file. They are asked about its positions in order, so each is met only once.
struct Exceptions {
    /// By where their cover starts, so that an outer one comes before an inner one.
    all: Vec<Exception>,
    /// How many of them have been reached.
    reached: usize,
    /// The indices of those that have been reached and not yet left behind.
    open: Vec<usize>,
}

impl Exceptions {
    /// A comment with a bad option is added to the `mistakes` instead.
    fn of(comments: Vec<Comment>, mistakes: &mut Vec<Complaint>) -> Self {
        let mut all = Vec::new();
        for Comment { start, options, covers } in comments {
            match SourceOption::parse_list(&options) {
                Ok(options) => all.push(Exception { start, covers, options, is_used: false }),
                Err(message) => mistakes.push(Complaint::new(start, message)),
            }
        }
        all.sort_by_key(|exception| exception.covers.start);
        Self { all, reached: 0, open: Vec::new() }
    }

    /// Adds to `settings` the options of each exception that covers a part of `span`.
    fn add_to(&mut self, mut settings: Settings, span: Range<usize>) -> Settings {
        while self.all.get(self.reached).is_some_and(|next| next.covers.start < span.end) {
            self.open.push(self.reached);
            self.reached += 1;
        }
        self.open.retain(|&index| span.start < self.all[index].covers.end);
        for &index in &self.open {
            let exception = &mut self.all[index];
            exception.is_used = true;
            settings = settings.with(&exception.options);
        }
        settings
    }
}
