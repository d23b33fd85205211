//! Receives the entries and errors that a reader finds, and turns them into a book or messages.

use std::fmt::Display;
use std::ops::{ControlFlow, Range};

use sashite_syntax::error::{ErrorKind, ParseError};
use sashite_syntax::layout::{ExtraFields, PositionView, SmallPositionBuf, VariantFields};
use sashite_syntax::notation::moves::{self, Movetext, Played};
use sashite_syntax::notation::{Parsed, built_in};
use sashite_syntax::report;
use sashite_syntax::value::limits::FILE_SQUARES;
use sashite_syntax::value::{Game, Grammar, Source};

use crate::builder::BookBuilder;
use crate::findings::Findings;
use crate::heap::Heap;
use crate::main_line::MainLine;
use crate::notes::Notes;
use crate::plies::Plies;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::text::Line;

/// A file that has passed its checks, laid out as a book.
pub struct CompiledBook {
    /// The book with its index, as `sashite_syntax::layout::BookView` reads it.
    pub bytes: Vec<u8>,
    /// Messages about likely typos in the file. Each starts with the request's path.
    pub warnings: Vec<String>,
}

/// Whether entries are stored as they come, or only counted.
///
/// A short line can spell a large board, so storing every entry would make it slow to refuse a file
/// with too many squares. The first pass therefore stops storing once the file looks too large. If
/// the file fits after all, a second pass stores everything.
pub(crate) enum Storing {
    /// Entries are stored until the file looks set to pass its limit.
    WhileLikelyToFit,
    /// Entries are still checked and counted, but not stored.
    Stopped,
    /// Every entry is stored, since the file is known to fit.
    Always,
}

