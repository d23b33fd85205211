//! Where every layout's entries and mistakes go.

use std::fmt::Display;
use std::ops::{ControlFlow, Range};

use sashite_syntax::error::{ErrorKind, ParseError};
use sashite_syntax::layout::{ExtraFields, PositionView, SmallPositionBuf, VariantFields};
use sashite_syntax::notation::moves::{self, Played};
use sashite_syntax::notation::{Parsed, built_in};
use sashite_syntax::report;
use sashite_syntax::value::limits::FILE_SQUARES;
use sashite_syntax::value::{Game, Grammar, Source};

use crate::builder::BookBuilder;
use crate::findings::{Findings, Refusal};
use crate::heap::Heap;
use crate::notes::Notes;
use crate::plies::{MainLine, Plies};
use crate::text::Line;
use crate::{CompiledBook, Request};

/// Whether entries are laid out as they come. A short line can spell a large board, and laying
/// those out would delay the refusal of a file past its limit.
pub(crate) enum Shelving {
    /// Until the file looks set to pass its limit.
    Wary,
    /// Entries are only counted from here on.
    Stopped,
    /// The file is known to fit.
    Sure,
}

pub(crate) struct Collector<'f> {
    pub(crate) request: &'f Request<'f>,
    /// The whole file.
    pub(crate) text: &'f str,
    /// What `startpos` stands for, in chess and shogi.
    pub(crate) start: Option<SmallPositionBuf>,
    errors: Findings<'f>,
    pub(crate) warnings: Findings<'f>,
    builder: BookBuilder,
    shelving: Shelving,
    plies: Plies,
    squares: usize,
    /// The line at which the file passed its limit.
    full_at: Option<usize>,
}

impl<'f> Collector<'f> {
    pub(crate) fn new(request: &'f Request<'f>, text: &'f str, shelving: Shelving) -> Self {
        let start = request
            .game()
            .filter(|(game, _)| game.built_in.is_some())
            .map(|(game, _)| start_of(game));
        let (errors, warnings) =
            (Findings::new(request.path, text), Findings::new(request.path, text));
        Self {
            request,
            text,
            start,
            errors,
            warnings,
            builder: BookBuilder::default(),
            shelving,
            plies: Plies::default(),
            squares: 0,
            full_at: None,
        }
    }

    /// Whether the file has passed its limit, so that reading on is of no use.
    pub(crate) const fn is_full(&self) -> bool {
        self.full_at.is_some()
    }

    /// Stops shelving if the squares up to `offset`, at the same rate, would pass the limit.
    pub(crate) fn look_ahead(&mut self, offset: usize) {
        if matches!(self.shelving, Shelving::Wary)
            && self.squares as u64 * self.text.len() as u64 > FILE_SQUARES as u64 * offset as u64
        {
            self.shelving = Shelving::Stopped;
        }
    }

    /// Whether the file is sound and fits, though some of its entries were only counted.
    pub(crate) fn was_too_wary(&self) -> bool {
        matches!(self.shelving, Shelving::Stopped) && !self.is_full() && self.errors.is_empty()
    }

    /// Reports a mistake at `offset` of the file.
    pub(crate) fn refuse(&mut self, offset: usize, report: &dyn Display) {
        self.errors.add(offset, report);
    }

    pub(crate) fn refuse_in(&mut self, line: Line<'_>, refusal: &Refusal) {
        self.refuse(line.start + refusal.span.start, &refusal.report(line.text));
    }

    pub(crate) fn refuse_position(&mut self, line: Line<'_>, error: &ParseError) {
        self.refuse(line.start + error.span().start, &error.report(line.text));
    }

    pub(crate) fn add(
        &mut self,
        line: usize,
        position: PositionView<'_>,
        extras: ExtraFields,
        fields: VariantFields,
        notes: &Notes<'_>,
    ) {
        if self.count_squares(line, position)
            && self.errors.is_empty()
            && !matches!(self.shelving, Shelving::Stopped)
        {
            self.builder.add(position, line, extras, fields, notes);
        }
    }

