//! Castling in chess: the rights, and the move. Their field of FEN is in `fen`.
//!
//! A position holds a right as `+` on the rook and on its king. The move follows the rules of
//! Chess960, of which those of chess are one case.

use core::ops::RangeInclusive;

use super::board::{ChessBoard, Step, unmarked};
use super::piece_sets::Change;
use super::table::{CHESS, CHESS_ATTACKS, SIZE, index, of_each_side, rank_of};
use crate::board::{BoardView, CheckError, Place};
use crate::game::places_of;
use crate::rules::error::{BadCastling, BadPlay};
use crate::rules::move_names::Wing;
use crate::text::Field;
use crate::token::{Coordinate, Piece, Side};

/// Whether a text writes a side's right to castle with a rook as that rook's file, as in `HAha`.
/// Such a right cannot be a stale `K` or `Q`, so it needs no option `chess960`.
pub(crate) type IsNamedByFile<'a> = &'a dyn Fn(Side, Coordinate) -> bool;

// These are zero-based files.
const A_FILE: u8 = 0;
const E_FILE: u8 = 4;
const H_FILE: u8 = 7;

// The bytes of each side's king and rook, without a right and with one.
const KINGS: [u8; 2] = of_each_side(Piece::plain(b'K'));
const ROOKS: [u8; 2] = of_each_side(Piece::plain(b'R'));
const MARKED_KINGS: [u8; 2] = of_each_side(Piece::plain(b'K').enhance());
const MARKED_ROOKS: [u8; 2] = of_each_side(Piece::plain(b'R').enhance());

/// The two ways in which a castling right names its rook.
#[derive(Clone, Copy)]
pub(crate) enum Right {
    /// The outermost rook on this wing.
    Wing(Wing),
    /// The rook on this zero-based file.
    File(u8),
}

/// The kings and rooks on one side's back rank.
///
/// Each set of files is a bit set with the a-file in bit 0, so a search is a mask and a bit scan.
#[derive(Clone, Copy)]
pub(crate) struct BackRank {
    side: Side,
    kings: u8,
    rooks: u8,
    /// The rooks that have a right.
    castling_rooks: u8,
}

impl BackRank {
    /// Reads the back rank of `side` from the `squares` of a chess board.
    #[inline]
    pub(crate) const fn new(squares: &[u8], side: Side) -> Self {
        // A `const fn` cannot index by a range, so the slice is split instead.
        let (_, from_back_rank) = squares.split_at(index(A_FILE, rank_of(side, 0)));
        let Some(&rank) = from_back_rank.first_chunk() else {
            panic!("a chess board has both back ranks")
        };
        let own = side as usize;
        let kings = places_of(rank, KINGS[own]) | places_of(rank, MARKED_KINGS[own]);
        let castling_rooks = places_of(rank, MARKED_ROOKS[own]);
        let rooks = places_of(rank, ROOKS[own]) | castling_rooks;
        Self { side, kings, rooks, castling_rooks }
    }

    /// The set of files on `wing`, if there is one king. Its own file counts as the king's wing.
    const fn files(&self, wing: Wing) -> u8 {
        // Subtracting 1 from a single bit sets all the bits below it.
        let queen_side = self.kings.wrapping_sub(1);
        match wing {
            Wing::Queen => queen_side,
            Wing::King => !queen_side,
        }
    }

    /// The file of the one among `rooks` that is farthest from the king on `wing`.
    const fn outermost(&self, rooks: u8, wing: Wing) -> Option<u8> {
        let on_wing = rooks & self.files(wing);
        if on_wing == 0 {
            return None;
        }
        // `ilog2` finds the highest bit that is set, and `trailing_zeros` finds the lowest.
        match wing {
            Wing::King => Some(on_wing.ilog2() as u8),
            Wing::Queen => Some(on_wing.trailing_zeros() as u8),
        }
    }

    const fn square(&self, file: u8) -> Coordinate {
        Coordinate::flat(file, rank_of(self.side, 0))
    }

    /// The square of the rook that has a right on `wing`.
    pub(crate) const fn rook(&self, wing: Wing) -> Option<Coordinate> {
        match self.outermost(self.castling_rooks, wing) {
            Some(file) => Some(self.square(file)),
            None => None,
        }
    }

