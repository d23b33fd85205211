//! A position of chess or shogi from an engine's own parts. The marks are derived.

use super::castling::{BackRank, Right};
use super::chess::mark_unmoved_pawns;
use super::en_passant;
use crate::check::resolve::held_id;
use crate::check::sets::bits;
use crate::error::{BadCastling, NotInGame, PositionError, Reason};
use crate::layout::{BoardView, PositionBuf};
use crate::value::limits::HAND_PIECES;
use crate::value::{BuiltIn, Coordinate, Game, LookupTables, Piece, Side, index_in};

impl PositionBuf {
    /// Puts the pieces on the empty board, which is `SIZE` by `SIZE`.
    #[inline]
    pub fn place<const SIZE: usize>(
        &mut self,
        turn: Side,
        pieces: impl Iterator<Item = (Coordinate, Piece)>,
    ) -> Result<(), PositionError> {
        let (game, mut count, squares) = (self.game, 0, &mut self.squares()[..SIZE * SIZE]);
        for (square, piece) in pieces {
            match index_in(&[SIZE; 2], square).map(|index| &mut squares[index]) {
                Some(byte @ 0) if game.has_plain(piece) => {
                    (*byte, count) = (piece.byte(), count + 1)
                }
                _ => return Err(game.misplaced(square, piece)),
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
        let (game, mut occupied, squares) = (self.game, 0, &mut self.squares()[..64]);
        for (piece, set) in sets {
            let refused = if game.has_plain(piece) { set & occupied } else { set };
            if let Some(square) = squares_in(refused).next() {
                return Err(game.misplaced(square, piece));
            }
            occupied += set;
            // A board is written from its top rank down.
            bits(set.swap_bytes()).for_each(|index| squares[index as usize] = piece.byte());
        }
        self.finish_placing(turn, occupied.count_ones() as usize);
        Ok(())
    }

    #[inline]
    fn finish_placing(&mut self, turn: Side, pieces: usize) {
        self.set_piece_count(pieces);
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
        let (game, squares) = (self.game, self.squares());
        let mut ranks = [BackRank::new(squares, Side::First), BackRank::new(squares, Side::Second)];
        let granted = rooks.try_for_each(|rook| {
            let reason = match *rook.indices() {
                [file @ ..8, 0] => ranks[0].grant(Right::File(file), squares),
                [file @ ..8, 7] => ranks[1].grant(Right::File(file), squares),
                _ => Err(BadCastling::OffBackRank(rook)),
            };
            reason.map_err(|reason| (rook, reason))
        });
        granted.map_err(|(rook, reason)| {
            let reason =
                game.index(rook).map_or(game.unknown_square(), |_| Reason::Castling(reason));
            PositionError::new(game, reason, Some(rook))
        })
    }

    /// Sets the square that a chess pawn has just passed over.
    pub fn set_en_passant(&mut self, passed: Coordinate) -> Result<(), PositionError> {
        let game = self.game;
        let refuse = |reason| PositionError::new(game, reason, Some(passed));
        game.index(passed).ok_or_else(|| refuse(game.unknown_square()))?;
        en_passant::set(self, passed).map(drop).map_err(|reason| refuse(Reason::EnPassant(reason)))
    }

    /// Adds to the hand of the piece's side.
    pub fn hold(&mut self, piece: Piece, count: usize) -> Result<(), PositionError> {
        let (game, side) = (self.game, piece.side());
        if count == 0 {
            return Ok(());
        }
        held_id(game, side, piece, self.styles).map_err(|failed| failed.of_position(game))?;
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

    #[cold]
    fn misplaced(&'static self, square: Coordinate, piece: Piece) -> PositionError {
        let reason = match self.index(square) {
            Some(_) if self.has_plain(piece) => {
                Reason::NotInGame(self, NotInGame::SquareTwice(square))
            }
            Some(_) => Reason::NotInGame(self, NotInGame::Piece(self.spelling(piece))),
            None => self.unknown_square(),
        };
        PositionError::new(self, reason, Some(square))
    }

    pub(crate) const fn unknown_square(&'static self) -> Reason {
        let last = BoardView(self.board).square_count() - 1;
        Reason::NotInGame(self, NotInGame::Square([self.coordinate(0), self.coordinate(last)]))
    }
}
