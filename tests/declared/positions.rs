//! The methods and traits that every `Position` has.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use sashite::ErrorKind::{self, BrokenRule, NotAllowedInHand, UnknownStyle};
use sashite::Side::{First, Second};
use sashite::{Coordinate, PositionError, cell, sin};

use crate::chess_and_shogi::shogi;
use crate::in_feen::{cross, hexagon, space};
use crate::in_fen::usi::minishogi;
use crate::in_fen::xiangqi::{Position, piece, position, square};
use crate::in_fen::{crazyhouse, three_check};

const ENDING: Position = position!("3k5/9/9/9/9/9/9/1C7/9/4K4 w - - 0 1");

#[test]
fn an_empty_position_has_the_first_style_and_the_first_player_to_move() {
    assert_eq!(Position::EMPTY.to_string(), "9/9/9/9/9/9/9/9/9/9 w - - 0 1");
    assert_eq!(crazyhouse::Position::EMPTY.to_string(), "8/8/8/8/8/8/8/8[] w - - 0 1");
    assert_eq!(minishogi::Position::EMPTY.to_string(), "5/5/5/5/5 b - 1");
    assert_eq!(cross::Position::EMPTY.to_string(), "4/4/4/4 / W/w");
    assert_eq!(hexagon::Position::EMPTY.to_string(), "3/4/5/4/3 / H/h");
    assert_eq!(space::Position::EMPTY.to_string(), "4/4/4//4/4/4 / R/r");
}

#[test]
fn it_is_read_in_a_constant() {
    assert_eq!(const { ENDING.get(square!("b3")) }, Some(piece!("C")));
    assert_eq!(const { ENDING.get(square!("d10")) }, Some(piece!("k")));
    assert_eq!(const { ENDING.get(square!("i1")) }, None);
    assert_eq!(const { ENDING.turn() }, First);
}

#[test]
fn it_is_built_from_nothing_in_a_constant() {
    const BUILT: Position = Position::EMPTY
        .with(square!("d10"), Some(piece!("k")))
        .with(square!("b3"), Some(piece!("C")))
        .with(square!("e1"), Some(piece!("K")));
    assert_eq!(BUILT, ENDING);
}

#[test]
fn a_move_is_played_in_a_constant() {
    const NEXT: Position = ENDING
        .with(square!("d3"), ENDING.get(square!("b3")))
        .with(square!("b3"), None)
        .with_turn(Second);
    assert_eq!(NEXT.to_string(), "3k5/9/9/9/9/9/9/3C5/9/4K4 b - - 0 1");
    assert_eq!([Second, First].map(|side| NEXT.with_turn(side).turn()), [Second, First]);
}

#[test]
fn its_pieces_are_in_the_order_written() {
    let all =
        [(square!("d10"), piece!("k")), (square!("b3"), piece!("C")), (square!("e1"), piece!("K"))];
    assert_eq!(Vec::from_iter(ENDING.pieces()), all);
    assert_eq!(ENDING.pieces().next_back(), Some(all[2]));
}

#[test]
fn each_side_keeps_its_style_when_the_turn_changes() {
    const PASSED: cross::Position = cross::position!("4/4/4/4 / W/j").with_turn(Second);
    assert_eq!(const { [PASSED.style(First), PASSED.style(Second)] }, [sin!("W"), sin!("j")]);
    assert_eq!(PASSED.to_string(), "4/4/4/4 / j/W");
    assert_eq!(const { PASSED.with_style(sin!("M")) }.to_string(), "4/4/4/4 / j/M");
    assert_eq!(PASSED.with_style(sin!("m")).to_string(), "4/4/4/4 / m/W");
}

#[test]
fn each_piece_keeps_its_kind_when_a_style_changes() {
    let swapped = cross::position!("BB'2/4/4/4 B/ W/j").with_style(sin!("J")).with_style(sin!("w"));
    assert_eq!(swapped, cross::position!("B'B2/4/4/4 B'/ J/w"));
    assert_eq!(swapped.to_string(), "B'B2/4/4/4 B'/ J/w");
}

#[track_caller]
fn fails(
    checked: Result<(), PositionError>,
    kind: ErrorKind,
    square: Option<Coordinate>,
    message: &str,
) {
    let error = checked.unwrap_err();
    assert_eq!((error.to_string().as_str(), error.kind(), error.square()), (message, kind, square));
}

#[test]
fn check_applies_the_limits() {
    assert_eq!(ENDING.check(), Ok(()));
    let second = ENDING.with(square!("f2"), Some(piece!("K")));
    let message = "invalid xiangqi position: a second General, on e1; a player has at most 1";
    fails(second.check(), BrokenRule, Some(cell!("e1")), message);
    fails(second.check_partial(), BrokenRule, Some(cell!("e1")), message);
    fails(
        minishogi::Position::EMPTY
            .with(minishogi::square!("1a"), Some(minishogi::piece!("P")))
            .check(),
        BrokenRule,
        Some(cell!("e5")),
        "invalid minishogi position: a Pawn on 1a; the first player's may stand only on 5e-1b",
    );
}

#[test]
fn check_partial_skips_min() {
    let lone = ENDING.with(square!("d10"), None);
    assert_eq!(lone.check_partial(), Ok(()));
    fails(
        lone.check(),
        BrokenRule,
        None,
        "invalid xiangqi position: the second player has no General; a player has at least 1",
    );
}

