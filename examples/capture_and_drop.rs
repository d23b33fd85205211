//! Shogi's bishop exchange and a drop, played on a `Qi` from a constant.

use sashite::{Coordinate, Piece, Position, Qi, QiError, cell, epin, feen};

/// Both players have opened the bishops' diagonal.
const OPEN_DIAGONAL: Position =
    feen!("lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL / S/s", shape = [9, 9],);

fn index_of(qi: &Qi, square: Coordinate) -> usize {
    qi.index_of(square).expect("the square is on the board")
}

/// Moves a piece, which arrives as `piece`. What it takes changes sides and loses its promotion.
fn capture(qi: &Qi, from: Coordinate, to: Coordinate, piece: Piece) -> Result<Qi, QiError> {
    // An `Option` serves as a diff of one entry, or of none if the square was empty.
    let gained = qi.at(to).map(|taken| (taken.normalize().flip(), 1));
    let moved = qi.board_diff([(index_of(qi, from), None), (index_of(qi, to), Some(piece))])?;
    Ok(moved.hand_diff(qi.turn(), gained)?.toggle())
}

/// Puts a piece from the hand of the player to move on the board.
fn drop_piece(qi: &Qi, piece: Piece, to: Coordinate) -> Result<Qi, QiError> {
    let taken_from_hand = qi.hand_diff(qi.turn(), [(piece, -1)])?;
    Ok(taken_from_hand.board_diff([(index_of(qi, to), Some(piece))])?.toggle())
}

fn main() -> Result<(), QiError> {
    let start = Qi::try_from(&OPEN_DIAGONAL)?;
    let taken = capture(&start, cell!("b2"), cell!("h8"), epin!("+B"))?;
    let retaken = capture(&taken, cell!("g9"), cell!("h8"), epin!("s"))?;
    let dropped = drop_piece(&retaken, epin!("B"), cell!("f5"))?;

    for (title, qi) in [
        ("The start", &start),
        ("Bishop takes bishop, and promotes", &taken),
        ("Silver takes back", &retaken),
        ("The bishop is dropped", &dropped),
    ] {
        println!("{title}\n{:#}\n", Position::try_from(qi)?);
    }
    assert_eq!(
        Position::try_from(&dropped)?,
        feen!("lnsgkg1nl/1r5s1/pppppp1pp/6p2/5B3/2P6/PP1PPPPPP/7R1/LNSGKGSNL /b s/S"),
    );

    let refused = drop_piece(&start, epin!("B"), cell!("f5")).unwrap_err();
    println!("A drop from an empty hand: {refused}");
    Ok(())
}
