//! Checks every file under a path, and words the result.

use std::path::Path;
use std::{panic, thread};

use proc_macro2::extra::invalidate_current_thread_spans;
use sashite_syntax::text::Count;

use super::file::check_file;
use super::files;
use super::options::{Settings, SourceOption};
use super::traced::Traced;
use crate::location::Location;
use sashite_syntax::grammar::Grammar;

const NO_NOTATION: &str = "no type of position was named, so nothing can be checked\n\
help: call `read`, as in `Sources::new().read::<Fen>()`";
const NO_POSITION: &str = "found no position, so nothing was checked\n\
help: a position is a board with its fields, or a line that starts with a board or with \"startpos\"; \
one in a macro such as `fen!`, or under an attribute such as `check_fen`, does not count";
const HOW_TO_EXCEPT: &str = "help: if a string is meant to be as it is, end its line with \
`// sashite: skip`, or with an option, as in `// sashite: partial`\n\
help: each game needs a call of its own, such as `.read::<Sfen>()` for shogi";

/// How much was checked.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Counts {
    /// The positions that were checked.
    pub checked: usize,
    /// The positions under `// sashite: skip`.
    pub skipped: usize,
    /// The files with a position that was checked.
    pub files: usize,
}

/// Checks the positions in the Rust files under `root`. The `options` replace those of the
/// `notations`. The error is a report of every mistake.
pub fn check_folder(
    root: &Path,
    notations: &[Grammar],
    options: &[SourceOption],
) -> Result<Counts, String> {
    if notations.is_empty() {
        return Err(NO_NOTATION.to_owned());
    }
    SourceOption::check_list(options)?;
    let settings = Settings::DEFAULT.with(options);
    // The lexer keeps each file's text until every span of its thread is dropped. On a thread of our
    // own, that spoils none of the caller's spans.
    let outcome =
        thread::scope(|scope| scope.spawn(|| check_files(root, notations, settings)).join());
    outcome.unwrap_or_else(|payload| panic::resume_unwind(payload))
}

fn check_files(root: &Path, notations: &[Grammar], settings: Settings) -> Result<Counts, String> {
    let mut findings = Findings::default();
    for path in files::rust_files(root) {
        match path.and_then(|path| Ok((files::read(&path)?, path))) {
            Ok((text, path)) => findings.add_file(&path, text, notations, settings),
            Err(unreadable) => findings.messages.push(unreadable.to_string()),
        }
        invalidate_current_thread_spans();
    }
    if !findings.messages.is_empty() {
        return Err(findings.report());
    }
    if findings.counts == Counts::default() {
        return Err(format!("{}: {NO_POSITION}", root.display()));
    }
    Ok(findings.counts)
}

#[derive(Default)]
struct Findings {
    counts: Counts,
    /// Each starts with its path.
    messages: Vec<String>,
    has_bad_position: bool,
}

impl Findings {
    fn add_file(&mut self, path: &Path, text: String, notations: &[Grammar], settings: Settings) {
        let file = Traced::of_file(text);
        let result = check_file(&file, notations, settings);
        self.counts.checked += result.checked;
        self.counts.skipped += result.skipped;
        self.counts.files += usize::from(result.checked > 0);
        self.has_bad_position |= result.has_bad_position;

        let mut location = Location::START;
        let mut passed = 0;
        for mistake in result.mistakes {
            let offset = mistake.offset.min(file.text.len());
            location = location.after(&file.text.as_bytes()[passed..offset]);
            passed = offset;
            self.messages.push(format!("{}:{location}: {}", path.display(), mistake.message));
        }
    }

    /// The count comes first, so that each path starts a line even in the message of `unwrap`.
    fn report(self) -> String {
        let mistakes = Count(self.messages.len(), "mistake");
        let mut paragraphs = vec![format!("found {mistakes}")];
        paragraphs.extend(self.messages);
        if self.has_bad_position {
            paragraphs.push(HOW_TO_EXCEPT.to_owned());
        }
        paragraphs.join("\n\n")
    }
}
