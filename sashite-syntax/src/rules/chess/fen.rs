//! Chess's FEN: the reader of its six fields, and the writer of its castling.
//!
//! The other fields are written, and most are read, as in every relative of FEN, by `game::fen`.
//! `crate::write` joins them. What the rights and the square must be on the board is in `castling` and
//! `en_passant`, and the rules of a whole position are in `rules::legal`. The public type is
//! `sashite::Fen`.

use core::fmt;

use super::castling::{BackRank, Right};
use super::en_passant::set_en_passant;
use super::table::{CHESS, SIZE, mark_unmoved_pawns};
use crate::board::TextWriter;
use crate::game::{
    Extent, GameView, Notation, PositionBuf, after_startpos, closing_words, opening_words,
    scan_board, scan_counter, scan_turn,
};
use crate::rules::error::{BadCastling, BadEnPassant, BadPlay};
use crate::rules::move_names::Wing;
use crate::text::{Cursor, Expected, Field, TextError};
use crate::token::{Coordinate, Side};

const NOTATION: Notation = Notation::Chess;

/// Reads a position of chess, but not its moves, into an empty `buffer`.
pub(crate) fn scan_chess(
    mut start: Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<Extent, TextError<BadPlay>> {
    let cursor = &mut start;
    if let Some(startpos) = opening_words(cursor, &CHESS).map_err(TextError::widen)? {
        scan_chess(Cursor::new(startpos), buffer)?;
        return after_startpos(cursor, NOTATION).map_err(TextError::widen);
    }
    let board_start = cursor.at;
    scan_board(cursor, NOTATION, buffer).map_err(TextError::widen)?;
    buffer.set_turn(scan_turn(cursor, NOTATION).map_err(TextError::widen)?);
    scan_castling(cursor, buffer).map_err(TextError::widen)?;
    scan_en_passant(cursor, buffer).map_err(TextError::widen)?;
    let clock = scan_counter(cursor, Field::HalfmoveClock, NOTATION).map_err(TextError::widen)?;
    buffer.common.halfmove_clock = clock.unwrap_or(0);
    let number = scan_counter(cursor, Field::MoveNumber, NOTATION).map_err(TextError::widen)?;
    buffer.common.set_move_number(number.unwrap_or(1));
    let counter_may_follow = number.is_none();

    let moves_follow = closing_words(cursor, NOTATION).map_err(TextError::widen)?;
    Ok(Extent { board: board_start, end: cursor.at, moves_follow, counter_may_follow })
}

/// Reads the castling rights, if the text has them, and marks the pieces that have not moved.
#[inline]
fn scan_castling(
    cursor: &mut Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), TextError<BadCastling>> {
    mark_unmoved_pawns(buffer);
    if !cursor.enter(Field::Castling) || cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    }
    let squares = buffer.squares();
    let mut back_ranks =
        [BackRank::new(squares, Side::First), BackRank::new(squares, Side::Second)];
    while let Some((side, right)) = peek_right(cursor) {
        if let Err(reason) = back_ranks[side as usize].grant(right, squares) {
            return Err(refused_right(*cursor, reason));
        }
        cursor.at += 1;
    }
    cursor.leave(Expected::CastlingRight)
}

/// The castling right that the next character stands for, and whose it is.
fn peek_right(cursor: &Cursor<'_>) -> Option<(Side, Right)> {
    let letter = cursor.peek()?;
    let right = match letter.to_ascii_lowercase() {
        b'k' => Right::Wing(Wing::King),
        b'q' => Right::Wing(Wing::Queen),
        file @ b'a'..=b'h' => Right::File(file - b'a'),
        _ => return None,
    };
    Some((Side::of(letter), right))
}

/// The error for the right at `cursor`, which the board does not allow.
///
/// A word such as `bm` only starts like a right. So if a later character of the field is no right
/// at all, that is reported instead.
#[cold]
fn refused_right(cursor: Cursor<'_>, reason: BadCastling) -> TextError<BadCastling> {
    let mut end = cursor;
    while peek_right(&end).is_some() {
        end.at += 1;
    }
    match end.leave(Expected::CastlingRight) {
        Ok(()) => cursor.error_here(reason),
        Err(error) => error,
    }
}

/// Reads the en passant square, if the text has one, and marks the pawn that passed it.
#[inline]
fn scan_en_passant(
    cursor: &mut Cursor<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), TextError<BadEnPassant>> {
    if !cursor.enter(Field::EnPassant) || cursor.eat_dash(Expected::Blank)? {
        return Ok(());
    }
    let start = cursor.at;
    let file = scan_file_or_rank(cursor, b'a')?;
    let rank = scan_file_or_rank(cursor, b'1')?;
    cursor.leave(Expected::Blank)?;
    set_en_passant(buffer, Coordinate::flat(file, rank))
        .map_err(|reason| cursor.error_since(start, reason))?;
    Ok(())
}

/// Reads one of the eight characters that start at `first`, and returns its index among them.
#[inline]
fn scan_file_or_rank(cursor: &mut Cursor<'_>, first: u8) -> Result<u8, TextError<BadEnPassant>> {
    // A byte below `first` wraps around to a large index, so one comparison checks both ends.
    match cursor.peek().map(|byte| byte.wrapping_sub(first)) {
        Some(index) if usize::from(index) < SIZE => {
            cursor.at += 1;
            Ok(index)
        }
        _ => Err(cursor.unexpected(Expected::EnPassant)),
    }
}

/// The two ways to write the castling rights of chess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RightSpelling {
    /// `KQkq`, and a file letter only for a rook that is not the outermost.
    XFen,
    /// Always file letters.
    Shredder,
}

/// Writes the castling rights of chess, which are kept as marks on its rooks.
pub(crate) fn write_castling(
    out: &mut TextWriter<'_>,
    view: &GameView<'_>,
    spelling: RightSpelling,
) -> fmt::Result {
    let mut has_rights = false;
    for side in Side::ALL {
        let back_rank = BackRank::new(view.position.board.bytes(), side);
        for wing in [Wing::King, Wing::Queen] {
            let Some(rook) = back_rank.rook(wing) else { continue };
            let by_wing = spelling == RightSpelling::XFen && back_rank.is_outermost(rook, wing);
            let letter = if by_wing { wing.letter() } else { b'a' + rook.file() };
            out.bytes([side.case(letter)])?;
            has_rights = true;
        }
    }
    if has_rights { Ok(()) } else { out.bytes(*b"-") }
}