#[test]
fn check_looks_at_the_hands() {
    let kings = shogi::position!("4k4/9/9/9/9/9/9/9/4K4 / S/s");
    assert_eq!(kings.with_in_hand(Second, shogi::piece!("r"), 2).check(), Ok(()));
    fails(
        kings.with_in_hand(Second, shogi::piece!("r"), 3).check(),
        BrokenRule,
        None,
        "invalid shogi position: a third Rook, in the second player's hand; the game has at most 2",
    );
    fails(
        kings.with_in_hand(First, shogi::piece!("+R"), 1).check(),
        NotAllowedInHand,
        None,
        "invalid shogi position: a Dragon, in the first player's hand; it cannot be held",
    );
    fails(
        kings.with_in_hand(Second, shogi::piece!("R"), 1).check(),
        NotAllowedInHand,
        None,
        "invalid shogi position: a Rook of the first player's, in the second player's hand; only its own side may hold it",
    );
}

#[test]
fn check_looks_at_the_styles() {
    let bear = cross::position!("1b2/4/4/4 / W/j");
    assert_eq!(bear.with_style(sin!("m")).check(), Ok(()));
    fails(
        bear.with_style(sin!("x")).check(),
        UnknownStyle,
        None,
        r#"invalid cross position: found the style "x", expected one of "WJM", in either case"#,
    );
    fails(
        bear.with_style(sin!("w")).check(),
        BrokenRule,
        Some(cell!("b4")),
        r#"invalid cross position: a Bear, on b4; it belongs to the styles "JM""#,
    );
    assert_eq!(bear.with_in_hand(First, cross::piece!("L"), 1).check(), Ok(()));
    fails(
        cross::Position::EMPTY.with_in_hand(First, cross::piece!("L"), 1).check(),
        BrokenRule,
        None,
        r#"invalid cross position: a Lance, in the first player's hand; it belongs to the style "J""#,
    );
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

#[test]
fn every_field_counts_for_equality_and_hashing() {
    let positions = [
        "K7[] w - - 0 1",
        "1K6[] w - - 0 1",
        "K7[n] w - - 0 1",
        "K7[] b - - 0 1",
        "K7[] w K - 0 1",
        "K7[] w - a3 0 1",
        "K7[] w - 0 0 1",
        "K7[] w - - 0+0 0 1",
        "K7[] w - - 1 1",
        "K7[] w - - 0 2",
        "K7[] w - - 0 1 +0+0",
    ]
    .map(|end| format!("k7/8/8/8/8/8/8/{end}").parse::<crazyhouse::Position>().unwrap());
    for (i, a) in positions.iter().enumerate() {
        for (j, b) in positions.iter().enumerate() {
            assert_eq!((a == b, hash(a) == hash(b)), (i == j, i == j), "{a} and {b}");
        }
    }
}

#[test]
fn whether_two_dashes_were_written_does_not() {
    let short = three_check::position!("k7/8/8/8/8/8/8/K7 w 0 1");
    let long = three_check::position!("k7/8/8/8/8/8/8/K7 w - - 0 1");
    assert_eq!((short, hash(short)), (long, hash(long)));
    assert_ne!(short.to_string(), long.to_string());
}

#[test]
fn it_is_formatted_as_its_text() {
    let position = minishogi::position!("4k/5/2+P2/5/K4 w Gp 8");
    assert_eq!(format!("{position:>23}"), "  4k/5/2+P2/5/K4 w Gp 8");
    assert_eq!(format!("{position:?}"), r#"Position("4k/5/2+P2/5/K4 w Gp 8")"#);
    assert_eq!(format!("{position:#?}"), format!("{position:?}\n{}", position.diagram()));
    assert_eq!(format!("{position:#}"), format!("{:#}", sashite::Position::from(position)));
}

#[test]
fn its_diagram_has_only_the_fields_that_say_something() {
    let facts = |diagram: String| {
        diagram.lines().filter(|line| line.contains(':')).collect::<Vec<_>>().join(", ")
    };
    let of_fields = |fields: &str| {
        let text = format!("4k3/8/8/8/8/8/8/4K3 w {fields}");
        facts(text.parse::<three_check::Position>().unwrap().diagram().to_string())
    };
    let counters = "halfmove clock: 0, move number: 1";
    assert_eq!(of_fields("- -"), format!("turn: first, {counters}"));
    assert_eq!(
        of_fields("Kq e6 3+2"),
        format!("turn: first, castling: Kq, en passant: e6, checks left: 3+2, {counters}")
    );
    assert_eq!(
        of_fields("- 64 0 1 +1+0"),
        format!(
            "turn: first, en passant: -, with the counting limit 64, {counters}, checks given: +1+0"
        )
    );
    assert_eq!(facts(hexagon::Position::EMPTY.diagram().to_string()), "turn: first");
}

#[test]
fn its_diagram_has_the_games_own_names() {
    assert_eq!(
        minishogi::position!("4k/5/2+P2/5/K4 w Gp 8").diagram().to_string(),
        "    5  4  3  2  1
a   .  .  .  .  k
b   .  .  .  .  .
c   .  . +P  .  .
d   .  .  .  .  .
e   K  .  .  .  .
first hand: G
second hand: p
turn: second
move number: 8"
    );
    assert_eq!(
        cross::position!("k3/1B'2/4/3K /l W/j").diagram().to_string(),
        "4  k  .  .  .
3  .  B' .  .
2  .  .  .  .
1  .  .  .  K
   a  b  c  d
first hand: -
second hand: l
first style: W
second style: j
turn: first"
    );
}

#[test]
fn a_diff_has_a_line_for_each_change() {
    let before = crazyhouse::position!("r3k3/1P6/8/8/8/8/8/4K3[] w q - 3+3 4 30");
    let after = crazyhouse::position!("Q~3k3/8/8/8/8/8/8/4K3[R] b - - 2+3 0 30");
    assert_eq!(
        before.diff(&after).to_string(),
        "a8: r -> Q~
b7: P -> empty
first hand: - -> R
turn: first -> second
castling: q -> -
checks left: 3+3 -> 2+3
halfmove clock: 4 -> 0"
    );
}
