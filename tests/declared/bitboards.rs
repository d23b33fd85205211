//! The key `bitboards`.

use sashite::{ErrorKind, Side, cell, fen};

use crate::in_plain::{ataxx, othello};
use crate::with_keys::{duck_chess, hexagon, track, xiangqi};

sashite::game! {
    #[game(shape = [8, 16], notation = fen, bitboards)]
    mod widest {
        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

#[test]
fn bits_run_along_the_ranks_from_the_bottom_left() {
    use xiangqi::{Square, square};

    assert_eq!(
        [square!("a0"), square!("i0"), square!("a1"), square!("i9")].map(Square::bit),
        [0, 8, 9, 89]
    );
    for square in Square::ALL {
        assert_eq!(Square::from_bit(square.bit()), Some(square));
    }
    assert_eq!([90, 128, u32::MAX].map(Square::from_bit), [None; 3]);
    assert_eq!([hexagon::square!("a2"), hexagon::square!("d3")].map(hexagon::Square::bit), [2, 8]);
    assert_eq!(track::square!("ad").bit(), 29);
}

#[test]
fn a_chess_board_has_the_bits_of_a_fen() {
    let declared = duck_chess::position!("rnbqkbnr/pppppppp/8/8/1*5P/8/PPPPPPP1/RNBQKBNR b");
    let built_in = fen!("rnbqkbnr/pppppppp/8/8/7P/8/PPPPPPP1/RNBQKBNR b");
    let pawns = built_in.bitboard(sashite::Select::ignoring_marks(sashite::epin!("P")));
    assert_eq!(declared.bitboard(duck_chess::piece!("P")), u128::from(pawns));
    assert_eq!(declared.side_bitboard(Side::First), u128::from(pawns) | 0xFF);
    assert_eq!(declared.side_bitboard(Side::Second), 0xFFFF << 48);
    assert_eq!(declared.wall_bitboard(), 1 << 25);
}

#[test]
fn the_last_bit_is_usable() {
    const KINGS: u128 =
        widest::position!("15K/16/16/16/16/16/16/K15 w").bitboard(widest::piece!("K"));
    assert_eq!(KINGS, 1 << 127 | 1);
    let built = widest::Position::from_bitboards([(widest::piece!("K"), KINGS)], Side::First);
    assert_eq!(built, Ok(widest::position!("15K/16/16/16/16/16/16/K15 w")));
}

#[test]
fn a_position_comes_back_from_its_bitboards() {
    use ataxx::{Position, piece, position};

    let position = position!("x5o/7/2-1-2/7/2-1-2/7/oo4x o 0 1");
    let stones = [piece!("x"), piece!("o")].map(|piece| (piece, position.bitboard(piece)));
    assert_eq!(
        Position::from_bitboards(stones, Side::Second, position.wall_bitboard()),
        Ok(position)
    );
}

#[test]
fn bitboards_are_checked() {
    use ataxx::{Position, piece};

    let refusal = |x: u128, o: u128, walls| {
        let stones = [(piece!("x"), x), (piece!("o"), o)];
        let error = Position::from_bitboards(stones, Side::First, walls).unwrap_err();
        (error.to_string().replace("invalid ataxx position: ", ""), error.square())
    };
    let twice = ("two pieces are given for b1".to_owned(), Some(cell!("b1")));
    assert_eq!(refusal(0b11, 0b10, 0), twice);
    assert_eq!(refusal(0b01, 0b10, 0b110), twice);
    let off_board = "bit 49 is set, but the board's squares have the bits 0 to 48".to_owned();
    assert_eq!(refusal(1, 2, 1 << 49), (off_board, None));

    let one_side = othello::Position::from_bitboards([(othello::piece!("X"), 1)], Side::First);
    assert_eq!(one_side.unwrap_err().kind(), ErrorKind::BrokenRule);
}
