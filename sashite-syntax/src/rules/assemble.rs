//! Builds a position of chess or shogi from an engine's own parts.
//!
//! The engine gives chess pieces without marks. The `+` and `-` are worked out here, from the
//! board, the castling rights and the en passant square.

use super::chess::{BackRank, Right, SIZE, SQUARE_COUNT, mark_unmoved_pawns, set_en_passant};
use super::error::{BadCastling, BadPlay};
use crate::board::{BadBoard, index_in};
use crate::game::{
    BadParts, BadPosition, Game, LookupTables, NotInGame, PositionBuf, bits, held_id,
};
use crate::text::limits::HAND_PIECES;
use crate::token::{Coordinate, Piece, Side};

/// The zero-based last file, and last rank, of a chess board.
const CHESS_LAST: u8 = SIZE as u8 - 1;

/// The squares of a chess bitboard, from `a1` to `h8`.
#[inline]
pub(crate) fn squares_in(set: u64) -> impl Iterator<Item = Coordinate> {
    bits(set).map(|bit| Coordinate::flat(bit % 8, bit / 8))
}

/// Puts the pieces on the empty board, which is `SIZE` by `SIZE`.
#[inline]
pub(crate) fn place<const SIZE: usize>(
    buffer: &mut PositionBuf,
    turn: Side,
    pieces: impl Iterator<Item = (Coordinate, Piece)>,
) -> Result<(), BadParts<BadPlay>> {
    let game = buffer.game;
    let squares = &mut buffer.squares()[..SIZE * SIZE];
    let mut count = 0;
    for (square, piece) in pieces {
        // `SIZE` is a constant so that the optimiser can simplify this index and its checks.
        match index_in(&[SIZE; 2], square) {
            Some(index) if squares[index] == 0 && has_plain(game, piece) => {
                squares[index] = piece.byte();
                count += 1;
            }
            _ => return Err(placing_error(game, square, piece)),
        }
    }
    finish_placing(buffer, turn, count);
    Ok(())
}

/// Puts each chess piece on the squares of its bitboard.
#[inline]
pub(crate) fn place_sets(
    buffer: &mut PositionBuf,
    turn: Side,
    sets: impl Iterator<Item = (Piece, u64)>,
) -> Result<(), BadParts<BadPlay>> {
    let game = buffer.game;
    let squares = &mut buffer.squares()[..SQUARE_COUNT];
    let mut occupied = 0;
    for (piece, set) in sets {
        // A piece of chess is refused where another stands, and any other piece everywhere.
        let refused = if has_plain(game, piece) { set & occupied } else { set };
        if let Some(square) = squares_in(refused).next() {
            return Err(placing_error(game, square, piece));
        }
        occupied |= set;
        // A bitboard has a byte for each rank, from the bottom up, and a board is stored from
        // the top down. Reversing the bytes turns each bit's number into its square's index.
        bits(set.swap_bytes()).for_each(|index| squares[index as usize] = piece.byte());
    }
    finish_placing(buffer, turn, occupied.count_ones() as usize);
    Ok(())
}

/// Records what is known once every piece is on the board.
#[inline]
fn finish_placing(buffer: &mut PositionBuf, turn: Side, piece_count: usize) {
    buffer.set_piece_count(piece_count);
    buffer.set_turn(turn);
    if buffer.game.notation.is_chess() {
        mark_unmoved_pawns(buffer);
    }
}

/// Lets the chess rooks on these squares castle.
#[inline]
pub(crate) fn grant_rights(
    buffer: &mut PositionBuf,
    mut rooks: impl Iterator<Item = Coordinate>,
) -> Result<(), BadParts<BadPlay>> {
    let game = buffer.game;
    let squares = buffer.squares();
    let mut white = BackRank::new(squares, Side::First);
    let mut black = BackRank::new(squares, Side::Second);
    rooks.try_for_each(|rook| {
        let granted = match *rook.indices() {
            [file @ ..=CHESS_LAST, 0] => white.grant(Right::File(file), squares),
            [file @ ..=CHESS_LAST, CHESS_LAST] => black.grant(Right::File(file), squares),
            _ => Err(BadCastling::OffBackRank(rook)),
        };
        granted.map_err(|error| error_on(game, rook, error.into()))
    })
}

/// Sets the square that a chess pawn has just passed over.
pub(crate) fn place_en_passant(
    buffer: &mut PositionBuf,
    passed: Coordinate,
) -> Result<(), BadParts<BadPlay>> {
    set_en_passant(buffer, passed)
        .map_err(|reason| error_on(buffer.game, passed, reason.into()))?;
    Ok(())
}

/// Adds `count` of `piece` to the hand of its own side.
pub(crate) fn place_in_hand(
    buffer: &mut PositionBuf,
    piece: Piece,
    count: usize,
) -> Result<(), BadParts<BadPlay>> {
    let game = buffer.game;
    let side = piece.side();
    if count == 0 {
        return Ok(());
    }
    let refuse = |reason| BadParts { reason: BadPlay::Position(reason), square: None };
    held_id(game, side, piece, buffer.styles).map_err(|error| refuse(error.reason))?;
    if count > HAND_PIECES - buffer.hand(side).piece_count() {
        return Err(refuse(BadBoard::HandTooLarge.into()));
    }
    buffer.change_hand(side, piece, count as isize);
    Ok(())
}

/// Whether an engine may give `piece`: the game has it, and it has no mark but shogi's `+`.
#[inline]
const fn has_plain(game: &Game, piece: Piece) -> bool {
    let plain = if game.notation.is_chess() { piece.unmarked().byte() } else { piece.byte() };
    game.tables.id_by_byte[plain as usize] != LookupTables::UNKNOWN
        && piece.byte() == plain
        && piece.suffixes() == 0
}

/// Works out why `piece` could not be put on `square`.
#[cold]
fn placing_error(game: &'static Game, square: Coordinate, piece: Piece) -> BadParts<BadPlay> {
    let problem = if has_plain(game, piece) {
        NotInGame::SquareTwice(square)
    } else {
        NotInGame::Piece(game.spelling(piece))
    };
    error_on(game, square, BadPosition::NotInGame(game, problem).into())
}

/// The error about a `square` that was given. One that is off the board is reported as such.
#[cold]
fn error_on(game: &'static Game, square: Coordinate, reason: BadPlay) -> BadParts<BadPlay> {
    let off_board = BadPosition::NotInGame(game, NotInGame::GivenSquare);
    let reason = if game.index(square).is_some() { reason } else { off_board.into() };
    BadParts { reason, square: Some(square) }
}
