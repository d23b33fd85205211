//! Builds a position of chess or shogi from an engine's own parts.
//!
//! The engine gives chess pieces without marks. The `+` and `-` are worked out here, from the
//! board, the castling rights and the en passant square.

use super::castling::{BackRank, Right};
use super::chess::{self, mark_unmoved_pawns};
use super::en_passant;
use crate::check::resolve::held_id;
use crate::check::sets::bits;
use crate::error::{BadCastling, NotInGame, PositionError, Reason};
use crate::layout::PositionBuf;
use crate::value::limits::HAND_PIECES;
use crate::value::{BuiltIn, Coordinate, Game, LookupTables, Piece, Side, index_in};

/// The zero-based last file, and last rank, of a chess board.
const CHESS_LAST: u8 = chess::SIZE as u8 - 1;

impl PositionBuf {
    /// Puts the pieces on the empty board, which is `SIZE` by `SIZE`.
    #[inline]
    pub fn place<const SIZE: usize>(
        &mut self,
        turn: Side,
        pieces: impl Iterator<Item = (Coordinate, Piece)>,
    ) -> Result<(), PositionError> {
        let game = self.game;
        let squares = &mut self.squares()[..SIZE * SIZE];
        let mut count = 0;
        for (square, piece) in pieces {
            // `SIZE` is a constant so that the optimiser can simplify this index and its checks.
            match index_in(&[SIZE; 2], square) {
                Some(index) if squares[index] == 0 && game.has_plain(piece) => {
                    squares[index] = piece.byte();
                    count += 1;
                }
                _ => return Err(game.placing_error(square, piece)),
            }
        }
        self.finish_placing(turn, count);
        Ok(())
    }

    /// Puts each chess piece on the squares of its bitboard.
    #[inline]
    pub fn place_sets(
        &mut self,
        turn: Side,
        sets: impl Iterator<Item = (Piece, u64)>,
    ) -> Result<(), PositionError> {
        let game = self.game;
        let squares = &mut self.squares()[..chess::SQUARE_COUNT];
        let mut occupied = 0;
        for (piece, set) in sets {
            // A piece of chess is refused where another stands, and any other piece everywhere.
            let refused = if game.has_plain(piece) { set & occupied } else { set };
            if let Some(square) = squares_in(refused).next() {
                return Err(game.placing_error(square, piece));
            }
            occupied |= set;
            // A bitboard has a byte for each rank, from the bottom up, and a board is stored from
            // the top down. Reversing the bytes turns each bit's number into its square's index.
            bits(set.swap_bytes()).for_each(|index| squares[index as usize] = piece.byte());
        }
        self.finish_placing(turn, occupied.count_ones() as usize);
        Ok(())
    }

    /// Records what is known once every piece is on the board.
    #[inline]
    fn finish_placing(&mut self, turn: Side, piece_count: usize) {
        self.set_piece_count(piece_count);
        self.set_turn(turn);
        if self.game.built_in == Some(BuiltIn::Chess) {
            mark_unmoved_pawns(self);
        }
    }

    /// Lets the chess rooks on these squares castle.
    #[inline]
    pub fn grant_castling(
        &mut self,
        mut rooks: impl Iterator<Item = Coordinate>,
    ) -> Result<(), PositionError> {
        let game = self.game;
        let squares = self.squares();
        let mut white = BackRank::new(squares, Side::First);
        let mut black = BackRank::new(squares, Side::Second);
        rooks.try_for_each(|rook| {
            let granted = match *rook.indices() {
                [file @ ..=CHESS_LAST, 0] => white.grant(Right::File(file), squares),
                [file @ ..=CHESS_LAST, CHESS_LAST] => black.grant(Right::File(file), squares),
                _ => Err(BadCastling::OffBackRank(rook)),
            };
            granted.map_err(|error| game.castling_error(rook, error))
        })
    }

    /// Sets the square that a chess pawn has just passed over.
    pub fn set_en_passant(&mut self, passed: Coordinate) -> Result<(), PositionError> {
        let game = self.game;
        let error_for = |reason| PositionError::new(game, reason, Some(passed));
        if game.index(passed).is_none() {
            return Err(error_for(Reason::NotInGame(game, NotInGame::GivenSquare)));
        }
        en_passant::set(self, passed).map_err(|error| error_for(Reason::EnPassant(error)))?;
        Ok(())
    }

    /// Adds `count` of `piece` to the hand of its own side.
    pub fn hold(&mut self, piece: Piece, count: usize) -> Result<(), PositionError> {
        let game = self.game;
        let side = piece.side();
        if count == 0 {
            return Ok(());
        }
        held_id(game, side, piece, self.styles).map_err(|error| error.into_position_error(game))?;
        if count > HAND_PIECES - self.hand(side).piece_count() {
            return Err(PositionError::new(game, Reason::HandTooLarge, None));
        }
        self.change_hand(side, piece, count as isize);
        Ok(())
    }
}

/// The squares of a chess bitboard, from `a1` to `h8`.
#[inline]
pub fn squares_in(set: u64) -> impl Iterator<Item = Coordinate> {
    bits(set).map(|bit| Coordinate::flat(bit % 8, bit / 8))
}

impl Game {
    /// Whether an engine may give `piece`: the game has it, and it has no mark but shogi's `+`.
    #[inline]
    const fn has_plain(&self, piece: Piece) -> bool {
        let plain = match self.built_in {
            Some(BuiltIn::Chess) => piece.unmarked().byte(),
            _ => piece.byte(),
        };
        self.tables.cells[plain as usize] != LookupTables::UNKNOWN
            && piece.byte() == plain
            && piece.suffixes() == 0
    }

    /// Works out why `piece` could not be put on `square`.
    #[cold]
    fn placing_error(&'static self, square: Coordinate, piece: Piece) -> PositionError {
        let reason = match self.index(square) {
            Some(_) if self.has_plain(piece) => {
                Reason::NotInGame(self, NotInGame::SquareTwice(square))
            }
            Some(_) => Reason::NotInGame(self, NotInGame::Piece(self.spelling(piece))),
            None => Reason::NotInGame(self, NotInGame::GivenSquare),
        };
        PositionError::new(self, reason, Some(square))
    }

    /// The error for a rook that cannot castle. A square that is off the board is reported as such.
    #[cold]
    fn castling_error(&'static self, rook: Coordinate, error: BadCastling) -> PositionError {
        let reason = match self.index(rook) {
            Some(_) => Reason::Castling(error),
            None => Reason::NotInGame(self, NotInGame::GivenSquare),
        };
        PositionError::new(self, reason, Some(rook))
    }
}