/// The state of one pass over a file.
pub(crate) struct Collector<'f> {
    pub(crate) request: &'f Request<'f>,
    /// The whole file.
    pub(crate) text: &'f str,
    /// What `startpos` stands for, in chess and shogi.
    pub(crate) start: Option<SmallPositionBuf>,
    errors: Findings<'f>,
    warnings: Findings<'f>,
    builder: BookBuilder,
    storing: Storing,
    plies: Plies,
    /// The number of squares in all the entries so far.
    squares: usize,
    /// The line at which the file passed its limit of squares.
    full_at: Option<usize>,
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
            errors: Findings::new(request.path, text),
            warnings: Findings::new(request.path, text),
            builder: BookBuilder::default(),
            storing,
            plies: Plies::default(),
            squares: 0,
            full_at: None,
        }
    }

    /// Whether the file has passed its limit of squares, so that a reader should stop.
    pub(crate) const fn is_full(&self) -> bool {
        self.full_at.is_some()
    }

    /// Stops storing if the whole file would pass the limit, at the rate of squares per byte that
    /// it has had up to `offset`.
    pub(crate) fn forecast_size(&mut self, offset: usize) {
        // This is `squares / offset > FILE_SQUARES / length`, cross-multiplied to avoid division.
        if matches!(self.storing, Storing::WhileLikelyToFit)
            && self.squares as u64 * self.text.len() as u64 > FILE_SQUARES as u64 * offset as u64
        {
            self.storing = Storing::Stopped;
        }
    }

    /// Whether storing was stopped for a file that turned out to be sound and to fit.
    pub(crate) fn needs_second_pass(&self) -> bool {
        matches!(self.storing, Storing::Stopped) && !self.is_full() && self.errors.is_empty()
    }

    /// Reports a warning at `offset` of the file.
    pub(crate) fn warn(&mut self, offset: usize, report: &dyn Display) {
        self.warnings.add(offset, report);
    }

    /// Reports an error at `offset` of the file.
    pub(crate) fn refuse(&mut self, offset: usize, report: &dyn Display) {
        self.errors.add(offset, report);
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
        self.count_squares(line, position);
        if !self.is_full() && self.errors.is_empty() && !matches!(self.storing, Storing::Stopped) {
            self.builder.add(position, line, extras, fields, notes);
        }
    }

    /// Counts a position on `line` towards the file's limit.
    fn count_squares(&mut self, line: usize, position: PositionView<'_>) {
        self.squares += position.board.square_count();
        if self.squares > FILE_SQUARES {
            self.full_at.get_or_insert(line);
        }
    }

    /// Records a move on `line` in `main_line`, and among the plies if those are wanted. Breaks if
    /// a new ply finds the file past its limit.
    pub(crate) fn observe(
        &mut self,
        played: Played<'_>,
        line: usize,
        main_line: &mut MainLine,
    ) -> ControlFlow<()> {
        main_line.add(played);
        if !self.request.plies {
            return ControlFlow::Continue(());
        }
        let is_new = self.plies.add(played, line);
        if is_new {
            self.count_squares(line, played.before.get().position());
            if self.is_full() {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    /// Checks that each of the `spans` in `moves_line` can be played from `parsed`, which was read
    /// from `position`. Reports the first error, and returns whether there was none.
    pub(crate) fn check_moves(
        &mut self,
        position: Line<'_>,
        parsed: &Parsed<Heap>,
        moves_line: Line<'_>,
        spans: &[Range<usize>],
    ) -> bool {
        let Some((game, game_options)) = self.request.game() else { return true };
        // Moves need a legal position, which the request may not have asked for, so the position is
        // read again with that check.
        let strict_reader = Grammar::Game(game, game_options.for_moves()).from(Source::Line);
        if let Err(error) = strict_reader.read::<()>(position.text) {
            self.refuse_position(position, &error);
            return false;
        }
        for span in spans {
            let mut current = SmallPositionBuf::copy_of(parsed.view(game));
            let movetext = Movetext {
                start: span.start,
                options: game_options,
                ..Movetext::new(&moves_line.text[..span.end])
            };
            let result = movetext.play(&mut current, &mut moves::ignore);
            if let Err(error) = result {
                self.refuse_move(moves_line, &error, &current);
                return false;
            }
        }
        true
    }

    /// Reports a move on `line` that cannot be played from `position`.
    fn refuse_move(&mut self, line: Line<'_>, error: &ParseError, position: &SmallPositionBuf) {
        let word = &line.text[error.span()];
        let looks_like_name = error.kind() == ErrorKind::InvalidMove
            && word.bytes().all(|byte| byte.is_ascii_lowercase());
        let help = if looks_like_name {
            format!(
                "\nhelp: if \"{word}\" starts the next operation, is a \";\" missing before it?"
            )
        } else {
            String::new()
        };
        let report = report::of_moves(error, line.text, position);
        self.refuse(line.start + error.span().start, &format_args!("{report}{help}"));
    }

    /// The book, or the messages that say what is wrong with the file.
    pub(crate) fn finish(mut self) -> Result<CompiledBook, Vec<String>> {
        let path = self.request.path;
        if let Some(line) = self.full_at {
            return Err(vec![format!(
                "{path}:{line}:1: the file has more squares in all than the limit of {FILE_SQUARES}"
            )]);
        }
        if !self.errors.is_empty() {
            return Err(self.errors.finish("bad line"));
        }
        self.store_plies();
        self.warn_if_no_moves_were_checked();
        let Some(bytes) = self.builder.finish() else {
            let missing =
                if self.request.plies { "moves" } else { "positions, expected one on each line" };
            return Err(vec![format!("{path}: the file has no {missing}")]);
        };
        Ok(CompiledBook { bytes, warnings: self.warnings.finish("likely typo") })
    }

    /// Makes an entry of each ply. This comes last, since only then are the counts known.
    fn store_plies(&mut self) {
        for ply in &self.plies.all {
            let mut notes = Notes::default();
            notes.add("sm", ply.played.as_str());
            notes.add("count", &ply.count.to_string());
            let position = ply.position.view();
            self.builder.add(position, ply.line, ply.extras, VariantFields::DEFAULT, &notes);
        }
    }

    /// Warns if the option `moves` names only operations that no entry has.
    fn warn_if_no_moves_were_checked(&mut self) {
        let wanted = self.request.moves;
        if wanted.is_empty() || self.builder.names().any(|name| self.request.checks_moves_of(name))
        {
            return;
        }
        let message = format!(
            "likely typo: `moves = {wanted:?}` checks nothing, since no entry has such an operation"
        );
        self.warn(0, &message);
    }
}

/// The usual first position of `game`, which must be chess or shogi.
fn start_position(game: &'static Game) -> SmallPositionBuf {
    let mut start = SmallPositionBuf::new(game);
    built_in::read("startpos", Source::Command, &mut start).expect("chess and shogi have a start");
    start
}
