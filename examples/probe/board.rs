//! From an engine's own board to a `Fen`, with no text in between.

use cozy_chess::{Board, Color, Rank, Square};
use sashite::{Fen, Piece, Side, epin};

pub(crate) fn to_fen(board: &Board) -> Fen {
    const KINDS: [Piece; 6] =
        [epin!("P"), epin!("N"), epin!("B"), epin!("R"), epin!("Q"), epin!("K")];
    let at = |square: Square| Fen::square_of(square as u32).unwrap();
    let sets =
        Color::ALL.into_iter().flat_map(|color| cozy_chess::Piece::ALL.map(|kind| (color, kind)));
    let pieces = sets.flat_map(|(color, kind)| {
        let piece = KINDS[kind as usize].with_side(Side::ALL[color as usize]);
        board.colored_pieces(color, kind).into_iter().map(move |square| (at(square), piece))
    });
    let rooks = Color::ALL.into_iter().flat_map(|color| {
        let (rights, rank) = (board.castle_rights(color), Rank::First.relative_to(color));
        rights.short.into_iter().chain(rights.long).map(move |file| at(Square::new(file, rank)))
    });
    let turn = board.side_to_move();
    let passed =
        board.en_passant().map(|file| at(Square::new(file, Rank::Sixth.relative_to(turn))));
    Fen::from_parts(pieces, Side::ALL[turn as usize], rooks, passed).unwrap()
}
