//! Checks every file under a path, and words the result.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{panic, thread};

use proc_macro2::extra::invalidate_current_thread_spans;
use sashite_syntax::text::Count;

use super::calls::redefined_names;
use super::candidates::{has_candidate, needs_lexing};
use super::contents::{Contents, FileString};
use super::file::{CheckedFile, check_file};
use super::files::{self, FileSet, is_rust, real_path};
use super::settings::Settings;
use super::traced::{Complaint, Traced};
use crate::location::Location;

const NO_POSITION: &str = "found no position, so nothing was checked\n\
help: a position is a board with its fields, or a line that starts with a board or with \"startpos\"; \
one in a macro such as `fen!`, or under an attribute such as `check_fen`, does not count";
const OTHER_GAMES: &str =
    "help: each game needs a call of its own, such as `.read::<Sfen>()` for shogi";

/// How much was checked.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Counts {
    /// The positions that were checked.
    pub checked: usize,
    /// The positions under `skip`, and those that `allow` accepts.
    pub skipped: usize,
    /// The files with a position that was checked.
    pub files: usize,
}

/// Checks the positions in the files that `settings` name. The error is a report of every mistake.
pub fn check_folder(settings: &Settings) -> Result<Counts, String> {
    settings.validate()?;
    // The lexer keeps each file's text until every span of its thread is dropped. On a thread of our
    // own, that spoils none of the caller's spans.
    let outcome = thread::scope(|scope| scope.spawn(|| FolderCheck::new(settings).run()).join());
    outcome.unwrap_or_else(|payload| panic::resume_unwind(payload))
}

struct FolderCheck<'s> {
    settings: &'s Settings,
    file_set: FileSet<'s>,
    /// For each text of `allow`, whether it has matched.
    is_matched: Vec<bool>,
    /// The data files, each under its real path.
    data: BTreeMap<PathBuf, PathBuf>,
    /// The real paths of the files that are not read as data: Rust files, and those that a macro checks.
    no_data: HashSet<PathBuf>,
    counts: Counts,
    /// Each file's messages, which start with its path.
    messages: BTreeMap<PathBuf, Vec<String>>,
    mistake_count: usize,
    has_bad_position: bool,
}

impl<'s> FolderCheck<'s> {
    fn new(settings: &'s Settings) -> Self {
        Self {
            settings,
            file_set: FileSet::of(settings),
            is_matched: vec![false; settings.allowed.len()],
            data: BTreeMap::new(),
            no_data: HashSet::new(),
            counts: Counts::default(),
            messages: BTreeMap::new(),
            mistake_count: 0,
            has_bad_position: false,
        }
    }

    /// Rust comes first, since it says which other files are to be read.
    fn run(mut self) -> Result<Counts, String> {
        let mut rust = Vec::new();
        for (path, reached) in self.file_set.files().collect::<Vec<_>>() {
            let code = match reached {
                Ok(()) => is_rust(&path).then(|| files::read_rust(&path)).transpose(),
                Err(error) => Err(error.into()),
            };
            match code {
                Ok(Some(code)) => rust.push((path, code)),
                Ok(None) => _ = self.data.insert(real_path(&path), path),
                Err(unreadable) => self.refuse_file(&path, unreadable),
            }
        }
        let redefined: Vec<&str> =
            rust.iter().flat_map(|(_, code)| redefined_names(code)).collect();
        for (path, code) in rust {
            self.no_data.insert(real_path(&path));
            if needs_lexing(&self.settings.grammars, &code) {
                self.add_rust(&path, &Traced::of_file(code), &redefined);
                invalidate_current_thread_spans();
            }
        }
        for (real, path) in std::mem::take(&mut self.data) {
            if !self.no_data.contains(&real) {
                self.add_data(&path);
            }
        }
        self.finish()
    }

