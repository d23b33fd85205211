//! What the tests and benchmarks ask of `cozy-chess`.

use cozy_chess::{Board, Color, Move, Piece, Rank, Square};
use sashite::{Fen, Side, epin};

/// The kinds of piece, in the order of `Piece::ALL`.
const KINDS: [sashite::Piece; Piece::NUM] =
    [epin!("P"), epin!("N"), epin!("B"), epin!("R"), epin!("Q"), epin!("K")];

pub fn legal_moves(board: &Board) -> Vec<Move> {
    let mut legal = Vec::new();
    board.generate_moves(|moves| {
        legal.extend(moves);
        false
    });
    legal
}

/// Counts the sequences of `depth` legal moves.
pub fn perft(board: &Board, depth: u32) -> usize {
    let count_after = |chosen| {
        let mut next = board.clone();
        next.play_unchecked(chosen);
        perft(&next, depth - 1)
    };
    match depth {
        0 => 1,
        1 => legal_moves(board).len(),
        _ => legal_moves(board).into_iter().map(count_after).sum(),
    }
}

/// The board as a `Fen`, with no text in between, as an engine makes it to probe a book.
pub fn to_fen(board: &Board) -> Fen {
    let pieces = (0..Color::NUM * Piece::NUM).map(|index| {
        let color = index / Piece::NUM;
        let kind = index % Piece::NUM;
        let squares = board.colored_pieces(Color::ALL[color], Piece::ALL[kind]);
        (KINDS[kind].with_side(Side::ALL[color]), squares.0)
    });
    let turn = board.side_to_move();
    let rooks = castling_rooks(board, Color::White) | castling_rooks(board, Color::Black);
    let passed = board.en_passant().map(|file| Square::new(file, Rank::Sixth.relative_to(turn)));
    let en_passant = passed.and_then(|square| Fen::square_of(square as u32));
    Fen::from_bitboards(pieces, Side::ALL[turn as usize], rooks, en_passant).unwrap()
}

/// The bitboard of the rooks that `color` may castle with.
fn castling_rooks(board: &Board, color: Color) -> u64 {
    let rights = board.castle_rights(color);
    let back_rank = Rank::First.relative_to(color);
    let rook_bit = |file| Square::new(file, back_rank).bitboard().0;
    rights.short.map_or(0, rook_bit) | rights.long.map_or(0, rook_bit)
}
