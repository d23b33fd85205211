//! The key under which a Polyglot book files a position.

use super::castling::BackRank;
use super::en_passant::en_passant_ranks;
use super::polyglot_numbers::NUMBERS;
use super::table::{CHESS, ChessSquares, ID_COUNT, SIZE, SQUARE_COUNT, index};
use crate::board::PositionView;
use crate::game::places_of;
use crate::rules::move_names::Wing;
use crate::token::{Piece, Side};

// These are indices into `NUMBERS`.
const CASTLING_AT: usize = 768;
const EN_PASSANT_AT: usize = 772;
const WHITE_TO_MOVE_AT: usize = 780;

/// The pieces, in the order of their numbers.
const PIECES: &[u8] = b"pPnNbBrRqQkK";
/// There is room for any byte as the last square's `PieceId`, so that no index needs a check.
const TABLE_LEN: usize = SQUARE_COUNT * ID_COUNT + 256;

/// The numbers of the pieces, by our index of a square and then by `PieceId`. An empty square has 0,
/// which spares a branch that would often be mispredicted.
static PIECE_NUMBERS: [u64; TABLE_LEN] = {
    let mut numbers = [0; TABLE_LEN];
    let mut at = 0;
    while at < CASTLING_AT {
        let square = index((at % SIZE) as u8, (at / SIZE % SIZE) as u8);
        let piece = Piece::plain(PIECES[at / SQUARE_COUNT]);
        let id = CHESS.tables.id_by_byte[piece.byte() as usize];
        numbers[square * ID_COUNT + id as usize] = NUMBERS[at];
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
        let id = CHESS.tables.id_by_byte[squares[square] as usize];
        key ^= PIECE_NUMBERS[square * ID_COUNT + id as usize];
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
    let files = places_of(squares.as_chunks().0[index(0, landed_rank) / SIZE], marked);
    if files == 0 { 0 } else { NUMBERS[EN_PASSANT_AT + files.trailing_zeros() as usize] }
}
