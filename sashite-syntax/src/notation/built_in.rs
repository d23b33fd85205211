//! Positions of chess and shogi: FEN and SFEN, with `legal` and moves.

use super::fen::{self, Extent};
use super::moves::{self, Observer};
use crate::error::{Mistake, ParseError};
use crate::layout::{Setup, SmallSetup};
use crate::play::check_legal;
use crate::scan::{Cursor, Spans};
use crate::value::{BuiltIn, Dialect, Grammar, Rigour, Source};

const fn dialect(setup: &Setup) -> &'static Dialect {
    setup.game.dialect.expect("chess and shogi have dialects")
}

/// Reads a position by the grammar alone into an empty `setup`, and returns its moves unplayed.
///
/// It is apart from the dispatch so that a program which only parses links none of the rules.
#[inline]
pub fn read<'t>(text: &'t str, source: Source, setup: &mut Setup) -> Result<&'t str, ParseError> {
    match Cursor::bounded(text, source).and_then(|cursor| fen::scan(cursor, dialect(setup), setup))
    {
        Ok(extent) => Ok(&text[extent.end..]),
        Err(mistake) => Err(mistake.under(Grammar::Game(setup.game, Rigour::NONE))),
    }
}

/// Reads a position and plays its moves. After a broken rule, `setup` is the position at fault.
pub(super) fn scan(
    start: Cursor<'_>,
    rigour: Rigour,
    setup: &mut SmallSetup,
    observer: Observer<'_>,
) -> Result<Extent, Mistake> {
    let dialect = dialect(setup);
    let plays = matches!(start.source, Source::Literal | Source::Line);
    let extent = match fen::scan(start, dialect, setup) {
        Err(_)
            if plays
                && setup.game.built_in == Some(BuiltIn::Chess)
                && moves::starts_movetext(start) =>
        {
            *setup = SmallSetup::new(setup.game);
            fen::scan_start(dialect, setup);
            let end = moves::scan(start, rigour, setup, observer)?;
            return Ok(Extent { board: 0, end, has_moves: true, open: false });
        }
        extent => extent?,
    };
    let needed = if extent.has_moves { rigour.for_moves() } else { rigour };
    if needed.legal {
        check_legal(setup.get().view(), needed.chess960).map_err(|breach| {
            Spans::of_fields(start.moved_to(extent.board), dialect).locate(breach)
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
