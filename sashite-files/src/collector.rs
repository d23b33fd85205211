//! Receives the entries and errors that a reader finds, and turns them into a book or messages.

use std::fmt::Display;

use sashite_syntax::error::{Doubt, ParseError};
use sashite_syntax::layout::{
    ExtraFields, PositionBuf, PositionView, SmallPositionBuf, VariantFields,
};
use sashite_syntax::notation::built_in;
use sashite_syntax::report;
use sashite_syntax::value::{Game, Source, Strictness};

use crate::builder::BookBuilder;
use crate::findings::Findings;
use crate::notes::Notes;
use crate::opening_tree::OpeningTree;
use crate::plies::Plies;
use crate::refusal::Refusal;
use crate::request::{PlyOptions, Request, is_listed};
use crate::size::{BookSize, Storing};
use crate::text::Line;

/// A file that has passed its checks, laid out as a book.
pub struct CompiledBook {
    /// The book with its index, as `sashite_syntax::layout::BookView` reads it.
    pub bytes: Vec<u8>,
    /// Messages about likely typos and doubts in the file. Each starts with the request's path.
    pub warnings: Vec<String>,
}

/// Stands for an error that the collector has been given already.
pub(crate) struct Reported;

/// The state of one pass over a file.
pub(crate) struct Collector<'f> {
    pub(crate) request: &'f Request<'f>,
    /// The whole file.
    pub(crate) text: &'f str,
    /// What `startpos` stands for, in chess and shogi.
    pub(crate) start: Option<SmallPositionBuf>,
    pub(crate) size: BookSize,
    pub(crate) plies: Plies,
    pub(crate) tree: OpeningTree,
    errors: Findings<'f>,
    typos: Findings<'f>,
    doubts: Findings<'f>,
    builder: BookBuilder,
}

impl<'f> Collector<'f> {
    pub(crate) fn new(request: &'f Request<'f>, text: &'f str, storing: Storing) -> Self {
        let start = match request.game() {
            Some((game, _)) if game.built_in.is_some() => Some(start_position(game)),
            _ => None,
        };
        Self {
            request,
            text,
            start,
            size: BookSize::new(text.len(), storing),
            plies: Plies::default(),
            tree: OpeningTree::default(),
            errors: Findings::new(request.path, text),
            typos: Findings::new(request.path, text),
            doubts: Findings::new(request.path, text),
            builder: BookBuilder::default(),
        }
    }

    /// Whether the book has passed a limit, so that a reader should stop.
    pub(crate) const fn is_full(&self) -> bool {
        self.size.full_at.is_some()
    }

    /// Whether storing was stopped for a file that turned out to be sound and to fit.
    pub(crate) fn needs_second_pass(&self) -> bool {
        self.size.storing == Storing::Stopped && !self.is_full() && self.errors.is_empty()
    }

    /// Reports a likely typo at `offset` of the file.
    pub(crate) fn warn(&mut self, offset: usize, report: &dyn Display) {
        self.typos.add(offset, report);
    }

    /// Reports a doubt at `offset` of the file, as the options `strict` and `lenient` ask.
    pub(crate) fn doubt(&mut self, offset: usize, report: &dyn Display) {
        let strictness = self.request.strictness;
        let findings = match strictness {
            Strictness::Usual => &mut self.doubts,
            Strictness::Strict => &mut self.errors,
            Strictness::Lenient => return,
        };
        findings.add(offset, &format_args!("{report}\n{}", strictness.help()));
    }

    /// Reports a `doubt` whose span is in `line`, with the `position` at which it arose.
    pub(crate) fn doubt_in(&mut self, line: Line<'_>, doubt: &Doubt, position: &PositionBuf) {
        let report = report::of_doubt(doubt, line.text, Some(position));
        self.doubt(line.start + doubt.span.start, &report);
    }

    /// Reports an error at `offset` of the file.
    pub(crate) fn refuse(&mut self, offset: usize, report: &dyn Display) {
        self.errors.add(offset, report);
    }

