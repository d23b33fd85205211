//! The key under which a Polyglot book files a position.

use super::board::ChessSquares;
use super::castling::{BackRank, Wing};
use super::en_passant::en_passant_ranks;
use super::polyglot_numbers::NUMBERS;
use super::table::{SIZE, SQUARE_COUNT, index};
use crate::board::PositionView;
use crate::rules::attacks::STATE_BITS;
use crate::token::{Piece, Side};

// These are indices into `NUMBERS`.
const CASTLING_AT: usize = 768;
const EN_PASSANT_AT: usize = 772;
const WHITE_TO_MOVE_AT: usize = 780;

/// The pieces, in the order of their numbers.
const PIECES: &[u8] = b"pPnNbBrRqQkK";
/// A power of two with room for the pieces and an empty square, so that a mask keeps an index in it.
const KINDS: usize = 16;

/// For a square's byte, 1 more than its piece's place in `PIECES`, or 0 if it is empty.
static KIND_OF: [u8; 256 >> STATE_BITS] = {
    let mut kinds = [0; 256 >> STATE_BITS];
    let mut place = 0;
    while place < PIECES.len() {
        kinds[(Piece::plain(PIECES[place]).byte() >> STATE_BITS) as usize] = place as u8 + 1;
        place += 1;
    }
    kinds
};

/// The numbers of the pieces, by our index of a square and then by `KIND_OF`. An empty square has 0,
/// which spares a branch that would often be mispredicted.
static PIECE_NUMBERS: [[u64; KINDS]; SQUARE_COUNT] = {
    let mut numbers = [[0; KINDS]; SQUARE_COUNT];
    let mut at = 0;
    while at < CASTLING_AT {
        let square = index((at % SIZE) as u8, (at / SIZE % SIZE) as u8);
        numbers[square][1 + at / SQUARE_COUNT] = NUMBERS[at];
        at += 1;
    }
    numbers
};

/// The exclusive or of a number for each piece, each right, any pawn that is open to en passant,
/// and White's turn.
pub const fn polyglot_key(position: PositionView<'_>) -> u64 {
    let Some(squares) = position.board.bytes().first_chunk() else {
        panic!("a chess board has 64 squares")
    };
    let turn = position.styles.turn();
    let turn_key = if let Side::First = turn { NUMBERS[WHITE_TO_MOVE_AT] } else { 0 };
    pieces_key(squares)
        ^ castling_key(squares, Side::First)
        ^ castling_key(squares, Side::Second)
        ^ en_passant_key(squares, turn)
        ^ turn_key
}

const fn pieces_key(squares: &ChessSquares) -> u64 {
    let mut key = 0;
    let mut square = 0;
    while square < SQUARE_COUNT {
        let kind = KIND_OF[(squares[square] >> STATE_BITS) as usize];
        key ^= PIECE_NUMBERS[square][kind as usize % KINDS];
        square += 1;
    }
    key
}

const fn castling_key(squares: &ChessSquares, side: Side) -> u64 {
    let back_rank = BackRank::new(squares, side);
    let at = CASTLING_AT + 2 * side as usize;
    let short = if back_rank.rook(Wing::King).is_some() { NUMBERS[at] } else { 0 };
    let long = if back_rank.rook(Wing::Queen).is_some() { NUMBERS[at + 1] } else { 0 };
    short ^ long
}

/// The format asks only that an enemy pawn stands beside the pawn, which is what its mark says.
const fn en_passant_key(squares: &ChessSquares, turn: Side) -> u64 {
    let marked = Piece::plain(b'P').with_side(turn.flip()).diminish().byte();
    let (_, landed_rank) = en_passant_ranks(turn);
    let mut file = 0;
    while file < SIZE {
        if squares[index(file as u8, landed_rank)] == marked {
            return NUMBERS[EN_PASSANT_AT + file];
        }
        file += 1;
    }
    0
}
