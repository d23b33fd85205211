//! Checks the strings of one file, each under the comments that cover it.

use std::fmt::Display;
use std::ops::Range;

use super::comments::Comment;
use super::contents::{FileString, with_own_options};
use super::exceptions::Exceptions;
use super::nearest::Readings;
use super::settings::Settings;
use super::traced::{Complaint, Traced};
use crate::line::{first_word, line_end, starts_data};
use crate::source::string::CheckedLine;

/// A data file shows this many of its mistakes, and counts the rest.
const MOST_SHOWN_OF_DATA: usize = 10;
/// The text for `allow` has the board and this many words after it, which are all the fields of FEN.
const FIELDS_TO_ALLOW: usize = 5;
/// Of a longer game, it has only this many bytes before the mistake.
const MOST_BYTES_TO_ALLOW: usize = 120;

/// What a file turned out to hold.
#[derive(Default)]
pub(super) struct CheckedFile {
    pub(super) checked: usize,
    pub(super) skipped: usize,
    /// The number of positions that are refused, whether or not they are shown.
    pub(super) refused: usize,
    /// How many of those are not shown.
    pub(super) hidden: usize,
    /// Their offsets are in the file.
    pub(super) complaints: Vec<Complaint>,
}

/// Checks the `strings` of a file, which are in order. The `code` and its `comments` are those of a Rust file.
pub(super) fn check_file(
    settings: &Settings,
    is_matched: &mut [bool],
    strings: &[FileString],
    code: Option<&str>,
    comments: Vec<Comment>,
) -> CheckedFile {
    let mut result = CheckedFile::default();
    let exceptions = Exceptions::of(comments, &mut result.complaints);
    let mut check = FileCheck { settings, is_matched, code, exceptions, result };
    strings.iter().for_each(|string| check.add_string(string));
    check.result.complaints.extend(check.exceptions.unused());
    check.result
}

struct FileCheck<'c> {
    settings: &'c Settings,
    /// For each text of `allow`, whether it has matched.
    is_matched: &'c mut [bool],
    /// The whole file, if it is Rust.
    code: Option<&'c str>,
    exceptions: Exceptions,
    result: CheckedFile,
}

impl FileCheck<'_> {
    fn add_string(&mut self, string: &FileString) {
        let traced = &string.text;
        let outer = with_own_options(self.settings.options, &string.own_checks);
        if let Some(report) = &string.as_moves {
            let whole = 0..traced.text.len();
            let skip = self.exceptions.added_to(outer, traced.span_in_file(whole.clone())).skip;
            self.exceptions.mark_as_used();
            if !skip && !self.is_allowed(traced, whole.clone()) {
                self.refuse(traced, whole, 0, report);
            }
            return;
        }
        let readings = Readings::of(string, self.settings);
        let mut start = 0;
        while start < traced.text.len() {
            let first_options =
                self.exceptions.added_to(outer, traced.span_in_file(start..start + 1));
            let mut line = readings.check(start, first_options);
            if line.position_count > 0 {
                // Only now is it known how far the position reaches, and so which comments cover it.
                let options =
                    self.exceptions.added_to(outer, traced.span_in_file(line.span.clone()));
                self.exceptions.mark_as_used();
                if options != first_options && !options.skip {
                    line = readings.check(start, options);
                }
                if options.skip {
                    self.result.skipped += line.position_count;
                } else if options != outer
                    && let Err(contradiction) = options.validate()
                {
                    let complaint = Complaint::new(traced.in_file(start), contradiction);
                    self.result.complaints.push(complaint);
                } else {
                    self.add_line(traced, &line);
                }
            }
            start = line.span.end + 1;
        }
    }

    fn add_line(&mut self, string: &Traced, line: &CheckedLine<'_>) {
        let is_allowed = line.mistake.is_some() && self.is_allowed(string, line.span.clone());
        self.result.skipped += usize::from(is_allowed);
        self.result.checked += line.position_count - usize::from(is_allowed);
        if let Some(mistake) = &line.mistake
            && !is_allowed
        {
            self.refuse(string, line.last_board..line.span.end, mistake.offset(), mistake);
        }
    }

    /// Whether a text of `allow` is in the `line` of `string` or, if that is the whole string, in its line
    /// of the file.
    fn is_allowed(&mut self, string: &Traced, line: Range<usize>) -> bool {
        if self.settings.allowed.is_empty() {
            return false;
        }
        let code = self.code.filter(|_| line.len() == string.text.len());
        let in_code = code.map_or("", |code| line_around(code, string.in_file(0)));
        let mut is_allowed = false;
        for (text, is_matched) in self.settings.allowed.iter().zip(&mut *self.is_matched) {
            if string.text[line.clone()].contains(text) || in_code.contains(text) {
                *is_matched = true;
                is_allowed = true;
            }
        }
        is_allowed
    }

    /// Reports the mistake at `offset` of `string`, in the position that `span` starts with.
    fn refuse(&mut self, string: &Traced, span: Range<usize>, offset: usize, report: &dyn Display) {
        self.result.refused += 1;
        if self.code.is_none() && self.result.refused > MOST_SHOWN_OF_DATA {
            self.result.hidden += 1;
            return;
        }
        let allowed = text_to_allow(&string.text[span.clone()], offset.saturating_sub(span.start));
        let mut message = format!("{report}\nhelp: to accept it, add `.allow({allowed:?})`");
        // A comment cannot stand inside a string, so that must end on the position's line.
        let to_end = string.span_in_file(span.start..string.text.len());
        if self.code.and_then(|code| code.get(to_end)).is_some_and(|text| !text.contains('\n')) {
            message += " or end this line with `// sashite: skip`";
        }
        self.result.complaints.push(Complaint::new(string.in_file(offset), message));
    }
}

/// The line of `code` that has `offset`. Of a very long one, only the part near that is given, so that many
/// strings on one line take linear time.
fn line_around(code: &str, offset: usize) -> &str {
    const REACH: usize = 4096;
    let start = boundary_before(code, offset.saturating_sub(REACH));
    let end = boundary_before(code, offset + REACH);
    let offset = boundary_before(code, offset);
    let line_start = code[start..offset].rfind('\n').map_or(start, |feed| start + feed + 1);
    &code[line_start..line_end(&code[..end], offset)]
}

/// A part of `position` that tells it from others: its board and its fields, and all up to its mistake at
/// `offset`.
fn text_to_allow(position: &str, offset: usize) -> &str {
    let offset = boundary_before(position, offset);
    let mistake_end = offset + first_word(&position[offset..]).0.len();
    let mut blanks = position.match_indices([' ', '\t']).map(|(at, _)| at);
    let fields = &position[..blanks.nth(FIELDS_TO_ALLOW).unwrap_or(position.len())];
    let ends_fields = |sign| starts_data(sign) || matches!(sign, '"' | '\n' | '\r');
    let fields_end = fields.find(ends_fields).unwrap_or(fields.len());
    let start = boundary_before(position, offset.saturating_sub(MOST_BYTES_TO_ALLOW));
    position[start..fields_end.max(mistake_end)].trim_ascii()
}

/// The last offset up to `at` that is between two characters of `text`.
fn boundary_before(text: &str, at: usize) -> usize {
    (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}
