//! A seeded comparison of FEN with that of `cozy-chess`.

use cozy_chess::{Board, Color, Square};
use fastrand::Rng;
use sashite::{Coordinate, Fen, Side, Wing};
use test_support::cozy::legal_moves;

fn coordinate(square: Square) -> Coordinate {
    square.to_string().parse().unwrap()
}

fn assert_same_chess(board: &Board) {
    let shredder = format!("{board:#}");
    let fen: Fen = shredder.parse().unwrap();
    assert_eq!(fen.shredder().to_string(), shredder);
    assert_eq!(fen.to_string().parse().as_ref(), Ok(&fen));
    for square in Square::ALL {
        let ours = fen
            .piece_at(coordinate(square))
            .map(|piece| (piece.letter().to_ascii_lowercase(), piece.side() as usize));
        assert_eq!(
            ours,
            board
                .piece_on(square)
                .zip(board.color_on(square))
                .map(|(piece, color)| (piece.into(), color as usize))
        );
    }
    for (side, color) in [(Side::First, Color::White), (Side::Second, Color::Black)] {
        let rights = board.castle_rights(color);
        let files = [Wing::King, Wing::Queen]
            .map(|wing| fen.castling_rook(side, wing).map(Coordinate::file));
        assert_eq!(files, [rights.short, rights.long].map(|file| file.map(|file| file as u8)));
        assert_eq!(fen.turn() == side, board.side_to_move() == color);
    }
    assert_eq!(fen.en_passant().map(Coordinate::file), board.en_passant().map(|file| file as u8));
    assert_eq!(
        (fen.halfmove_clock(), fen.fullmove_number()),
        (board.halfmove_clock().into(), board.fullmove_number().into())
    );
}

#[test]
fn fen_agrees_with_cozy_chess() {
    let mut random = Rng::with_seed(3);
    for game in 0..100 {
        let standard = game % 2 == 0;
        let mut board =
            if standard { Board::startpos() } else { Board::chess960_startpos(random.u32(..960)) };
        for _ in 0..80 {
            assert_same_chess(&board);
            if standard {
                assert_eq!(
                    board.to_string().parse::<Fen>().unwrap().to_string(),
                    board.to_string()
                );
            }
            let Some(chosen) = random.choice(legal_moves(&board)) else { break };
            board.play(chosen);
        }
    }
}