    fn add_rust(&mut self, path: &Path, file: &Traced, redefined: &[&str]) {
        let contents = match Contents::of(file, self.settings, redefined) {
            Ok(contents) => contents,
            // A test of compile errors may be no Rust on purpose.
            Err(_) if !has_candidate(&self.settings.grammars, &file.text) => return,
            Err(Complaint { offset, message }) => {
                let location = Location::of(&file.text, offset);
                return self.refuse_file(path, format_args!(":{location}: {message}"));
            }
        };
        let Contents { strings, comments, includes, .. } = contents;
        let mut result =
            check_file(self.settings, &mut self.is_matched, &strings, Some(&file.text), comments);
        for include in includes {
            let named = include.resolve(path, self.file_set.folder);
            let real = real_path(&named);
            if include.checks_itself || self.file_set.excludes(&real) {
                self.no_data.insert(real);
            } else if real.exists() {
                let shown = self.file_set.folder.join(self.file_set.relative(&named));
                self.data.entry(real).or_insert(shown);
            } else {
                let help = self.exclude_help(&named);
                let message =
                    format!("this includes {}, which does not exist\n{help}", real.display());
                result.complaints.push(Complaint::new(include.offset, message));
            }
        }
        self.add_result(path, &file.text, &mut result);
    }

    fn add_data(&mut self, path: &Path) {
        let strings = match files::read_data(path) {
            Ok(text) => [FileString::plain(Traced::of_file(text))],
            Err(unreadable) => return self.refuse_file(path, unreadable),
        };
        let mut result =
            check_file(self.settings, &mut self.is_matched, &strings, None, Vec::new());
        self.add_result(path, &strings[0].text.text, &mut result);
        if result.refused == 0 {
            return;
        }
        let help = self.exclude_help(path);
        let messages = self.messages.entry(path.to_owned()).or_default();
        if result.hidden > 0 {
            let count = Count(result.hidden, "more mistake");
            messages.push(format!("{}: and {count}", path.display()));
        }
        if let Some(last) = messages.last_mut() {
            *last += &format!("\n{help}");
        }
    }

    fn add_result(&mut self, path: &Path, text: &str, result: &mut CheckedFile) {
        self.counts.checked += result.checked;
        self.counts.skipped += result.skipped;
        self.counts.files += usize::from(result.checked > 0);
        self.mistake_count += result.complaints.len() + result.hidden;
        self.has_bad_position |= result.refused > 0;

        let messages = self.messages.entry(path.to_owned()).or_default();
        result.complaints.sort_by_key(|complaint| complaint.offset);
        let mut location = Location::START;
        let mut passed = 0;
        for Complaint { offset, message } in &result.complaints {
            let offset = text.len().min(*offset);
            location = location.after(&text.as_bytes()[passed..offset]);
            passed = offset;
            messages.push(format!("{}:{location}: {message}", path.display()));
        }
    }

    /// Reports a file that cannot be read. The `problem` is what follows its path.
    fn refuse_file(&mut self, path: &Path, problem: impl Display) {
        let mut message = format!("{}{problem}", path.display());
        if path != self.settings.root {
            message += &format!("\n{}", self.exclude_help(path));
        }
        self.mistake_count += 1;
        self.messages.entry(path.to_owned()).or_default().push(message);
    }

    fn exclude_help(&self, path: &Path) -> String {
        format!("help: to leave this file out, add `.exclude({:?})`", self.file_set.relative(path))
    }

    /// The count comes first, so that each path starts a line even in the message of `unwrap`.
    fn finish(self) -> Result<Counts, String> {
        let texts = self.settings.allowed.iter().zip(self.is_matched);
        let idle = texts.filter(|(_, is_matched)| !is_matched).map(|(text, _)| {
            format!("`.allow({text:?})` matches no refused position\nhelp: take this call out")
        });
        let idle: Vec<String> = idle.collect();
        let mistake_count = self.mistake_count + idle.len();
        if mistake_count == 0 && self.counts == Counts::default() {
            return Err(format!("{}: {NO_POSITION}", self.settings.root.display()));
        }
        if mistake_count == 0 {
            return Ok(self.counts);
        }
        let mut paragraphs = vec![format!("found {}", Count(mistake_count, "mistake"))];
        paragraphs.extend(self.messages.into_values().flatten().chain(idle));
        paragraphs.extend(self.has_bad_position.then(|| OTHER_GAMES.to_owned()));
        Err(paragraphs.join("\n\n"))
    }
}
