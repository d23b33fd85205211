//! Converts any position to one of chess or shogi, if FEN or SFEN can express it.

use thiserror::Error;

use super::chess::{
    BackRank, Right, en_passant_ranks, mark_unmoved_pawns, rank_of, set_en_passant,
};
use crate::board::{BoardView, PositionView};
use crate::game::{KindSpec, PositionBuf};
use crate::token::{Coordinate, Piece, Side, State};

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
