//! A position of chess or shogi from an engine's own parts. The marks are derived.

use super::castling::{BackRank, Right};
use super::chess::{mark_unmoved_pawns, rank_of};
use super::en_passant;
use super::resolve::held_cell;
use crate::error::{CastlingFault, Fault, PositionError};
use crate::layout::{BoardView, Setup};
use crate::value::limits::HAND_PIECES;
use crate::value::{BuiltIn, Coordinate, Game, Piece, Side, index_in};

impl Setup {
    /// Puts the pieces on the empty board.
    #[inline]
    pub fn place(
        &mut self,
        turn: Side,
        pieces: impl Iterator<Item = (Coordinate, Piece)>,
    ) -> Result<(), PositionError> {
        let (game, mut count, squares) = (self.game, 0, self.squares());
        let sizes = game.size.map(usize::from);
        for (square, piece) in pieces {
            let known = game.tables.cells[usize::from(piece.byte())] != 0 && piece.suffixes() == 0;
            let fault = match index_in(&sizes, square) {
                Some(index) if known && squares[index] == 0 => {
                    (squares[index], count) = (piece.byte(), count + 1);
                    continue;
                }
                Some(_) if known => Fault::SquareTwice(game, square),
                Some(_) => Fault::UnknownPiece(game.spelling(piece), game),
                None => game.unknown_square(),
            };
            return Err(PositionError::new(game, fault, Some(square)));
        }
        self.set_piece_count(count);
        self.set_turn(turn);
        if game.built_in == Some(BuiltIn::Chess) {
            mark_unmoved_pawns(self);
        }
        Ok(())
    }

    /// Lets the chess rook on `rook` castle.
    pub fn grant_castling(&mut self, rook: Coordinate) -> Result<(), PositionError> {
        let game = self.game;
        let refuse = |fault| PositionError::new(game, fault, Some(rook));
        game.index(rook).ok_or_else(|| refuse(game.unknown_square()))?;
        let side = Side::ALL.into_iter().find(|&side| rook.rank() == Some(rank_of(side, 0)));
        let side = side.ok_or(refuse(Fault::Castling(CastlingFault::OffBackRank(rook))))?;
        let granted =
            BackRank::new(self.squares(), side).grant(Right::File(rook.file()), self.squares());
        granted.map_err(|fault| refuse(Fault::Castling(fault)))
    }

    /// Sets the square that a chess pawn has just passed over.
    pub fn set_en_passant(&mut self, passed: Coordinate) -> Result<(), PositionError> {
        let game = self.game;
        let refuse = |fault| PositionError::new(game, fault, Some(passed));
        game.index(passed).ok_or_else(|| refuse(game.unknown_square()))?;
        en_passant::set(self, passed).map(drop).map_err(|fault| refuse(Fault::EnPassant(fault)))
    }

    /// Adds to the hand of the piece's side.
    pub fn hold(&mut self, piece: Piece, count: usize) -> Result<(), PositionError> {
        let (game, side) = (self.game, piece.side());
        if count == 0 {
            return Ok(());
        }
        held_cell(game, side, piece, self.styles).map_err(|breach| breach.of_position(game))?;
        if count > HAND_PIECES - self.hand(side).piece_count() {
            return Err(PositionError::new(game, Fault::HandTooLarge, None));
        }
        self.change_hand(side, piece, count as isize);
        Ok(())
    }
}

impl Game {
    pub(crate) const fn unknown_square(&'static self) -> Fault {
        let board = BoardView(self.board);
        let (top_left, bottom_right) =
            (self.coordinate(0), self.coordinate(board.square_count() - 1));
        Fault::UnknownSquare(self, top_left, bottom_right)
    }
}
