//! A rule crate's macros work in a crate that has never heard of `sashite`.

#![cfg(test)]

use dobutsu::{Game, Move, START, animal, position, square};

#[test]
fn a_position_is_a_constant() {
    const PIECES: usize = position!("l2" / "3" / "3" / "2L", "2C/g D/d").piece_count();
    assert_eq!(PIECES, 5);
}

#[test]
fn a_capture_gives_the_expected_position() {
    let next = Game::new(&START).play(Move::Step(square!(b2), square!(b3)));
    assert_eq!(next, Some(Game::new(&position!("gle" / "1C1" / "3" / "ELG", "C/ d/D"))));
}

#[test]
fn a_chick_promotes_on_the_far_rank() {
    let game = Game::new(&position!("l2" / "2C" / "3" / "L2", "/ D/d"));
    let next = game.play(Move::Step(square!(c3), square!(c4)));
    assert_eq!(next, Some(Game::new(&position!("l1+C" / "3" / "3" / "L2", "/ d/D"))));
}

#[test]
fn pieces_and_squares_are_patterns() {
    let moves = Game::new(&position!("l2" / "3" / "3" / "2L", "GC/ D/d")).moves();
    let wanted = |chosen: &&Move| {
        matches!(chosen, Move::Drop(animal!(C) | animal!(+C), square!(a1) | square!(b2)))
    };
    assert_eq!(moves.iter().filter(wanted).count(), 2);
}
