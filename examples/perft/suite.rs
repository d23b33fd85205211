//! Hands a `Fen` to `cozy-chess` without going through text, and counts its moves.

use cozy_chess::{Board, BoardBuilder, Color, File, Piece, Rank, Square};
use sashite::{Coordinate, Entry, Fen, Side, Wing};

/// The counts for the entry's `D1` to `D3`, once they have matched. Of an entry that starts
/// deeper, the first count is checked.
pub(crate) fn check(entry: Entry<Fen>) -> Vec<usize> {
    let board = board(&entry.value());
    let mut counts = Vec::new();
    for (name, given) in entry.operations() {
        let Some(Ok(depth)) = name.strip_prefix('D').map(str::parse) else { continue };
        if depth <= 3 || counts.is_empty() {
            let count = perft(&board, depth);
            assert_eq!(given, count.to_string(), "line {}, {name}", entry.line());
            counts.push(count);
        }
    }
    assert!(!counts.is_empty(), "line {} has no counts", entry.line());
    counts
}

fn board(fen: &Fen) -> Board {
    let mut board = BoardBuilder::empty();
    let placement = fen.position().placement();
    for (index, piece) in placement.pieces() {
        let kind = Piece::try_from(piece.letter().to_ascii_lowercase()).unwrap();
        *board.square_mut(square(placement.coordinate_of(index).unwrap())) =
            Some((kind, color(piece.side())));
    }
    for side in [Side::First, Side::Second] {
        let file = |wing| fen.castling_rook(side, wing).map(|rook| square(rook).file());
        let rights = board.castle_rights_mut(color(side));
        (rights.short, rights.long) = (file(Wing::King), file(Wing::Queen));
    }
    board.side_to_move = color(fen.turn());
    board.en_passant = fen.en_passant().map(square);
    board.halfmove_clock = fen.halfmove_clock().try_into().unwrap();
    board.fullmove_number = fen.fullmove_number().try_into().unwrap();
    board.build().unwrap_or_else(|error| panic!("cozy-chess refuses {fen}: {error:?}"))
}

fn square(coordinate: Coordinate) -> Square {
    let rank = coordinate.rank().expect("a chess board is flat");
    Square::new(File::index(coordinate.file().into()), Rank::index(rank.into()))
}

fn color(side: Side) -> Color {
    Color::index(side as usize)
}

fn perft(board: &Board, depth: u32) -> usize {
    let mut count = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            count += moves.len();
            return false;
        }
        for step in moves {
            let mut next = board.clone();
            next.play_unchecked(step);
            count += perft(&next, depth - 1);
        }
        false
    });
    count
}
