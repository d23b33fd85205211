//! Receives the entries and errors that a reader finds, and turns them into a book or messages.

use std::fmt::Display;

use sashite_syntax::board::PositionView;
use sashite_syntax::book::BookKind;
use sashite_syntax::game::{CommonFields, DeclaredFields, Game, GameView, SmallPositionBuf};
use sashite_syntax::movetext::Outcome;
use sashite_syntax::read;
use sashite_syntax::rules::EngineMove;
use sashite_syntax::text::TextKind;
use sashite_syntax::text::limits::FILE_SQUARES;

use super::builder::BookBuilder;
use super::castling::respelled;
use super::errors::FileErrors;
use super::notes::{Notes, SharedNotes};
use super::plies::{GamePly, Plies, Ply, PlyIndex};
use super::request::{PlyOptions, Request};
use super::size::{BookSize, Storing};
use super::text::Line;
use crate::line::{KnownOperations, Mistake, Operation, Reached, Refusal, is_listed};

/// Stands for an error that the collector has been given already.
pub(crate) struct Reported;

/// The kind of book that a file is to become.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Book,
    Polyglot,
}

/// The state of one pass over a file.
pub(crate) struct Collector<'f> {
    pub(crate) request: &'f Request<'f>,
    /// The whole file.
    pub(crate) text: &'f str,
    /// What `startpos` stands for, in chess and shogi.
    pub(crate) start: Option<SmallPositionBuf>,
    pub(crate) size: BookSize,
    pub(crate) plies: Plies,
    target: Target,
    errors: FileErrors<'f>,
    /// Whether a value has been checked for the option `moves`.
    has_checked_moves: bool,
    /// Whether a value has been checked for the option `played`.
    has_checked_played: bool,
    builder: BookBuilder,
}

