//! From an engine's own board to a `Fen`, with no text in between.

use cozy_chess::{Board, Color, Piece, Rank, Square};
use sashite::{Fen, Side, epin};

pub(crate) fn to_fen(board: &Board) -> Fen {
    let kinds = [epin!("P"), epin!("N"), epin!("B"), epin!("R"), epin!("Q"), epin!("K")];
    let pieces = (0..12).map(|n| {
        let set = board.colored_pieces(Color::ALL[n / 6], Piece::ALL[n % 6]);
        (kinds[n % 6].with_side(Side::ALL[n / 6]), set.0)
    });
    let [white, black] = Color::ALL.map(|color| {
        let (rights, rank) = (board.castle_rights(color), Rank::First.relative_to(color));
        let rook = |file| Square::new(file, rank).bitboard().0;
        rights.short.map_or(0, rook) | rights.long.map_or(0, rook)
    });
    let (turn, at) = (board.side_to_move(), |square: Square| Fen::square_of(square as u32));
    let passed = board.en_passant().and_then(|x| at(Square::new(x, Rank::Sixth.relative_to(turn))));
    Fen::from_bitboards(pieces, Side::ALL[turn as usize], white | black, passed).unwrap()
}
