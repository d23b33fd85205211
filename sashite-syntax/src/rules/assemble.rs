//! Builds a position of chess or shogi that has no text: from an engine's own parts, or from any
//! position that FEN or SFEN can express.
//!
//! An engine gives chess pieces without marks. The `+` and `-` are worked out here, from the
//! board, the castling rights and the en passant square.

use thiserror::Error;

use super::chess::{
    BackRank, Right, SIZE, SQUARE_COUNT, en_passant_ranks, mark_unmoved_pawns, rank_of,
    set_en_passant,
};
use super::error::{BadCastling, BadPlay};
use crate::board::{BadBoard, BoardView, PositionView, index_in};
use crate::game::{
    BadParts, BadPosition, Game, KindSpec, LookupTables, NotInGame, PositionBuf, bits, held_id,
};
use crate::text::limits::HAND_PIECES;
use crate::token::{Coordinate, Piece, Side, State};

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

/// Why a position cannot be written as FEN or SFEN. Squares are named in CELL for both.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ConvertError {
    /// The board is not the game's.
    #[error("the board is not {size} by {size}")]
    Shape {
        /// The number of ranks, and of files, that the game has.
        size: usize,
    },
    /// A piece has a letter that the game lacks.
    #[error("\"{piece}\" on {square} is not a piece of this game")]
    Letter {
        /// The piece.
        piece: Piece,
        /// Where it stands.
        square: Coordinate,
    },
    /// A piece has a mark that the notation cannot write.
    #[error("\"{piece}\" on {square} has a mark that this notation cannot write")]
    Mark {
        /// The piece.
        piece: Piece,
        /// Where it stands.
        square: Coordinate,
    },
    /// A hand holds one of that side's own pieces, for FEN, or a piece that is not that side's
    /// unmarked `RBGSNLP`, for SFEN.
    #[error("this notation cannot write \"{piece}\" in the {side} player's hand")]
    Hand {
        /// The piece.
        piece: Piece,
        /// Who holds it.
        side: Side,
    },
    /// A marked rook cannot have a castling right.
    #[error(
        "the marked rook on {square} cannot castle: that takes exactly one king of its side on \
         that rank, and no other marked rook on the same side of the king"
    )]
    Castling {
        /// Where it stands.
        square: Coordinate,
    },
    /// A `-P` cannot have just made a double step, or is the second one.
    #[error(
        "the pawn on {square} has \"-\", which only a pawn that has just made a double step can \
         have"
    )]
    EnPassant {
        /// Where it stands.
        square: Coordinate,
    },
}

/// Fills an empty chess `buffer` with `position`.
pub fn convert_to_chess(
    position: PositionView<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), ConvertError> {
    copy_board(position, buffer, unmarked_chess_piece)?;
    check_chess_hands(position)?;
    // The marks depend on other squares, so they wait until the board is complete.
    mark_unmoved_pawns(buffer);
    for (index, piece) in position.board.pieces() {
        let square = buffer.game.coordinate(index);
        match piece.letter() {
            'R' if piece.state() != State::Normal => grant_castling(buffer, piece.side(), square)?,
            'P' if piece.state() == State::Diminished => allow_en_passant(buffer, square)?,
            _ => {}
        }
    }
    Ok(())
}

/// `piece` without its marks, or `None` if its `+` or `-` can mean nothing in chess on `square`.
fn unmarked_chess_piece(piece: Piece, square: Coordinate) -> Option<Piece> {
    let state_is_allowed = match piece.letter() {
        _ if piece.state() == State::Normal => true,
        'K' | 'P' => true,
        // A rook's mark is a castling right, which it can have only on its own back rank.
        'R' => square.rank() == Some(rank_of(piece.side(), 0)),
        _ => false,
    };
    state_is_allowed.then_some(piece.unmarked())
}

/// Refuses a piece that is held by its own side.
///
/// Sashité's chess keeps a captured piece in the captor's hand, in the opponent's case. Such pieces
/// never return to play, so they are allowed here and left out of the result.
fn check_chess_hands(position: PositionView<'_>) -> Result<(), ConvertError> {
    for side in Side::ALL {
        for (piece, _) in position.hands[side as usize].iter() {
            if piece.side() == side {
                return Err(ConvertError::Hand { piece, side });
            }
        }
    }
    Ok(())
}

/// Lets the rook of `side` on `square` castle.
fn grant_castling(
    buffer: &mut PositionBuf,
    side: Side,
    square: Coordinate,
) -> Result<(), ConvertError> {
    let squares = buffer.squares();
    let mut back_rank = BackRank::new(squares, side);
    let granted = back_rank.grant(Right::File(square.file()), squares);
    granted.map_err(|_| ConvertError::Castling { square })
}

/// Records that the pawn on `square` has just advanced two ranks. A second such pawn is refused.
fn allow_en_passant(buffer: &mut PositionBuf, square: Coordinate) -> Result<(), ConvertError> {
    let (passed_rank, landed_rank) = en_passant_ranks(buffer.turn());
    if square.rank() != Some(landed_rank) || buffer.common.en_passant.is_some() {
        return Err(ConvertError::EnPassant { square });
    }
    let passed = Coordinate::flat(square.file(), passed_rank);
    set_en_passant(buffer, passed).map_err(|_| ConvertError::EnPassant { square })?;
    Ok(())
}

/// Fills an empty shogi `buffer` with `position`.
pub fn convert_to_shogi(
    position: PositionView<'_>,
    buffer: &mut PositionBuf,
) -> Result<(), ConvertError> {
    // SFEN has no `^`, so that mark is dropped, both on the board and in the hands.
    copy_board(position, buffer, |piece, _| Some(piece.with_terminal(false)))?;
    for side in Side::ALL {
        for (piece, count) in position.hands[side as usize].iter() {
            let converted = piece.with_terminal(false);
            let can_be_held = piece.side() == side
                && buffer.game.kind_of(converted).is_some_and(KindSpec::can_be_held);
            if !can_be_held {
                return Err(ConvertError::Hand { piece, side });
            }
            buffer.change_hand(side, converted, count as isize);
        }
    }
    Ok(())
}

/// Copies the turn and the board.
///
/// `convert_piece` gives the piece to put on a square, or `None` if the game refuses its marks.
fn copy_board(
    position: PositionView<'_>,
    buffer: &mut PositionBuf,
    convert_piece: fn(Piece, Coordinate) -> Option<Piece>,
) -> Result<(), ConvertError> {
    let game = buffer.game;
    let empty_board = BoardView(game.board);
    if position.board.shape() != empty_board.shape() {
        return Err(ConvertError::Shape { size: empty_board.rank_count() });
    }
    for (index, piece) in position.board.pieces() {
        let square = game.coordinate(index);
        if game.kind_of(piece.unmarked()).is_none() {
            return Err(ConvertError::Letter { piece, square });
        }
        match convert_piece(piece, square) {
            Some(converted) if !piece.is_derived() && game.kind_of(converted).is_some() => {
                buffer.squares()[index] = converted.byte();
            }
            _ => return Err(ConvertError::Mark { piece, square }),
        }
    }
    buffer.set_piece_count(position.board.piece_count());
    buffer.set_turn(position.styles.turn());
    Ok(())
}
