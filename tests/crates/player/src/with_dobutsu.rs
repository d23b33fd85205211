use dobutsu::{
    Book, Move, Position, START, Side, include_book, piece, position, position_str, square,
};

#[test]
fn a_position_is_a_constant() {
    const CHICKS: usize = position!("l2/3/3/2L 2C/g D/d").in_hand(Side::First, piece!("C"));
    assert_eq!(CHICKS, 2);
}

#[test]
fn a_checked_text_is_what_a_position_writes() {
    assert_eq!(START.to_string(), position_str!("gle/1c1/1C1/ELG / D/d"));
}

#[test]
fn a_capture_gives_the_expected_position() {
    let next = START.play(Move::Step(square!("b2"), square!("b3")));
    assert_eq!(next, Some(position!("gle/1C1/3/ELG C/ d/D")));
}

#[test]
fn a_chick_promotes_on_the_far_rank() {
    let next = position!("l2/2C/3/L2 / D/d").play(Move::Step(square!("c3"), square!("c4")));
    assert_eq!(next, Some(position!("l1+C/3/3/L2 / d/D")));
}

#[test]
fn a_captured_hen_is_dropped_as_a_chick() {
    let taken = position!("l+C1/3/3/L2 / d/D").play(Move::Step(square!("a4"), square!("b4")));
    assert_eq!(taken, Some(position!("1l1/3/3/L2 /c D/d")));

    let dropped = position!("1l1/3/3/L2 /c d/D").play(Move::Drop(piece!("c"), square!("c1")));
    assert_eq!(dropped, Some(position!("1l1/3/3/L1c / D/d")));
}

#[test]
fn a_captured_lion_leaves_the_game() {
    let end = position!("3/l2/L2/3 / D/d").play(Move::Step(square!("a2"), square!("a3")));
    assert_eq!(end, Some(position!("3/L2/3/3 / d/D", partial)));
}

#[test]
fn pieces_and_squares_are_patterns() {
    let moves = position!("l2/3/3/2L GC/ D/d").moves();
    let wanted = |chosen: &&Move| {
        matches!(chosen, Move::Drop(piece!("C") | piece!("+C"), square!("a1") | square!("b2")))
    };
    assert_eq!(moves.iter().filter(wanted).count(), 2);
}

#[test]
fn a_book_is_read_from_this_crate() {
    static SUITE: Book<Position> = include_book!("books/dobutsu.feen");
    assert_eq!(SUITE.len(), 3);
    assert_eq!(SUITE.probe(&START).next().unwrap().operation("id"), Some("Start"));
    for entry in SUITE {
        assert_eq!(entry.operation("D1"), Some(&*entry.value().moves().len().to_string()));
    }
}
