//! Checks the moves that an operation or a cell has as its value.

use std::ops::{ControlFlow, Range};

use sashite_syntax::error::{Doubt, ErrorKind, ParseError};
use sashite_syntax::layout::{PositionBuf, SmallPositionBuf};
use sashite_syntax::notation::Parsed;
use sashite_syntax::notation::moves::{Movetext, Observer, Played};
use sashite_syntax::report;
use sashite_syntax::value::{Game, Grammar, Source};

use crate::collector::{Collector, Reported};
use crate::heap::Heap;
use crate::request::Request;
use crate::rest::words;
use crate::text::Line;

/// The spans of an operation's `value` in `text` that must each be playable from the position.
pub(crate) fn spans_to_check(
    request: &Request<'_>,
    name: &str,
    text: &str,
    value: Range<usize>,
) -> Vec<Range<usize>> {
    if !request.checks_moves_of(name) {
        Vec::new()
    } else if request.plays_moves_of(name) {
        vec![value]
    } else {
        words(text, value).collect()
    }
}

/// Checks that each of the `spans` in `moves_line` can be played from `parsed`, which was read from
/// `position`. It stops at the first error.
pub(crate) fn check(
    position: Line<'_>,
    parsed: &Parsed<Heap>,
    moves_line: Line<'_>,
    spans: &[Range<usize>],
    collector: &mut Collector<'_>,
) -> Result<(), Reported> {
    let Some((game, game_options)) = collector.request.game() else { return Ok(()) };
    if game.built_in.is_none() {
        return check_declared(game, parsed, moves_line, spans, collector);
    }
    // Moves need a legal position, which the request may not have asked for, so the position is
    // read again with that check.
    let strict_reader = Grammar::Game(game, game_options.for_moves()).from(Source::Line);
    if let Err(error) = strict_reader.read::<()>(position.text) {
        collector.refuse_position(position, &error);
        return Err(Reported);
    }
    for span in spans {
        let mut current = SmallPositionBuf::copy_of(parsed.view(game));
        let movetext = Movetext {
            start: span.start,
            options: game_options,
            ..Movetext::new(&moves_line.text[..span.end])
        };
        let played = movetext.play(&mut current, &mut ValueDoubts { moves_line, collector });
        if let Err(error) = played {
            refuse_move(moves_line, &error, &current, collector);
            return Err(Reported);
        }
    }
    Ok(())
}

/// Like [`check`], for a declared game, whose moves cannot be played. So each is checked for its
/// form, and only the first of a span is held to the position.
fn check_declared(
    game: &'static Game,
    parsed: &Parsed<Heap>,
    moves_line: Line<'_>,
    spans: &[Range<usize>],
    collector: &mut Collector<'_>,
) -> Result<(), Reported> {
    for span in spans {
        for (index, word) in words(moves_line.text, span.clone()).enumerate() {
            let text = &moves_line.text[word.clone()];
            let read = match index {
                0 => game.read_move_from(text, parsed.position.view()),
                _ => game.read_move(text),
            };
            if let Err(error) = read {
                let word = Line { start: moves_line.start + word.start, text, ..moves_line };
                collector.refuse_position(word, &error);
                return Err(Reported);
            }
        }
    }
    Ok(())
}

/// Reports a move on `line` that cannot be played from `position`.
fn refuse_move(
    line: Line<'_>,
    error: &ParseError,
    position: &SmallPositionBuf,
    collector: &mut Collector<'_>,
) {
    let word = &line.text[error.span()];
    let looks_like_name = error.kind() == ErrorKind::InvalidMove
        && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let help = if looks_like_name {
        format!("\nhelp: if \"{word}\" starts the next operation, is a \";\" missing before it?")
    } else {
        String::new()
    };
    let report = report::of_moves(error, line.text, position);
    collector.refuse(line.start + error.span().start, &format_args!("{report}{help}"));
}

/// Hands on the doubts in a value. Its moves give no entries.
struct ValueDoubts<'c, 'f> {
    moves_line: Line<'c>,
    collector: &'c mut Collector<'f>,
}

impl Observer for ValueDoubts<'_, '_> {
    fn played(&mut self, _: Played<'_>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn doubted(&mut self, doubt: Doubt, position: &PositionBuf) {
        self.collector.doubt_in(self.moves_line, &doubt, position);
    }
}
