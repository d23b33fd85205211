//! The rules and the book, through the crate's public items.

use xiangqi::{Move, OPENINGS, Position, Side, Square, moves, mv, position, square};

const START: Position = Position::START;

/// Where the piece on `from` may go, in alphabetical order.
fn targets(position: Position, from: Square) -> String {
    let target = |legal| match legal {
        Move::Step { from: start, to, .. } if start == from => Some(to.to_string()),
        _ => None,
    };
    let mut names: Vec<String> = position.moves().into_iter().filter_map(target).collect();
    names.sort();
    names.join(" ")
}

fn play(position: Position, moves: &[Move]) -> Option<Position> {
    moves.iter().try_fold(position, |position, &chosen| position.play(chosen))
}

#[test]
fn squares_and_moves_have_the_names_that_engines_use() {
    assert_eq!(START.get(square!("e0")), Some(xiangqi::piece!("K")));
    assert_eq!(START.get(square!("h2")), Some(xiangqi::piece!("C")));

    let (position, moves) = Position::split_command("position startpos moves h2e2 h9g7").unwrap();
    assert_eq!(position, START);
    assert_eq!(moves.collect::<Vec<_>>(), moves!("h2e2 h9g7"));
    assert_eq!(mv!("h2-e2").to_string(), "h2e2");
}

#[test]
fn perft_from_the_start() {
    assert_eq!([1, 2, 3].map(|depth| START.perft(depth)), [44, 1_920, 79_666]);
}

#[test]
fn generals_and_advisors_stay_in_the_palace() {
    let position = position!("4k4/9/9/9/9/9/9/3K5/9/5A3 w");
    assert_eq!(targets(position, square!("d2")), "d1");
    assert_eq!(targets(position, square!("f0")), "e1");
}

#[test]
fn an_elephant_is_stopped_by_the_river_and_by_a_piece_in_its_way() {
    assert_eq!(targets(position!("4k4/9/9/9/9/2B6/9/9/9/3K5 w"), square!("c4")), "a2 e2");
    assert_eq!(targets(position!("4k4/9/9/9/9/2B6/1p7/9/9/3K5 w"), square!("c4")), "e2");
}

#[test]
fn a_horse_is_blocked_along_the_line_only() {
    let position = position!("4k4/9/9/9/9/6pp1/6N2/9/9/3K5 w");
    assert_eq!(targets(position, square!("g3")), "e2 e4 f1 h1 i2 i4");
}

#[test]
fn a_chariot_takes_the_first_piece_and_a_cannon_the_second() {
    let chariot = position!("4k4/9/9/9/9/r8/p8/p8/9/RN1K5 w");
    let cannon = position!("4k4/9/9/9/9/r8/p8/p8/9/CN1K5 w");
    assert_eq!(targets(chariot, square!("a0")), "a1 a2");
    assert_eq!(targets(cannon, square!("a0")), "a1 a3");
}

#[test]
fn a_soldier_steps_sideways_only_beyond_the_river() {
    let position = position!("4k4/9/9/9/2P3p2/2p3P2/9/9/9/3K5 w");
    assert_eq!(targets(position, square!("g4")), "g5");
    assert_eq!(targets(position, square!("c5")), "b5 c6 d5");

    let position = position.with_turn(Side::Second);
    assert_eq!(targets(position, square!("g5")), "g4");
    assert_eq!(targets(position, square!("c4")), "b4 c3 d4");
}

#[test]
fn the_last_piece_between_the_generals_stays_there() {
    let position = position!("4k4/9/9/9/4P4/9/9/9/9/4K4 w");
    assert_eq!(targets(position, square!("e5")), "e6");
    assert!(!position.generals_face());
    assert!(position.with(square!("e5"), None).generals_face());
}

#[test]
fn two_cannons_on_a_file_give_mate() {
    let mate = position!("3aka3/9/9/9/4C4/4C4/9/9/9/3K5 b");
    assert!(mate.is_in_check(Side::Second) && !mate.is_in_check(Side::First));
    assert_eq!(mate.moves(), []);
}

#[test]
fn playing_advances_the_counters_and_a_capture_resets_the_clock() {
    assert_eq!(
        play(START, &moves!("h2e2 h9g7")),
        Some(position!("rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2"))
    );
    assert_eq!(
        play(START, &moves!("h2e2 h9g7 e2e6")),
        Some(position!("rnbakab1r/9/1c4nc1/p1p1C1p1p/9/9/P1P1P1P1P/1C7/9/RNBAKABNR b - - 0 2"))
    );
}

#[test]
fn a_move_that_is_not_legal_is_refused() {
    for chosen in moves!("a0a4 h9g7 e4e5 0000") {
        assert_eq!(START.play(chosen), None, "{chosen}");
    }
    for text in ["", "h2", "h2j2", "a10a9", "h2e2c", "C@e2"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn play_never_breaks_the_declaration() {
    let mut position = START;
    for turn in 0..200 {
        let moves = position.moves();
        let chosen = moves.get(turn * 7 % moves.len().max(1));
        position = chosen.map_or(START, |&chosen| position.play(chosen).unwrap());
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

#[test]
fn legal_book_moves_lead_from_the_start_to_every_opening() {
    let mut pending = vec![START];
    let mut lines = Vec::new();
    while let Some(position) = pending.pop() {
        lines.extend(OPENINGS.probe(&position).map(|entry| entry.line()));
        let moves = position.book_moves();
        pending.extend(moves.into_iter().map(|usual| position.play(usual).unwrap()));
    }
    lines.sort();
    assert_eq!(lines, OPENINGS.iter().map(|entry| entry.line()).collect::<Vec<_>>());
}

#[test]
fn an_opening_is_named_in_any_order_of_moves() {
    let name = |moves: &[Move]| play(START, moves).unwrap().opening();
    assert_eq!(name(&moves!("h2e2 b9c7 h0g2 h9g7")), Some("Screen Horses"));
    assert_eq!(name(&moves!("a0a1")), None);
}
