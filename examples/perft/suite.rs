//! Hands a `Fen` to `cozy-chess` without going through text, and counts its moves.

use cozy_chess::{Board, BoardBuilder, Color, File, Piece, Rank, Square};
use sashite::{Coordinate, Entry, Fen, Side, Wing};

/// Deeper counts take long to verify, so one is checked only if it is an entry's first.
const MAX_DEPTH: u32 = 3;

/// Checks an entry's perft counts, which are its operations `D1`, `D2` and so on, and returns the
/// counts that were checked. It panics if one is wrong.
pub(crate) fn check(entry: Entry<Fen>) -> Vec<usize> {
    let board = to_board(&entry.value());
    let mut counts = Vec::new();
    for (name, given) in entry.operations() {
        let Some(Ok(depth)) = name.strip_prefix('D').map(str::parse) else { continue };
        if depth <= MAX_DEPTH || counts.is_empty() {
            let count = perft(&board, depth);
            assert_eq!(given, count.to_string(), "line {}, {name}", entry.line());
            counts.push(count);
        }
    }
    assert!(!counts.is_empty(), "line {} has no counts", entry.line());
    counts
}

fn to_board(fen: &Fen) -> Board {
    let mut board = BoardBuilder::empty();
    let placement = fen.position().placement();
    for (index, piece) in placement.pieces() {
        let kind = Piece::try_from(piece.letter().to_ascii_lowercase()).unwrap();
        let square = to_square(placement.coordinate_of(index).unwrap());
        *board.square_mut(square) = Some((kind, to_color(piece.side())));
    }
    for side in [Side::First, Side::Second] {
        let rook_file = |wing| fen.castling_rook(side, wing).map(|rook| to_square(rook).file());
        let rights = board.castle_rights_mut(to_color(side));
        rights.short = rook_file(Wing::King);
        rights.long = rook_file(Wing::Queen);
    }
    board.side_to_move = to_color(fen.turn());
    board.en_passant = fen.en_passant().map(to_square);
    board.halfmove_clock = fen.halfmove_clock().try_into().unwrap();
    board.fullmove_number = fen.fullmove_number().try_into().unwrap();
    board.build().unwrap_or_else(|error| panic!("cozy-chess refuses {fen}: {error:?}"))
}

fn to_square(coordinate: Coordinate) -> Square {
    let rank = coordinate.rank().expect("a chess board is flat");
    Square::new(File::index(coordinate.file().into()), Rank::index(rank.into()))
}

fn to_color(side: Side) -> Color {
    Color::index(side as usize)
}

/// Counts the sequences of `depth` legal moves from `board`.
fn perft(board: &Board, depth: u32) -> usize {
    let mut count = 0;
    // The closure is called with the moves of one piece at a time, and returns `false` to go on.
    board.generate_moves(|moves| {
        if depth == 1 {
            // The last moves of a sequence need only be counted, not played.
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
