//! The error for a position that FEN or SFEN cannot write.

use thiserror::Error;

use crate::value::{Coordinate, Piece, Side};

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
