//! How `play` refuses. The tests of `sashite-syntax` have each reason, with the board that it marks.

use sashite::{ErrorKind, fen};
use test_support::reports::assert_lines;
use test_support::values::shogi;

#[test]
fn play_reports_the_move_without_a_board() {
    let moves = "e4 e5 Ke3";
    let error = fen!("startpos").play(moves).unwrap_err();
    let headline = "invalid chess move: the king on e1 cannot get to e3";
    assert_eq!(error.to_string(), format!("{headline} (at byte 6)"));
    assert_lines(error.report(moves), &[headline, "  e4 e5 Ke3", "        ^^^"]);
}

#[test]
fn play_refuses_an_impossible_start() {
    let error = fen!("8/8/8/8/8/8/8/K7 w", partial).play("Kb1").unwrap_err();
    assert_eq!((error.kind(), error.span()), (ErrorKind::BrokenRule, 0..0));
    assert_eq!(
        error.report("Kb1").to_string(),
        "invalid chess position: Black has no king; a player has at least 1"
    );
    let error = shogi("9/9/9/9/9/9/9/9/9 b 3R").play("").unwrap_err();
    assert_eq!((error.kind(), error.span()), (ErrorKind::BrokenRule, 0..0));
}
