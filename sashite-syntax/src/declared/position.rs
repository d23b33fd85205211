//! Reads the positions of a declared game, and checks them against its declaration.

use super::error::BadDeclared;
use crate::board::{BoardView, CheckError, Place};
use crate::feen::ScannedPosition;
use crate::game::{
    BadPosition, Extent, FenSpans, Game, GameOptions, GameState, PositionBuf, RuleSet,
    after_startpos, check_limits, check_ranks, check_styles, closing_words, hold, resolve,
    resolve_board, scan_fen,
};
use crate::text::{Cursor, Field, TextError, TextKind};
use crate::token::Side;

/// Reads a position in the game's notation into `buffer`, and from there into `state`.
///
/// If the position breaks a rule, `buffer` still holds its board, so that a report can draw it.
/// The hands of FEEN go into `state` alone.
pub(crate) fn scan_declared(
    start: Cursor<'_>,
    text: &str,
    options: GameOptions,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<Extent, TextError<BadDeclared>> {
    let extent = scan_before_moves(start, text, options, buffer, state)?;
    if extent.moves_follow {
        // A declared game has no rules of movement, so its moves cannot be played.
        let reason = if buffer.game.moves.is_some() {
            BadDeclared::NoRulesForMoves
        } else {
            BadPosition::Moves.into()
        };
        return Err(start.error_at(reason, extent.end, text.len()));
    }
    Ok(extent)
}

/// Does the work of [`scan_declared`], but leaves any moves after the position to the caller.
#[inline]
pub(crate) fn scan_before_moves(
    start: Cursor<'_>,
    text: &str,
    options: GameOptions,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<Extent, TextError<BadDeclared>> {
    let game = buffer.game;
    if game.notation.is_feen() {
        if game.start.is_none() && game.moves.is_none() {
            return scan_feen(text, start.text_kind, options, buffer, state);
        }
        let mut scan_position =
            |text: &str, text_kind| scan_feen(text, text_kind, options, buffer, state);
        return scan_feen_command(game, start, text, &mut scan_position);
    }
    let extent = scan_fen(start, buffer).map_err(TextError::widen)?;
    let spans = FenSpans { game, board: start.moved_to(extent.board) };
    check_counting_limit(buffer, extent, options).map_err(|error| TextError {
        field: Field::DeclaredEnPassant,
        ..spans.locate(error).widen()
    })?;
    let locate = |error| name_field(error, spans.locate(error));
    resolve(game, buffer.position(), state).map_err(locate)?;
    complete_and_check(buffer, state, options).map_err(locate)?;
    Ok(extent)
}

/// Refuses a text such as `w - 5 10`. It has the form of a counting limit and a clock, but is far
/// more likely `w - - 5 10` with a dash left out. The readers at run time, which must open whatever
/// was stored, ask for the form alone and so accept it.
fn check_counting_limit(
    buffer: &PositionBuf,
    extent: Extent,
    options: GameOptions,
) -> Result<(), CheckError<BadPosition>> {
    let lacks_counter = buffer.fields.counting_limit().is_some() && extent.counter_may_follow;
    if lacks_counter && options.rules != RuleSet::Form {
        return Place::Field(Field::DeclaredEnPassant).refuse(BadPosition::LimitWithoutCounters);
    }
    Ok(())
}

/// A broken limit or a foreign piece is a mistake in the position as a whole, and not in the field in
/// which it was `located`.
fn name_field(
    error: CheckError<BadPosition>,
    located: TextError<BadPosition>,
) -> TextError<BadDeclared> {
    let is_in_field =
        matches!(error.reason, BadPosition::Board(_)) || matches!(error.place, Place::Style(_));
    let field = if is_in_field { located.field } else { Field::Position };
    TextError { field, ..located.widen() }
}

/// Does the work of [`scan_declared`] for a game that is written in FEEN.
#[inline]
fn scan_feen(
    text: &str,
    text_kind: TextKind,
    options: GameOptions,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<Extent, TextError<BadDeclared>> {
    let result = ScannedPosition::scan_out_of_line(text, text_kind, buffer.board_bytes());
    // A scanned position is large, so it is borrowed where it lies.
    let scanned = result.as_ref().map_err(|error| error.widen())?;
    let locate = |error: CheckError<BadPosition>| {
        name_field(error, scanned.spans().error_at(error, scanned.span(error.place)))
    };
    resolve_feen(scanned, buffer, state).map_err(locate)?;
    complete_and_check(buffer, state, options).map_err(locate)?;
    Ok(Extent { board: 0, end: scanned.end, moves_follow: false, counter_may_follow: false })
}

/// Copies the counters and the other fields into `state`, and checks the game's limits on it.
#[inline]
fn complete_and_check(
    buffer: &PositionBuf,
    state: &mut GameState,
    options: GameOptions,
) -> Result<(), CheckError<BadPosition>> {
    state.set_extras(buffer.common);
    state.set_fields(buffer.fields);
    check_limits(buffer.game, state, options.partial)
}

/// Turns the pieces of FEEN into the game's own, as `resolve` does for FEN. The board is taken from
/// `buffer`, and the hands straight from the text.
fn resolve_feen(
    scanned: &ScannedPosition<'_>,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<(), CheckError<BadPosition>> {
    let game = buffer.game;
    if !scanned.board.laid_out || !buffer.board().has_outline_of(BoardView(game.board)) {
        // The shape is wrong, and this slower comparison finds the rank to blame.
        check_ranks(game, &mut scanned.board.ranks())?;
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

/// FEEN is a board, the hands and the styles.
const FEEN_FIELDS: usize = 3;

/// Reads a text that is one position, or in a file starts with one.
type ScanPosition<'s> = &'s mut dyn FnMut(&str, TextKind) -> Result<Extent, TextError<BadDeclared>>;

/// Reads `position` and `feen` if they are there, then a position or `startpos`, and then `moves`.
///
/// FEEN itself has no such words, and its reader takes a text that holds nothing else. So the
/// position is cut out of the command here, and its errors are moved back to their place.
fn scan_feen_command(
    game: &Game,
    start: Cursor<'_>,
    text: &str,
    scan_position: ScanPosition<'_>,
) -> Result<Extent, TextError<BadDeclared>> {
    let notation = game.notation;
    let text_kind = start.text_kind;
    let mut cursor = start;
    if text_kind != TextKind::Bare {
        cursor.skip_blanks();
        cursor.eat_word(b"position");
        cursor.eat_word(notation.keyword());
    }
    if let Some(startpos) = game.start
        && cursor.eat_word(b"startpos")
    {
        scan_position(startpos, TextKind::Bare)?;
        return after_startpos(&mut cursor, notation).map_err(TextError::widen);
    }

    let offset = cursor.at;
    let end = if text_kind == TextKind::Bare { None } else { end_before_moves(cursor) };
    let mut position = &text[offset..end.unwrap_or(text.len())];
    if text_kind != TextKind::Bare {
        // A command that was read from a pipe ends with a line break.
        position = position.trim_ascii_end();
    }
    let extent = scan_position(position, text_kind).map_err(|error| TextError {
        start: error.start + offset as u32,
        end: error.end + offset,
        ..error
    })?;
    cursor.at = offset + extent.end;
    let moves_follow = closing_words(&mut cursor, notation).map_err(TextError::widen)?;
    Ok(Extent { end: cursor.at, moves_follow, ..extent })
}

/// Where the position at `cursor` ends, if the word `moves` follows it.
fn end_before_moves(mut cursor: Cursor<'_>) -> Option<usize> {
    for _ in 0..FEEN_FIELDS {
        cursor.at += cursor.word().len();
        let end = cursor.at;
        cursor.skip_blanks();
        if cursor.word() == b"moves" {
            return Some(end);
        }
    }
    None
}
