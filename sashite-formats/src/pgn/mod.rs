//! Reads PGN, in which each game has tags and then moves, and may lack either.
//!
//! `sashite_syntax::movetext` reads the moves, and decides where they end.

mod recognise;
mod start;
mod tags;

use sashite_syntax::game::{DeclaredFields, SmallPositionBuf};
use sashite_syntax::movetext::{self, DOUBLE_FORFEIT, Movetext, skip_game};
use sashite_syntax::read;
use sashite_syntax::report;
use sashite_syntax::text::TextKind;

pub(crate) use self::recognise::{has_operations, is_pgn};
use self::start::{GameStart, second_fen};
use self::tags::{Spacing, Tag, first_game_len};
use crate::book::{Collector, GameLog, GameRecord, Notes, Reported, line_breaks};
use crate::line::{KnownOperations, Operation, Reached, line_end};

/// Reads the collector's file as PGN.
pub(crate) fn read(collector: &mut Collector<'_>) {
    let text = collector.text;
    let mut reader = PgnReader { collector, text, at: 0, line: 1, line_counted_to: 0 };
    reader.skip_comments();
    while reader.at < text.len() && !reader.collector.is_full() {
        if reader.read_tags().and_then(|run| reader.read_games(&run)).is_err() {
            reader.at = skip_game(text, reader.at);
        }
        reader.skip_comments();
    }
}

struct PgnReader<'c, 'f> {
    collector: &'c mut Collector<'f>,
    /// The whole file.
    text: &'f str,
    /// How far it has been read.
    at: usize,
    /// The number of the line at the offset `line_counted_to`.
    line: usize,
    line_counted_to: usize,
}

impl<'f> PgnReader<'_, 'f> {
    fn skip_comments(&mut self) {
        let text = self.text;
        self.at = read::pgn_comments(text, self.at, &mut |doubt| {
            if !self.collector.request.lenient {
                self.collector.refuse(doubt.span().start, &doubt.report(text));
            }
        });
    }

    /// Reads tags for as long as there are any. A bad one does not stop the reading.
    fn read_tags(&mut self) -> Result<Vec<Tag<'f>>, Reported> {
        let text = self.text;
        let mut run: Vec<Tag<'f>> = Vec::new();
        let mut is_sound = true;
        while let [b'[', ..] = text.as_bytes()[self.at..] {
            match Tag::read(text, self.at) {
                Ok(tag) => {
                    self.at = tag.span.end;
                    match run.last_mut() {
                        Some(previous) if tag.repeats(previous, text) => {
                            previous.span.end = tag.span.end;
                        }
                        _ => run.push(tag),
                    }
                }
                Err(refusal) => {
                    self.collector.refuse_in_file(refusal);
                    is_sound = false;
                    self.at = line_end(text, self.at);
                }
            }
            self.skip_comments();
        }
        if is_sound { Ok(run) } else { Err(Reported) }
    }

    /// Reads the games of a `run` of tags. The moves after it are those of its last game, and after an
    /// error, `at` is among them.
    fn read_games(&mut self, mut run: &[Tag<'f>]) -> Result<(), Reported> {
        loop {
            let (tags, later) = run.split_at(first_game_len(run, self.text));
            let game_start = tags.first().map_or(self.at, |tag| tag.span.start);
            self.line += line_breaks(&self.text[self.line_counted_to..game_start]);
            self.line_counted_to = game_start;
            if later.is_empty() {
                return self.read_game(tags);
            }
            self.check_moves_have_one_start(tags, later)?;
            if let Ok(start) = GameStart::read(tags, &|| false, self.collector) {
                self.add_game(tags, &start.position, &GameRecord::EMPTY);
            }
            run = later;
        }
    }

    /// `[FEN "a"]` and then `[FEN "b"]` on the next line are two games. But if moves follow them,
    /// either may be the start of those moves, and that is refused.
    fn check_moves_have_one_start(
        &mut self,
        tags: &[Tag<'_>],
        later: &[Tag<'_>],
    ) -> Result<(), Reported> {
        if let [only] = tags
            && only.is_named("FEN")
            && Spacing::between(only, &later[0], self.text) != Spacing::BlankLine
            && first_game_len(later, self.text) == later.len()
            && movetext::is_more_than_result(self.text, self.at)
        {
            return Err(self.collector.refuse_in_file(second_fen(&later[0])));
        }
        Ok(())
    }

    /// Plays the moves of the game with these `tags`.
    fn read_game(&mut self, tags: &[Tag<'f>]) -> Result<(), Reported> {
        let Self { text, at, .. } = *self;
        let has_moves = || movetext::is_more_than_result(text, at);
        let GameStart { mut position, options, first_number } =
            GameStart::read(tags, &has_moves, self.collector)?;
        let movetext = Movetext {
            text,
            start: at,
            text_kind: TextKind::Pgn,
            options,
            first_number,
            is_double_forfeit: tags
                .iter()
                .any(|tag| tag.is_named("Result") && tag.value.trim() == DOUBLE_FORFEIT),
        };
        let mut log = GameLog::new(self.collector, self.line, options.chess960);
        let played = read::movetext(movetext, &mut position, &mut log);
        let record = log.record;
        match played {
            Ok(end) => {
                self.at = end;
                self.add_game(tags, &position, &record);
                Ok(())
            }
            Err(error) => {
                self.at = error.span().start;
                Err(self.collector.refuse(self.at, &report::of_moves(&error, text, &position)))
            }
        }
    }

    /// Adds a game that ended in `last`, or with `plies` its moves, unless one of its tags is refused.
    fn add_game(&mut self, tags: &[Tag<'_>], last: &SmallPositionBuf, record: &GameRecord) {
        let position = last.get().view();
        let reached = Reached { position: Some(position), ending: record.ending };
        let mut known = KnownOperations::default();
        for tag in tags {
            let operation =
                Operation { name: tag.name, line: self.text, value: tag.value_span.clone() };
            if self.collector.apply(&mut known, &operation, 0, reached).is_err() {
                return;
            }
        }
        if self.collector.request.plies.is_some() {
            return record.count_plies(&known, &position, self.line, self.collector);
        }
        let mut notes = Notes::default();
        let usual_start = self.collector.start.as_ref().expect("chess has a usual start");
        record.main_line.describe(usual_start, &mut notes);
        for tag in tags {
            notes.add(tag.name, &tag.value);
        }
        if let Some(played) = known.supplied_move {
            notes.supply(played);
        }
        let common = known.counters(last.common);
        self.collector.add(self.line, position.position, common, DeclaredFields::DEFAULT, &notes);
    }
}