    /// The square of the king. Call it only if a rook has a right, which implies that there is one.
    pub(crate) const fn king(&self) -> Coordinate {
        self.square(self.kings.trailing_zeros() as u8)
    }

    /// Whether `rook` is in a corner and the king on the e-file.
    const fn is_standard(&self, rook: Coordinate) -> bool {
        self.king().file() == E_FILE && matches!(rook.file(), A_FILE | H_FILE)
    }

    /// Whether a square's byte is a king or a rook that has a right.
    #[inline]
    pub(crate) const fn has_right(byte: u8) -> bool {
        let is_king = byte == MARKED_KINGS[0] || byte == MARKED_KINGS[1];
        is_king || byte == MARKED_ROOKS[0] || byte == MARKED_ROOKS[1]
    }

    /// Removes the marks that a move has left without a partner.
    ///
    /// A right needs a mark on both the king and a rook, and a piece loses its mark when it moves.
    /// So the rooks lose theirs if the king has none, and the king does if no rook has one.
    pub(crate) fn drop_stale_rights(squares: &mut [u8], side: Side) {
        let rank = &mut squares[index(A_FILE, rank_of(side, 0))..][..SIZE];
        let king = MARKED_KINGS[side as usize];
        let rook = MARKED_ROOKS[side as usize];
        let has_marked_king = rank.contains(&king);
        if has_marked_king == rank.contains(&rook) {
            return;
        }
        let stale = if has_marked_king { king } else { rook };
        for square in rank.iter_mut().filter(|square| **square == stale) {
            *square = unmarked(stale);
        }
    }

    /// Whether no other rook is beyond `rook` on `wing`, so that the wing alone can name it.
    pub(crate) fn is_outermost(&self, rook: Coordinate, wing: Wing) -> bool {
        self.outermost(self.rooks, wing) == Some(rook.file())
    }

    /// Gives a rook its right, and marks it and its king in `squares`.
    #[inline]
    pub(crate) fn grant(&mut self, right: Right, squares: &mut [u8]) -> Result<(), BadCastling> {
        // A power of two has exactly one bit set, so this asks for exactly one king.
        if !self.kings.is_power_of_two() {
            return Err(BadCastling::Kings(self.side, self.kings.count_ones()));
        }
        let file = match right {
            Right::File(file) => file,
            Right::Wing(wing) => self
                .outermost(self.rooks, wing)
                .ok_or(BadCastling::NoRookOnWing(self.side, wing))?,
        };
        let rook_bit = 1 << file;
        if self.rooks & rook_bit == 0 {
            return Err(BadCastling::NoRookOn(self.side, self.square(file)));
        }
        if self.castling_rooks & rook_bit != 0 {
            return Err(BadCastling::Repeated(self.square(file)));
        }
        let wing = if rook_bit & self.files(Wing::Queen) == 0 { Wing::King } else { Wing::Queen };
        if self.castling_rooks & self.files(wing) != 0 {
            return Err(BadCastling::SecondOnWing(wing));
        }

        self.castling_rooks |= rook_bit;
        let rank = rank_of(self.side, 0);
        let king_file = self.kings.trailing_zeros() as u8;
        squares[index(file, rank)] = MARKED_ROOKS[self.side as usize];
        squares[index(king_file, rank)] = MARKED_KINGS[self.side as usize];
        Ok(())
    }
}

/// The square of the rook that `side` may castle with on `wing`.
pub const fn castling_rook(board: BoardView<'_>, side: Side, wing: Wing) -> Option<Coordinate> {
    BackRank::new(board.bytes(), side).rook(wing)
}

/// Whether any right is one that only Chess960 has.
pub fn has_chess960_rights(board: BoardView<'_>) -> bool {
    has_odd_right(board.bytes())
}

/// Whether the king or the rook of any right is off its usual square.
fn has_odd_right(squares: &[u8]) -> bool {
    check_standard_castling(squares, &|_, _| false).is_err()
}

/// Outside Chess960, a right needs its king on the e-file and its rook in the corner.
pub(crate) fn check_standard_castling(
    squares: &[u8],
    is_named_by_file: IsNamedByFile<'_>,
) -> Result<(), CheckError<BadCastling>> {
    for side in Side::ALL {
        let back_rank = BackRank::new(squares, side);
        for wing in [Wing::King, Wing::Queen] {
            if let Some(rook) = back_rank.rook(wing)
                && !back_rank.is_standard(rook)
                && !is_named_by_file(side, rook)
            {
                let player = CHESS.player(side);
                let reason =
                    BadCastling::OnlyInChess960 { player, wing, king: back_rank.king(), rook };
                let letters = [wing.letter(), b'a' + rook.file()].map(|letter| side.case(letter));
                return Place::LetterIn(Field::Castling, letters).refuse(reason);
            }
        }
    }
    Ok(())
}

