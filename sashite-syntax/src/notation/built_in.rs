//! Positions of chess and shogi: FEN and SFEN, with `legal` and moves.

use core::fmt;

pub use super::fen::Castling;
use super::fen::{self, Extent};
use super::moves::{self, Observer};
use super::out::padded;
use crate::error::{Mistake, ParseError};
use crate::layout::{GameView, Setup, SmallSetup};
use crate::play::check_legal;
use crate::scan::{Cursor, Spans};
use crate::value::{BuiltIn, Dialect, Grammar, Rigour, Source};

const fn dialect(setup: &Setup) -> &'static Dialect {
    setup.game.dialect.expect("chess and shogi have dialects")
}

type Scanner = fn(Cursor<'_>, &mut Setup) -> Result<Extent, Mistake>;

const fn scanner(setup: &Setup) -> Scanner {
    match setup.game.built_in {
        Some(BuiltIn::Chess) => fen::scan_chess,
        _ => fen::scan_shogi,
    }
}

/// Reads a position by the grammar alone into an empty `setup`, and returns its moves unplayed.
///
/// It is apart from the dispatch so that a program which only parses links none of the rules.
pub fn read<'t>(text: &'t str, source: Source, setup: &mut Setup) -> Result<&'t str, ParseError> {
    read_with(scanner(setup), text, source, setup)
}

/// Like [`read`], and links nothing of shogi.
#[inline]
pub fn read_chess<'t>(
    text: &'t str,
    source: Source,
    setup: &mut Setup,
) -> Result<&'t str, ParseError> {
    read_with(fen::scan_chess, text, source, setup)
}

/// Like [`read`], and links nothing of chess.
#[inline]
pub fn read_shogi<'t>(
    text: &'t str,
    source: Source,
    setup: &mut Setup,
) -> Result<&'t str, ParseError> {
    read_with(fen::scan_shogi, text, source, setup)
}

#[inline]
fn read_with<'t>(
    scan: Scanner,
    text: &'t str,
    source: Source,
    setup: &mut Setup,
) -> Result<&'t str, ParseError> {
    match Cursor::bounded(text, source).and_then(|cursor| scan(cursor, setup)) {
        Ok(extent) => Ok(&text[extent.end..]),
        Err(mistake) => Err(mistake.under(Grammar::Game(setup.game, Rigour::NONE))),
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

/// Reads a position and plays its moves. After a broken rule, `setup` is the position at fault.
pub(super) fn scan(
    start: Cursor<'_>,
    rigour: Rigour,
    setup: &mut SmallSetup,
    observer: Observer<'_>,
) -> Result<Extent, Mistake> {
    let plays = matches!(start.source, Source::Literal | Source::Line);
    let extent = match scanner(setup)(start, setup) {
        Err(_)
            if plays
                && setup.game.built_in == Some(BuiltIn::Chess)
                && moves::starts_movetext(start) =>
        {
            *setup = SmallSetup::new(setup.game);
            fen::scan_chess(Cursor::new(BuiltIn::Chess.startpos()), setup)?;
            let end = moves::scan(start, rigour, setup, observer)?;
            return Ok(Extent { board: 0, end, has_moves: true, open: false });
        }
        extent => extent?,
    };
    let needed = if extent.has_moves { rigour.for_moves() } else { rigour };
    if needed.legal {
        check_legal(setup.get().view(), needed.chess960).map_err(|breach| {
            Spans::of_fields(start.moved_to(extent.board), dialect(setup)).locate(breach)
        })?;
    }
    if !extent.has_moves {
        return Ok(extent);
    }
    Ok(Extent {
        end: moves::scan(start.moved_to(extent.end), rigour, setup, observer)?,
        open: false,
        ..extent
    })
}
