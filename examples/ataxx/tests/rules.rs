//! The rules, as tables. Every position and every move in them is checked while compiling.

use ataxx::{Move, Outcome, Position, Side, moves, position};

/// Some moves from a position, and the position after them. That is `None` if one is not legal.
type Line = (Position, &'static [Move], Option<Position>);

#[track_caller]
fn check(lines: &[Line]) {
    for &(start, moves, expected) in lines {
        let reached = moves.iter().try_fold(start, |position, &chosen| position.play(chosen));
        assert_eq!(reached, expected, "from {start}, after {moves:?}");
    }
}

#[test]
fn a_copy_adds_a_stone_and_a_jump_moves_one() {
    check(&[
        (position!("startpos"), &moves!("g2"), Some(position!("x5o/7/7/7/7/6x/o5x o 0 1"))),
        (position!("startpos"), &moves!("g1e3"), Some(position!("x5o/7/7/7/4x2/7/o6 o 1 1"))),
        (position!("startpos"), &moves!("g2 a1a3"), Some(position!("x5o/7/7/7/o6/6x/6x x 1 2"))),
        (position!("startpos"), &moves!("g3"), None),
        (position!("startpos"), &moves!("g1g2"), None),
        (position!("startpos"), &moves!("g1g4"), None),
        (position!("startpos"), &moves!("a1a3"), None),
    ]);
}

#[test]
fn the_stones_around_the_new_one_are_turned_over() {
    check(&[
        (
            position!("6o/7/2ooo2/1xo1o2/2ooo2/7/7 x 5 9"),
            &moves!("b4d4"),
            Some(position!("6o/7/2xxx2/2xxx2/2xxx2/7/7 o 6 9")),
        ),
        (
            position!("7/7/7/2x1o2/7/7/6x o 7 3"),
            &moves!("d4"),
            Some(position!("7/7/7/2ooo2/7/7/6x x 0 4")),
        ),
        // The end of one rank is not next to the start of another.
        (
            position!("7/7/o6/o4x1/o6/7/7 x 0 1"),
            &moves!("g4"),
            Some(position!("7/7/o6/o4xx/o6/7/7 o 0 1")),
        ),
    ]);
}

#[test]
fn a_gap_can_be_jumped_over_but_not_filled() {
    const WALLED: Position = position!("6o/7/7/7/7/--5/x-5 x 0 1");
    check(&[
        (WALLED, &moves!("a1c3"), Some(position!("6o/7/7/7/2x4/--5/1-5 o 1 1"))),
        (WALLED, &moves!("b2"), None),
        (WALLED, &moves!("a1c3 f7 c3a2"), None),
    ]);
}

#[test]
fn only_a_player_who_cannot_move_may_pass() {
    const SHUT_IN: Position = position!("7/7/7/7/ooo4/ooo4/xoo4 x 0 1");
    check(&[
        (SHUT_IN, &moves!("0000"), Some(position!("7/7/7/7/ooo4/ooo4/xoo4 o 1 1"))),
        (SHUT_IN, &moves!("0000 a3a5 a1a3"), Some(position!("7/7/o6/7/xxo4/xxo4/1oo4 o 3 2"))),
        (position!("startpos"), &moves!("0000"), None),
    ]);
    assert_eq!(SHUT_IN.moves(), moves!("0000"));
}

#[test]
fn a_finished_game_has_an_outcome_and_no_moves() {
    for (position, outcome) in [
        (position!("startpos"), None),
        (position!("x5o/7/7/7/7/7/o5x x 99 1"), None),
        (position!("x5o/7/7/7/7/7/o5x x 100 1"), Some(Outcome::Draw)),
        (position!("xx5/7/7/7/7/7/7 o 0 1"), Some(Outcome::Win(Side::First))),
        (position!("7/7/7/7/-------/-------/xxxoooo x 100 1"), Some(Outcome::Win(Side::Second))),
        (position!("7/7/7/7/-------/-------/xxx-ooo x 0 1"), Some(Outcome::Draw)),
    ] {
        assert_eq!(position.outcome(), outcome, "{position}");
        assert_eq!(position.moves().is_empty(), outcome.is_some(), "{position}");
    }
}

#[test]
fn perft() {
    for (position, counts) in [
        (position!("startpos"), [16, 256, 6_460, 155_888]),
        (position!("x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1"), [14, 196, 4_184, 86_528]),
        (position!("x5o/7/3-3/2-1-2/3-3/7/o5x o 0 1"), [16, 256, 5_948, 133_264]),
        (position!("7/7/7/7/ooooooo/ooooooo/xxxxxxx x 0 1"), [1, 75, 249, 14_270]),
        (position!("7/7/7/7/-------/-------/x5o x 0 1"), [2, 4, 13, 30]),
    ] {
        assert_eq!([1, 2, 3, 4].map(|depth| position.perft(depth)), counts, "{position}");
    }
}

#[test]
fn an_engine_command_is_played() {
    let (start, mut moves) = Position::split_command("position startpos moves g2 a1a3\n").unwrap();
    let reached = moves.try_fold(start, |position, chosen| position.play(chosen));
    assert_eq!(reached, Some(position!("x5o/7/7/7/o6/6x/6x x 1 2")));
}

#[test]
fn a_jump_over_a_row_of_gaps_turns_the_stones_where_it_lands() {
    const BEFORE: Position = position!(
        "7  . . . . . . .
         6  . o o . . . .
         5  . o . . . . o
         4  - - - - - - -
         3  . . x . . . .
         2  . . . . . . .
         1  . . . . . . x
            a b c d e f g",
        diagram
    );
    const AFTER: Position = position!(
        "7  . . . . . . .
         6  . x x . . . .
         5  . x x . . . o
         4  - - - - - - -
         3  . . . . . . .
         2  . . . . . . .
         1  . . . . . . x
            a b c d e f g
         turn: o
         halfmove clock: 1",
        diagram
    );
    check(&[(BEFORE, &moves!("c3c5"), Some(AFTER)), (BEFORE, &moves!("c4"), None)]);
}