/// The files that the king and the rook end on.
const fn destinations(wing: Wing) -> [u8; 2] {
    match wing {
        Wing::King => [6, 5],
        Wing::Queen => [2, 3],
    }
}

/// The wing, if `step` is castling written as the king's move: `e1g1`, or `e1h1` onto the rook.
#[inline(always)]
pub(crate) fn castling_meant_by(board: &ChessBoard<'_>, step: &Step) -> Option<Wing> {
    let Step {
        letter: None | Some(b'K'),
        from_file: Some(from_file),
        from_rank: Some(from_rank),
        to_file,
        to_rank,
        promotion: None,
        ..
    } = *step
    else {
        return None;
    };
    let along_back_rank = from_rank == rank_of(board.turn, 0) && to_rank == from_rank;
    if !along_back_rank || !board.has_own(index(from_file, from_rank), b'K') {
        return None;
    }
    let wing = if to_file > from_file { Wing::King } else { Wing::Queen };
    let rook = BackRank::new(board.squares, board.turn).rook(wing);
    let [king_destination, _] = destinations(wing);
    let onto_rook = rook.is_some_and(|rook| rook.file() == to_file);
    let two_steps = from_file == E_FILE && to_file == king_destination;
    (onto_rook || two_steps).then_some(wing)
}

/// Castling that has been found legal. Its squares are indices.
pub(crate) struct Castling {
    pub(crate) king: usize,
    pub(crate) king_to: usize,
    pub(crate) rook: usize,
    pub(crate) rook_to: usize,
}

impl Castling {
    /// Where UCI says that the king goes on `board`. With `chess960`, or where any right is one of
    /// Chess960, it takes its rook.
    pub(crate) fn written_target(&self, board: &ChessBoard<'_>, chess960: bool) -> usize {
        if chess960 || has_odd_right(board.squares) { self.rook } else { self.king_to }
    }
}

pub(crate) fn castle(board: &ChessBoard<'_>, wing: Wing) -> Result<Castling, BadPlay> {
    let turn = board.turn;
    let back_rank = BackRank::new(board.squares, turn);
    let Some(rook_square) = back_rank.rook(wing) else {
        return Err(BadCastling::NoRight { player: CHESS.player(turn), wing }.into());
    };
    let on_file = |file| index(file, rank_of(turn, 0));
    let king = on_file(back_rank.king().file());
    let rook = on_file(rook_square.file());
    let [king_to, rook_to] = destinations(wing).map(on_file);

    // The two pieces are not in each other's way.
    let is_in_way = |&index: &usize| board.squares[index] != 0 && index != king && index != rook;
    for (from, to) in [(king, king_to), (rook, rook_to)] {
        if let Some(by) = between(from, to).find(is_in_way) {
            return Err(CHESS_ATTACKS.blocked(board.squares[from], from, by).into());
        }
    }
    check_way_is_safe(board, king, king_to)?;
    let change = Change { emptied: 1 << king | 1 << rook, filled: 1 << king_to | 1 << rook_to };
    board.check_king(king_to, change)?;
    Ok(Castling { king, king_to, rook, rook_to })
}

/// Checks the squares that the king leaves and crosses. The one that it ends on is checked on the
/// board after the move.
fn check_way_is_safe(
    board: &ChessBoard<'_>,
    king: usize,
    king_to: usize,
) -> Result<(), BadCastling> {
    for square in between(king, king_to).filter(|&square| square == king || square != king_to) {
        if let Some(from) = board.sets.attacker(square, board.turn, Change::NONE) {
            return Err(BadCastling::ThroughCheck {
                square: CHESS_ATTACKS.name(square),
                attacker: CHESS_ATTACKS.kind(board.squares[from]),
                from: CHESS_ATTACKS.name(from),
            });
        }
    }
    Ok(())
}

fn between(from: usize, to: usize) -> RangeInclusive<usize> {
    from.min(to)..=from.max(to)
}
