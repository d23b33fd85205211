//! Positions of chess and shogi: FEN and SFEN, with `legal` and moves.

use core::fmt;

pub use super::fen::Castling;
use super::fen::{self, Extent};
use super::moves::{self, Observer};
use super::out::padded;
use crate::error::{ParseError, TextError};
use crate::layout::{GameView, PositionBuf, SmallPositionBuf};
use crate::play::check_legal;
use crate::scan::{Cursor, Spans};
use crate::value::{BuiltIn, Dialect, GameOptions, Grammar, Source};

const fn dialect(buffer: &PositionBuf) -> &'static Dialect {
    buffer.game.dialect.expect("chess and shogi have dialects")
}

type Scanner = fn(Cursor<'_>, &mut PositionBuf) -> Result<Extent, TextError>;

const fn scanner(buffer: &PositionBuf) -> Scanner {
    match buffer.game.built_in {
        Some(BuiltIn::Chess) => fen::scan_chess,
        _ => fen::scan_shogi,
    }
}

/// Reads a position by the grammar alone into an empty `buffer`, and returns its moves unplayed.
///
/// It is apart from the dispatch so that a program which only parses links none of the rules.
pub fn read<'t>(
    text: &'t str,
    source: Source,
    buffer: &mut PositionBuf,
) -> Result<&'t str, ParseError> {
    read_with(scanner(buffer), text, source, buffer)
}

/// Like [`read`], and links nothing of shogi.
#[inline]
pub fn read_chess<'t>(
    text: &'t str,
    source: Source,
    buffer: &mut PositionBuf,
) -> Result<&'t str, ParseError> {
    read_with(fen::scan_chess, text, source, buffer)
}

/// Like [`read`], and links nothing of chess.
#[inline]
pub fn read_shogi<'t>(
    text: &'t str,
    source: Source,
    buffer: &mut PositionBuf,
) -> Result<&'t str, ParseError> {
    read_with(fen::scan_shogi, text, source, buffer)
}

#[inline]
fn read_with<'t>(
    scan: Scanner,
    text: &'t str,
    source: Source,
    buffer: &mut PositionBuf,
) -> Result<&'t str, ParseError> {
    match Cursor::bounded(text, source).and_then(|cursor| scan(cursor, buffer)) {
        Ok(extent) => Ok(&text[extent.end..]),
        Err(mistake) => Err(mistake.under(Grammar::Game(buffer.game, GameOptions::NONE))),
    }
}

/// Writes FEN.
pub fn write_chess(
    f: &mut fmt::Formatter<'_>,
    view: &GameView<'_>,
    castling: Castling,
) -> fmt::Result {
    padded(f, &|out| fen::write_chess(out, view, castling))
}

/// Writes SFEN.
pub fn write_shogi(f: &mut fmt::Formatter<'_>, view: &GameView<'_>) -> fmt::Result {
    padded(f, &|out| fen::write_shogi(out, view))
}

/// Reads a position and plays its moves. After a broken rule, `buffer` is the position at fault.
pub(super) fn scan(
    start: Cursor<'_>,
    options: GameOptions,
    buffer: &mut SmallPositionBuf,
    observer: Observer<'_>,
) -> Result<Extent, TextError> {
    let plays = matches!(start.source, Source::Literal | Source::Line);
    let extent = match scanner(buffer)(start, buffer) {
        Err(_)
            if plays
                && buffer.game.built_in == Some(BuiltIn::Chess)
                && moves::starts_movetext(start) =>
        {
            *buffer = SmallPositionBuf::new(buffer.game);
            fen::scan_chess(Cursor::new(BuiltIn::Chess.startpos()), buffer)?;
            let end = moves::scan(start, options, buffer, observer)?;
            return Ok(Extent { board: 0, end, has_moves: true, open: false });
        }
        extent => extent?,
    };
    let needed = if extent.has_moves { options.for_moves() } else { options };
    if needed.legal {
        check_legal(buffer.get().view(), needed.chess960).map_err(|failed| {
            Spans::of_fields(start.moved_to(extent.board), dialect(buffer)).locate(failed)
        })?;
    }
    if !extent.has_moves {
        return Ok(extent);
    }
    Ok(Extent {
        end: moves::scan(start.moved_to(extent.end), options, buffer, observer)?,
        open: false,
        ..extent
    })
}
