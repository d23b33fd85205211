//! The key under which a Polyglot book files a position.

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

/// Where a piece's 64 numbers start, by its byte without the state.
static PIECE_AT: [u16; 256 >> STATE_BITS] = {
    const IN_ORDER: &[u8] = b"pPnNbBrRqQkK";
    let mut starts = [0; 256 >> STATE_BITS];
    let mut kind = 0;
    while kind < IN_ORDER.len() {
        let byte = Piece::plain(IN_ORDER[kind]).byte();
        starts[(byte >> STATE_BITS) as usize] = (kind * SQUARE_COUNT) as u16;
        kind += 1;
    }
    starts
};

/// The exclusive or of a number for each piece, each right, any pawn that is open to en passant,
/// and White's turn.
pub const fn polyglot_key(position: PositionView<'_>) -> u64 {
    let squares = position.board.bytes();
    let turn = position.styles.turn();
    let turn_key = if let Side::First = turn { NUMBERS[WHITE_TO_MOVE_AT] } else { 0 };
    pieces_key(squares)
        ^ castling_key(squares, Side::First)
        ^ castling_key(squares, Side::Second)
        ^ en_passant_key(squares, turn)
        ^ turn_key
}

const fn pieces_key(squares: &[u8]) -> u64 {
    // Our ranks count from the top and Polyglot's from the bottom, so the rank's bits are flipped.
    const RANK_BITS: usize = SQUARE_COUNT - SIZE;
    let mut key = 0;
    let mut square = 0;
    while square < SQUARE_COUNT {
        let byte = squares[square];
        let number =
            NUMBERS[PIECE_AT[(byte >> STATE_BITS) as usize] as usize + (square ^ RANK_BITS)];
        // A branch on empty squares would often be mispredicted, and this product has none.
        key ^= number * (byte != 0) as u64;
        square += 1;
    }
    key
}

const fn castling_key(squares: &[u8], side: Side) -> u64 {
    let back_rank = BackRank::new(squares, side);
    let at = CASTLING_AT + 2 * side as usize;
    let short = if back_rank.rook(Wing::King).is_some() { NUMBERS[at] } else { 0 };
    let long = if back_rank.rook(Wing::Queen).is_some() { NUMBERS[at + 1] } else { 0 };
    short ^ long
}

/// The format asks only that an enemy pawn stands beside the pawn, which is what its mark says.
const fn en_passant_key(squares: &[u8], turn: Side) -> u64 {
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
