use xiangqi::{
    Book, Kind, Move, Piece, Position, Side, include_book, piece, position, position_str, square,
};

#[test]
fn a_position_is_a_constant() {
    const ENDING: Position = position!("4k4/9/9/9/4P4/9/9/9/9/4K4 w");
    const SOLDIER: Option<Piece> = ENDING.get(square!("e5"));
    const _: () = assert!(!ENDING.generals_face());
    assert_eq!(SOLDIER, Some(Piece { side: Side::First, kind: Kind::Soldier }));
}

#[test]
fn a_checked_text_is_left_as_written() {
    const TEXT: &str = position_str!("4k4/9/9/9/9/9/9/4E4/9/4K4 r");
    assert_eq!(TEXT, "4k4/9/9/9/9/9/9/4E4/9/4K4 r");
    assert_eq!(TEXT.parse(), Ok(position!("4k4/9/9/9/9/9/9/4B4/9/4K4 w")));
}

#[test]
fn text_is_checked_at_run_time_too() {
    let error = "4k4/9/9/9/9/9/9/1C2C2C1/9/4K4 w".parse::<Position>().unwrap_err();
    assert!(error.to_string().contains("a third Cannon, on h2"), "{error}");
}

#[test]
fn pieces_and_squares_are_patterns() {
    let centres_a_cannon = |legal: &Move| match *legal {
        Move::Step { from, to: square!("e2"), .. } => {
            matches!(Position::START.get(from), Some(piece!("C") | piece!("c")))
        }
        _ => false,
    };
    assert_eq!(Position::START.moves().into_iter().filter(centres_a_cannon).count(), 2);
}

#[test]
fn a_book_is_read_from_this_crate() {
    static SUITE: Book<Position> = include_book!("books/xiangqi.epd");
    assert_eq!((SUITE.len(), SUITE.get(0).unwrap().value()), (2, Position::START));
    for entry in SUITE {
        assert_eq!(entry.operation("D1"), Some(&*entry.value().moves().len().to_string()));
    }
}
