//! Says which `// sashite:` comments cover a position.

use std::collections::HashMap;
use std::ops::Range;

use super::comments::Comment;
use super::settings::comment_options;
use super::traced::Complaint;
use crate::arguments::CheckOptions;

const COVERS_NOTHING: &str = "this comment covers no position\n\
help: at the end of a line it covers that line, and on a line of its own the next item, statement \
or element of a list";

/// A comment whose options are known.
struct Exception {
    start: usize,
    covers: Range<usize>,
    options: CheckOptions,
    is_used: bool,
}

/// The exceptions of a file. They are asked about its positions in order, so each is met only once.
pub(super) struct Exceptions {
    /// By where their cover starts, so that an outer one comes before an inner one.
    all: Vec<Exception>,
    /// How many of them have been reached.
    reached: usize,
    /// The indices of those that have been reached and not yet left behind.
    open: Vec<usize>,
}

impl Exceptions {
    /// A comment with a bad option is added to the `complaints` instead.
    pub(super) fn of(comments: Vec<Comment>, complaints: &mut Vec<Complaint>) -> Self {
        // A file has few different comments, however many it has.
        let mut parsed = HashMap::new();
        let mut all = Vec::new();
        for Comment { start, options, covers } in comments {
            match parsed.entry(options).or_insert_with_key(|text| comment_options(text)) {
                Ok(options) => {
                    all.push(Exception { start, covers, options: *options, is_used: false })
                }
                Err(message) => complaints.push(Complaint::new(start, message)),
            }
        }
        all.sort_by_key(|exception| exception.covers.start);
        Self { all, reached: 0, open: Vec::new() }
    }

    /// The `outer` options, with those of each exception that covers a part of `span`.
    pub(super) fn added_to(&mut self, outer: CheckOptions, span: Range<usize>) -> CheckOptions {
        while self.all.get(self.reached).is_some_and(|next| next.covers.start < span.end) {
            self.open.push(self.reached);
            self.reached += 1;
        }
        self.open.retain(|&index| span.start < self.all[index].covers.end);
        self.open.iter().fold(outer, |options, &index| self.all[index].options.added_to(options))
    }

    /// Takes note that the last span that was asked about has a position.
    pub(super) fn mark_as_used(&mut self) {
        for &index in &self.open {
            self.all[index].is_used = true;
        }
    }

    /// A complaint for each that has covered no position.
    pub(super) fn unused(&self) -> impl Iterator<Item = Complaint> {
        let unused = self.all.iter().filter(|exception| !exception.is_used);
        unused.map(|unused| Complaint::new(unused.start, COVERS_NOTHING))
    }
}
