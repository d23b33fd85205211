//! Reads the board of FEN and SFEN: a placement of one shape, in one game's letters.

use super::diagnose::RefusedBoard;
use super::hands::starts_pockets;
use crate::board::{BadBoard, Symbol, Tally, scan_run};
use crate::game::buffer::PositionBuf;
use crate::game::error::BadPosition;
use crate::game::notation::Notation;
use crate::game::table::Game;
use crate::text::{Cursor, Field, TextError};
use crate::token::Piece;

/// Reads a board into `buffer`.
///
/// This only finds out whether the board is valid. Working out why it is not is left to
/// [`RefusedBoard`], so that a valid board pays nothing for good messages.
#[inline]
pub(crate) fn scan_board(
    cursor: &mut Cursor<'_>,
    notation: Notation,
    buffer: &mut PositionBuf,
) -> Result<(), TextError<BadPosition>> {
    cursor.field = Field::Board;
    let game = buffer.game;
    let board_start = cursor.at;
    let width = usize::from(game.size[1]);
    let has_pockets = game.has_pockets();
    let squares = buffer.squares();
    let mut tally = Tally { rank_end: width, ..Tally::default() };
    loop {
        let last = scan_run(&game.tables.alphabet, cursor, &mut tally, squares, width);
        let is_full = tally.squares == squares.len() && tally.rank_end == squares.len();
        if is_full
            && !last.is_sign()
            && (cursor.at_field_end() || (has_pockets && starts_pockets(cursor, notation)))
        {
            break;
        }
        let Some(progress) = finish_item(game, *cursor, last, tally.squares, squares) else {
            let start = cursor.moved_to(board_start);
            return Err(RefusedBoard { game, notation, start, stop: *cursor, last }.diagnose());
        };
        cursor.at = progress.at;
        tally.squares = progress.squares_read;
    }
    buffer.set_piece_count(tally.pieces);
    Ok(())
}

/// How far a board has been read.
struct BoardProgress {
    /// The offset in the text.
    at: usize,
    squares_read: usize,
}

/// Reads what `scan_run` leaves of an item: the other digits of a count on a wide board, or the `~`
/// after a letter. Returns `None` if the text is wrong here.
///
/// It is never inlined, and takes and returns values, so that the caller's stay in registers.
#[inline(never)]
fn finish_item(
    game: &Game,
    mut cursor: Cursor<'_>,
    last: &Symbol,
    squares_read: usize,
    squares: &mut [u8],
) -> Option<BoardProgress> {
    match cursor.peek()? {
        b'0'..=b'9' if last.is_digit() => {
            // The first digit was taken for a whole count. Undo that, and read the number again.
            cursor.at -= 1;
            let squares_before = squares_read - usize::from(last.squares);
            let width = usize::from(game.size[1]);
            let count = cursor.count(width, BadPosition::Board(BadBoard::TooManySquares)).ok()?;
            Some(BoardProgress { at: cursor.at, squares_read: squares_before + count })
        }
        b'~' if last.is_letter() => {
            let square = squares.get_mut(squares_read - 1)?;
            if *square != last.byte {
                // A `+` has changed the piece already, and it cannot have both marks.
                return None;
            }
            // A game's own character may stand for a marked piece, which takes no further mark.
            let letter =
                Piece::from_bytes(last.byte, 0).filter(|&piece| piece == piece.normalize());
            let piece = letter?.enhance();
            *square = piece.byte();
            let progress = BoardProgress { at: cursor.at + 1, squares_read };
            game.spelling(piece).tilde.then_some(progress)
        }
        _ => None,
    }
}