impl<'f> Collector<'f> {
    pub(crate) fn new(
        request: &'f Request<'f>,
        text: &'f str,
        target: Target,
        storing: Storing,
    ) -> Self {
        let start = match request.game() {
            Some((game, _)) if game.notation.is_built_in() => Some(start_position(game)),
            _ => None,
        };
        let kind =
            if request.notation().is_chess() { BookKind::Chess } else { BookKind::AsWritten };
        let mut plies = Plies::default();
        plies.keeps_idle_en_passant = target == Target::Polyglot;
        Self {
            request,
            text,
            start,
            size: BookSize::new(text.len(), storing),
            plies,
            target,
            errors: FileErrors::new(request.path, text),
            has_checked_moves: false,
            has_checked_played: false,
            builder: BookBuilder::new(kind),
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

    /// Adds to `known` an `operation` whose line is at `line_start` of the file.
    pub(crate) fn apply(
        &mut self,
        known: &mut KnownOperations,
        operation: &Operation<'_>,
        line_start: usize,
        reached: Reached<'_>,
    ) -> Result<(), Reported> {
        self.has_checked_moves |= is_listed(operation.name, self.request.moves);
        self.has_checked_played |= is_listed(operation.name, self.request.played);
        let read = known.read(operation, reached, &self.request.line_options());
        read.map_err(|mistake| self.refuse(line_start + mistake.offset(), &mistake))
    }

    /// Reports an error at `offset` of the file.
    pub(crate) fn refuse(&mut self, offset: usize, report: &dyn Display) -> Reported {
        self.errors.add(offset, report);
        Reported
    }

    /// Reports a `refusal` whose span is in the whole file.
    pub(crate) fn refuse_in_file(&mut self, refusal: Refusal) -> Reported {
        self.refuse(refusal.span.start, &Mistake::of_refusal(refusal, self.text))
    }

    /// Reports a `refusal` whose span is in `line`.
    pub(crate) fn refuse_in(&mut self, line: Line<'_>, refusal: Refusal) -> Reported {
        self.refuse(line.start + refusal.span.start, &Mistake::of_refusal(refusal, line.text))
    }

    /// Says that the file is a YaneuraOu book.
    pub(crate) const fn mark_as_yaneuraou(&mut self) {
        self.builder.kind = BookKind::YaneuraOu;
    }

    /// The ply of a legal move on `line`. A new one counts towards the book's size.
    pub(crate) fn ply_of(
        &mut self,
        before: &GameView<'_>,
        played: EngineMove,
        line: usize,
    ) -> PlyIndex {
        let takes_rook = self.request.is_chess960() || self.target == Target::Polyglot;
        let known = self.plies.all.len();
        let ply = self.plies.find_or_add(before, respelled(played, before, takes_rook), line);
        if self.plies.all.len() > known {
            self.size.add_position(line, before.position);
        }
        ply
    }

    /// Counts a legal move that `line` says was played this many `times`.
    pub(crate) fn count_move(
        &mut self,
        before: &GameView<'_>,
        played: EngineMove,
        line: usize,
        times: u64,
        outcome: Outcome,
    ) {
        let ply = GamePly { ply: self.ply_of(before, played, line), main_line: true };
        self.plies.count(&[ply], times, outcome);
    }

    /// Stores `notes` once, for several entries to point at.
    pub(crate) fn share(&mut self, notes: &Notes<'_>) -> SharedNotes {
        self.builder.share(notes)
    }

    /// Adds an entry. After an error there will be no book, so the entry is only counted.
    pub(crate) fn add(
        &mut self,
        line: usize,
        position: PositionView<'_>,
        common: CommonFields,
        fields: DeclaredFields,
        notes: &Notes<'_>,
    ) {
        self.size.add_position(line, position);

        let is_stopped = matches!(self.size.storing, Storing::Stopped);
        if !self.is_full() && self.errors.is_empty() && !is_stopped {
            self.builder.add(position, line, common, fields, notes);
        }
    }

    /// The book, or the messages that say what is wrong with the file.
    pub(crate) fn finish(mut self) -> Result<Vec<u8>, Vec<String>> {
        self.check_lines()?;
        // The plies become entries last, since only now are their counts known.
        let with_results = self.request.counts_results();
        for ply in self.take_plies() {
            let notes = ply.notes(with_results);
            let position = ply.position.view();
            self.builder.add(position, ply.line, ply.common, DeclaredFields::DEFAULT, &notes);
        }
        self.check_whole(self.builder.is_empty())?;
        Ok(self.builder.finish())
    }

    /// Like [`finish`](Self::finish), for a caller that lays the plies out in a format of its own.
    pub(crate) fn finish_plies(mut self) -> Result<Vec<Ply>, Vec<String>> {
        self.check_lines()?;
        let plies = self.take_plies();
        self.check_whole(plies.is_empty())?;
        Ok(plies)
    }

    /// Gives the errors that were met while reading, if there were any.
    fn check_lines(&self) -> Result<(), Vec<String>> {
        let Request { path, plies, .. } = *self.request;
        if let Some(line) = self.size.full_at {
            let help =
                if plies.is_some() { "\nhelp: cut the games, as with `plies = 20`" } else { "" };
            let message =
                format!("the file has more squares in all than the limit of {FILE_SQUARES}");
            return Err(vec![format!("{path}:{line}:1: {message}{help}")]);
        }
        if self.errors.is_empty() { Ok(()) } else { Err(self.errors.messages()) }
    }

    /// Takes the plies that were played often enough, and leaves the others.
    fn take_plies(&mut self) -> Vec<Ply> {
        let min_count = self.request.plies.map_or(0, |options| options.min_count);
        self.plies.all.extract_if(.., |ply| ply.is_counted && ply.count >= min_count).collect()
    }

    /// Refuses a book that `is_empty`, and an option that found nothing to work on.
    fn check_whole(&self, is_empty: bool) -> Result<(), Vec<String>> {
        let request = self.request;
        if is_empty {
            return Err(request.refuse_file(why_empty(request.plies, &self.plies)));
        }
        let Some(problem) = self.idle_option().filter(|_| !request.lenient) else { return Ok(()) };
        let help = "drop the option or, if this is meant, add `lenient`";
        Err(request.refuse_file(format_args!("likely mistake: {problem}\nhelp: {help}")))
    }

    /// Describes an option that found nothing in the file to work on, if there is one.
    fn idle_option(&self) -> Option<String> {
        let lists = [
            ("moves", self.request.moves, self.has_checked_moves),
            ("played", self.request.played, self.has_checked_played),
        ];
        for (option, wanted, has_checked) in lists {
            // The readers add these two operations themselves, with moves that are known to be legal.
            let is_added = |name: &str| matches!(name, "sm" | "moves") && is_listed(name, wanted);
            let is_in_book = || self.builder.names().any(is_added);
            if !wanted.is_empty() && !has_checked && !is_in_book() {
                let why = "since no entry has such an operation";
                return Some(format!("`{option} = {wanted:?}` checks nothing, {why}"));
            }
        }
        let lacks_results = self.request.counts_results() && !self.plies.has_results;
        lacks_results.then(|| "`results` counts nothing, since no game has a result".to_owned())
    }
}

/// Says why a file with no errors gave no entries.
fn why_empty(options: Option<PlyOptions>, plies: &Plies) -> String {
    let highest_count = plies.all.iter().filter(|ply| ply.is_counted).map(|ply| ply.count).max();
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
    read::built_in("startpos", TextKind::Command, &mut start)
        .expect("chess and shogi have a start");
    start
}
