//! From an engine's own board to a `Fen`, and from a book's move to the engine's, with no text
//! in between.

use cozy_chess::{Board, Color, Move, Piece, Rank, Square};
use sashite::{ChessMove, Coordinate, Fen, Side, epin};

/// The kinds of piece, in the order of cozy-chess's `Piece::ALL`.
const KINDS: [sashite::Piece; Piece::NUM] =
    [epin!("P"), epin!("N"), epin!("B"), epin!("R"), epin!("Q"), epin!("K")];

pub(crate) fn to_fen(board: &Board) -> Fen {
    // There is one bitboard for each kind of each color: White's six, and then Black's.
    let pieces = (0..Color::NUM * Piece::NUM).map(|index| {
        let color = index / Piece::NUM;
        let kind = index % Piece::NUM;
        let squares = board.colored_pieces(Color::ALL[color], Piece::ALL[kind]);
        (KINDS[kind].with_side(Side::ALL[color]), squares.0)
    });
    let turn = Side::ALL[board.side_to_move() as usize];
    let rooks = castling_rooks(board, Color::White) | castling_rooks(board, Color::Black);
    Fen::from_bitboards(pieces, turn, rooks, en_passant_square(board)).unwrap()
}

/// The bitboard of the rooks that `color` may castle with.
fn castling_rooks(board: &Board, color: Color) -> u64 {
    let rights = board.castle_rights(color);
    let back_rank = Rank::First.relative_to(color);
    let rook_bit = |file| Square::new(file, back_rank).bitboard().0;
    rights.short.map_or(0, rook_bit) | rights.long.map_or(0, rook_bit)
}

/// cozy-chess keeps only the file of the en passant square. Its rank follows from the side to move.
fn en_passant_square(board: &Board) -> Option<Coordinate> {
    let file = board.en_passant()?;
    let rank = Rank::Sixth.relative_to(board.side_to_move());
    Fen::square_of(Square::new(file, rank) as u32)
}

/// cozy-chess castles by moving the king onto its rook.
pub(crate) fn to_move(chosen: ChessMove) -> Move {
    let square = |square| Square::index(Fen::bit_of(square).unwrap() as usize);
    let kind = |piece: sashite::Piece| piece.letter().to_ascii_lowercase().try_into().unwrap();
    Move {
        from: square(chosen.from()),
        to: square(chosen.castling_rook().unwrap_or(chosen.to())),
        promotion: chosen.promotion().map(kind),
    }
}
