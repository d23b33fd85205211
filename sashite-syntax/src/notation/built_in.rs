//! Positions of chess and shogi: FEN and SFEN, with `legal` and moves.

use core::fmt;

use super::fen::{self, Castling, Extent};
use super::moves::{self, FirstNumber, Movetext, Observer};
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

/// Reads a position, applies `legal`, and plays any moves. After a broken rule or a bad move,
/// `buffer` is the position at fault.
pub(super) fn scan(
    start: Cursor<'_>,
    text: &str,
    options: GameOptions,
    buffer: &mut SmallPositionBuf,
    observer: &mut dyn Observer,
) -> Result<Extent, TextError> {
    let extent = scan_start_position(start, buffer)?;
    let needed = if extent.has_moves { options.for_moves() } else { options };
    if !needed.legal {
        return Ok(extent);
    }
    // The usual position is known to be legal, and a file may start from it on every line. It is
    // written as `startpos` or left out, whereas a board that is spelt out has slashes.
    let has_own_board = text[..extent.end].contains('/');
    if has_own_board && let Err(error) = check_legal(buffer.get().view(), needed) {
        let spans = Spans::of_fields(start.moved_to(extent.board), dialect(buffer));
        return Err(spans.locate(error));
    }
    if !extent.has_moves {
        return Ok(extent);
    }
    let movetext = Movetext {
        start: extent.end,
        source: start.source,
        options,
        first_number: if has_own_board { FirstNumber::Any } else { FirstNumber::One },
        ..Movetext::new(text)
    };
    let end = movetext.scan(buffer, observer)?;
    Ok(Extent { end, counter_may_follow: false, ..extent })
}

/// Reads the position before any moves. Chess moves may stand alone, and then follow `startpos`.
fn scan_start_position(
    start: Cursor<'_>,
    buffer: &mut SmallPositionBuf,
) -> Result<Extent, TextError> {
    let error = match fen::scan(start, dialect(buffer), buffer) {
        Ok(extent) => return Ok(extent),
        Err(error) => error,
    };
    let plays_moves = matches!(start.source, Source::Literal | Source::Line);
    let is_chess = buffer.game.built_in == Some(BuiltIn::Chess);
    if !plays_moves || !is_chess || !moves::starts_movetext(start) {
        return Err(error);
    }
    *buffer = SmallPositionBuf::new(buffer.game);
    fen::scan(Cursor::new(BuiltIn::Chess.startpos()), &Dialect::CHESS, buffer)?;
    Ok(Extent { board: 0, end: start.at, has_moves: true, counter_may_follow: false })
}
