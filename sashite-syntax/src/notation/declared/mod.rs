//! Reads the positions of a declared game, and checks them against its declaration.

mod feen_command;
mod piece;
mod read_move;
mod square;
mod write_move;

pub use self::read_move::MoveList;
use super::feen::ScannedPosition;
use super::fen::{self, Extent};
use crate::check::feen_options::check_shape;
use crate::check::limits::check_limits;
use crate::check::resolve::{check_styles, hold, rank_name, resolve, resolve_board};
use crate::error::{CheckError, ParseError, Reason, TextError};
use crate::layout::{BoardView, GameState, PositionBuf, Store, state_len, with_room};
use crate::scan::{Cursor, Spans};
use crate::value::{Game, GameOptions, Grammar, Side, Source};

/// Reads and checks a position into an empty `state`. The empty `buffer` is its working space.
pub fn read(
    text: &str,
    source: Source,
    options: GameOptions,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<(), ParseError> {
    let grammar = Grammar::Game(buffer.game, options);
    let cursor = Cursor::bounded(text, source).map_err(|error| error.under(grammar))?;
    match scan(cursor, text, options, buffer, state) {
        Ok(_) => Ok(()),
        Err(error) => Err(error.under(grammar)),
    }
}

/// Reads a command such as `position startpos moves a1a2` into an empty `state`, and gives its
/// moves, whose form it has checked. The empty `buffer` is its working space.
pub fn split_command<'t>(
    text: &'t str,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<MoveList<'t>, ParseError> {
    let options = GameOptions::FORM_ONLY;
    let extent = Cursor::bounded(text, Source::Literal)
        .and_then(|cursor| scan_before_moves(cursor, text, options, buffer, state))
        .map_err(|error| error.under(Grammar::Game(buffer.game, options)))?;
    buffer.game.read_moves(text, extent.end)
}

/// Reads and checks a literal, and keeps the bytes of its `GameState`.
pub fn read_literal<S: Store>(
    game: &'static Game,
    text: &str,
    options: GameOptions,
) -> Result<S, ParseError> {
    with_room(game, |buffer, state| {
        read(text, Source::Literal, options, buffer, state)?;
        Ok(S::copy_of(&state.0[..state_len(game)]))
    })
}

/// Reads a position in the game's notation into `buffer`, and from there into `state`.
///
/// If the position breaks a rule, `buffer` still holds its board, so that a report can draw it.
/// The hands of FEEN go into `state` alone.
pub(super) fn scan(
    start: Cursor<'_>,
    text: &str,
    options: GameOptions,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<Extent, TextError> {
    let extent = scan_before_moves(start, text, options, buffer, state)?;
    if extent.has_moves {
        // A declared game has no rules of movement, so its moves cannot be played.
        let reason = if buffer.game.has_moves { Reason::NoRulesForMoves } else { Reason::Moves };
        return Err(start.error_at(reason, extent.end, text.len()));
    }
    Ok(extent)
}

/// Does the work of [`scan`], but leaves any moves after the position to the caller.
#[inline]
fn scan_before_moves(
    start: Cursor<'_>,
    text: &str,
    options: GameOptions,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<Extent, TextError> {
    let game = buffer.game;
    let Some(dialect) = game.dialect else {
        if game.start.is_none() && !game.has_moves {
            return scan_feen(text, start.source, options, buffer, state);
        }
        let mut scan_position =
            |text: &str, source| scan_feen(text, source, options, buffer, state);
        return feen_command::scan(game, start, text, &mut scan_position);
    };
    let extent = fen::scan(start, dialect, buffer)?;
    let locate = |error| {
        Spans::of_fields(start.moved_to(extent.board), dialect).in_text_of(game).locate(error)
    };
    resolve(game, buffer.position(), state).map_err(locate)?;
    complete_and_check(buffer, state, options).map_err(locate)?;
    Ok(extent)
}

/// Does the work of [`scan`] for a game that is written in FEEN.
#[inline]
fn scan_feen(
    text: &str,
    source: Source,
    options: GameOptions,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<Extent, TextError> {
    let scanned = ScannedPosition::scan_out_of_line(text, source, buffer.board_bytes())?;
    let locate = |error| scanned.spans().locate(error);
    resolve_feen(&scanned, buffer, state).map_err(locate)?;
    complete_and_check(buffer, state, options).map_err(locate)?;
    Ok(Extent { board: 0, end: scanned.end, has_moves: false, counter_may_follow: false })
}

/// Copies the counters and the other fields into `state`, and checks the game's limits on it.
#[inline]
fn complete_and_check(
    buffer: &PositionBuf,
    state: &mut GameState,
    options: GameOptions,
) -> Result<(), CheckError> {
    state.set_extras(buffer.extras);
    state.set_fields(buffer.fields);
    check_limits(buffer.game, state, options.partial)
}

/// Turns the pieces of FEEN into the game's own, as `resolve` does for FEN. The board is taken from
/// `buffer`, and the hands straight from the text.
fn resolve_feen(
    scanned: &ScannedPosition<'_>,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<(), CheckError> {
    let game = buffer.game;
    let expected = BoardView(game.board);
    if !scanned.board.laid_out || !buffer.board().has_outline_of(expected) {
        // The shape is wrong, and this slower comparison finds the rank to blame.
        let name_rank = |index| rank_name(game, index);
        check_shape(&mut scanned.board.ranks(), &mut expected.ranks(), &name_rank)?;
    }
    check_styles(game, scanned.styles)?;
    buffer.styles = scanned.styles;
    state.set_styles(scanned.styles);
    for side in Side::ALL {
        for (piece, count, _) in scanned.hands[side as usize].items(scanned.board.cursor) {
            hold(game, side, piece, count, state)?;
        }
    }
    resolve_board(game, buffer.board(), state)
}