    /// Whether the file has room for one more position.
    fn count_squares(&mut self, line: usize, position: PositionView<'_>) -> bool {
        self.squares += position.board.square_count();
        if self.squares > FILE_SQUARES {
            self.full_at.get_or_insert(line);
        }
        !self.is_full()
    }

    /// Hears of a move on `line`, and adds it to the plies or to `main_line`.
    pub(crate) fn observe(
        &mut self,
        played: Played<'_>,
        line: usize,
        main_line: &mut MainLine,
    ) -> ControlFlow<()> {
        main_line.add(played);
        if self.request.plies
            && self.plies.add(played, line)
            && !self.count_squares(line, played.before.get().position())
        {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// Checks that each of `spans` in `operands` is moves from the position that was read from
    /// `position`, and returns whether they all are.
    pub(crate) fn check_moves(
        &mut self,
        position: Line<'_>,
        parsed: &Parsed<Heap>,
        operands: Line<'_>,
        spans: &[Range<usize>],
    ) -> bool {
        let Some((game, game_options)) = self.request.game() else { return true };
        if let Err(error) = Grammar::Game(game, game_options.for_moves())
            .from(Source::Line)
            .read::<()>(position.text)
        {
            self.refuse_position(position, &error);
            return false;
        }
        spans.iter().all(|span| {
            let (mut buffer, text) =
                (SmallPositionBuf::copy_of(parsed.view(game)), &operands.text[..span.end]);
            let played = moves::play(
                text,
                span.start,
                Source::Moves,
                game_options,
                &mut buffer,
                &mut |_| ControlFlow::Continue(()),
            );
            let Err(error) = played else { return true };
            let word = &text[error.span()];
            let name = error.kind() == ErrorKind::InvalidMove
                && word.bytes().all(|byte| byte.is_ascii_lowercase());
            let help = if name {
                format!(
                    "\nhelp: if \"{word}\" starts the next operation, is a \";\" missing before it?"
                )
            } else {
                String::new()
            };
            let report = report::of_moves(&error, operands.text, &buffer);
            self.refuse(operands.start + error.span().start, &format_args!("{report}{help}"));
            false
        })
    }

    pub(crate) fn finish(mut self) -> Result<CompiledBook, Vec<String>> {
        let path = self.request.path;
        if let Some(line) = self.full_at {
            return Err(vec![format!(
                "{path}:{line}:1: the file has more squares in all than the limit of {FILE_SQUARES}"
            )]);
        } else if !self.errors.is_empty() {
            return Err(self.errors.finish("bad line"));
        }
        for ply in &self.plies.all {
            let mut notes = Notes::default();
            notes.add("sm", ply.played.as_str());
            notes.add("count", &ply.count.to_string());
            self.builder.add(
                ply.position.view(),
                ply.line,
                ply.extras,
                VariantFields::DEFAULT,
                &notes,
            );
        }
        let missing =
            if self.request.plies { "moves" } else { "positions, expected one on each line" };
        let wanted = self.request.moves;
        if !wanted.is_empty()
            && !self.builder.names().any(|name| self.request.checks_moves_of(name))
        {
            let message = format!(
                "likely typo: `moves = {wanted:?}` checks nothing, since no entry has such an operation"
            );
            self.warnings.add(0, &message);
        }
        let bytes = self
            .builder
            .finish()
            .ok_or_else(|| vec![format!("{path}: the file has no {missing}")])?;
        Ok(CompiledBook { bytes, warnings: self.warnings.finish("likely typo") })
    }
}

fn start_of(game: &'static Game) -> SmallPositionBuf {
    let mut buffer = SmallPositionBuf::new(game);
    built_in::read("startpos", Source::Command, &mut buffer).expect("chess and shogi have a start");
    buffer
}
