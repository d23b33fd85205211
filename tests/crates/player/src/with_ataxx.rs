use ataxx::{Move, Position, moves, mv, piece, position, square};

#[test]
fn a_position_and_its_bitboards_are_constants() {
    const GAPS: Position = position!("x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1");
    const MINE: u128 = GAPS.bitboard(piece!("x"));
    const _: () = assert!(GAPS.is_wall(square!("c3")));
    assert_eq!(MINE, 1 << 6 | 1 << 42);
    assert_eq!(position!("startpos"), Position::START);
}

#[test]
fn moves_are_constants_and_patterns() {
    const LINE: [Move; 3] = moves!("g2 a1a3 0000");
    assert!(matches!(LINE, [mv!("g2"), mv!("a1a2") | mv!("a1a3"), Move::Pass]));
    assert!(matches!(LINE, moves!("g2 a1-a3 pass")));
    assert_eq!(Position::START.play(LINE[0]), Some(position!("x5o/7/7/7/7/6x/o5x o 0 1")));
}