    /// Reports a `refusal` whose span is in the whole file.
    pub(crate) fn refuse_in_file(&mut self, refusal: &Refusal) -> Reported {
        self.refuse(refusal.span.start, &refusal.report(self.text));
        Reported
    }

    /// Reports a `refusal` whose span is in `line`.
    pub(crate) fn refuse_in(&mut self, line: Line<'_>, refusal: &Refusal) {
        self.refuse(line.start + refusal.span.start, &refusal.report(line.text));
    }

    /// Reports an `error` in the position that was read from `line`.
    pub(crate) fn refuse_position(&mut self, line: Line<'_>, error: &ParseError) {
        self.refuse(line.start + error.span().start, &error.report(line.text));
    }

    /// Adds an entry. After an error there will be no book, so the entry is only counted.
    pub(crate) fn add(
        &mut self,
        line: usize,
        position: PositionView<'_>,
        extras: ExtraFields,
        fields: VariantFields,
        notes: &Notes<'_>,
    ) {
        self.size.add_position(line, position);
        self.size.add_notes(line, notes);
        let is_stopped = matches!(self.size.storing, Storing::Stopped);
        if !self.is_full() && self.errors.is_empty() && !is_stopped {
            self.builder.add(position, line, extras, fields, notes);
        }
    }

    /// The book, or the messages that say what is wrong with the file.
    pub(crate) fn finish(mut self) -> Result<CompiledBook, Vec<String>> {
        let Request { path, plies, .. } = *self.request;
        if let Some(line) = self.size.full_at {
            let help =
                if plies.is_some() { "\nhelp: cut the games, as with `plies = 20`" } else { "" };
            return Err(vec![format!("{path}:{line}:1: {}{help}", self.size.passed_limit())]);
        }
        if !self.errors.is_empty() {
            return Err(self.errors.finish("bad line"));
        }
        if let Some(options) = plies {
            self.store_plies(options);
        }
        self.warn_of_idle_options();
        let Some(bytes) = self.builder.finish() else {
            return Err(vec![format!("{path}: {}", why_empty(plies, &self.plies))]);
        };
        let mut warnings = self.typos.finish("likely typo");
        warnings.extend(self.doubts.finish("likely mistake"));
        Ok(CompiledBook { bytes, warnings })
    }

    /// Makes an entry of each ply. This comes last, since only then are the counts known.
    fn store_plies(&mut self, options: PlyOptions) {
        for ply in &self.plies.all {
            if ply.count >= options.min_count {
                let notes = ply.notes(options.results);
                let position = ply.position.view();
                self.builder.add(position, ply.line, ply.extras, VariantFields::DEFAULT, &notes);
            }
        }
    }

    /// Warns of each option that found nothing in the file to work on.
    fn warn_of_idle_options(&mut self) {
        for (option, wanted) in [("moves", self.request.moves), ("played", self.request.played)] {
            if !wanted.is_empty() && !self.builder.names().any(|name| is_listed(name, wanted)) {
                let why = "since no entry has such an operation";
                self.warn(
                    0,
                    &format_args!("likely typo: `{option} = {wanted:?}` checks nothing, {why}"),
                );
            }
        }
        if self.request.counts_results() && !self.plies.has_results {
            self.warn(0, &"likely typo: `results` counts nothing, since no game has a result");
        }
    }
}

/// Says why a file with no errors gave no entries.
fn why_empty(options: Option<PlyOptions>, plies: &Plies) -> String {
    let highest_count = plies.all.iter().map(|ply| ply.count).max();
    match (options, highest_count) {
        (None, _) => "the file has no positions, expected one on each line".to_owned(),
        (Some(_), None) => "the file has no moves".to_owned(),
        (Some(PlyOptions { min_count, .. }), Some(highest)) => format!(
            "`min_count = {min_count}` leaves the book empty; the highest count of any move is {highest}"
        ),
    }
}

/// The usual first position of `game`, which must be chess or shogi.
fn start_position(game: &'static Game) -> SmallPositionBuf {
    let mut start = SmallPositionBuf::new(game);
    built_in::read("startpos", Source::Command, &mut start).expect("chess and shogi have a start");
    start
}
