//! Positions of chess and shogi: FEN and SFEN, with `legal` and moves.

use core::fmt;

use super::fen::Castling;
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

/// Reads a position by the grammar alone into an empty `buffer`, and returns its moves unplayed.
pub fn read<'t>(
    text: &'t str,
    source: Source,
    buffer: &mut PositionBuf,
) -> Result<&'t str, ParseError> {
    let scanned =
        Cursor::bounded(text, source).and_then(|cursor| fen::scan(cursor, dialect(buffer), buffer));
    match scanned {
        Ok(extent) => Ok(&text[extent.end..]),
        Err(error) => Err(error.under(Grammar::Game(buffer.game, GameOptions::NONE))),
    }
}

/// Writes FEN with file letters for the castling rights.
pub fn write_shredder(f: &mut fmt::Formatter<'_>, view: &GameView<'_>) -> fmt::Result {
    padded(f, &|out| fen::write(out, view, &Dialect::CHESS, Castling::Shredder))
}

/// Reads a position and plays its moves. After a broken rule, `buffer` is the position at fault.
pub(super) fn scan(
    start: Cursor<'_>,
    options: GameOptions,
    buffer: &mut SmallPositionBuf,
    observer: Observer<'_>,
) -> Result<Extent, TextError> {
    let plays = matches!(start.source, Source::Literal | Source::Line);
    let extent = match fen::scan(start, dialect(buffer), buffer) {
        Err(_)
            if plays
                && buffer.game.built_in == Some(BuiltIn::Chess)
                && moves::starts_movetext(start) =>
        {
            *buffer = SmallPositionBuf::new(buffer.game);
            fen::scan(Cursor::new(BuiltIn::Chess.startpos()), &Dialect::CHESS, buffer)?;
            let end = moves::scan(start, options, buffer, observer)?;
            return Ok(Extent { board: 0, end, has_moves: true, counter_may_follow: false });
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
        counter_may_follow: false,
        ..extent
    })
}
