//! The operation `sm`, which is an entry's move and so is always checked.

use crate::read::{FEEN, FEN, PLIES, SFEN, TABLE, check_doubt, check_refused, only, summary};

#[test]
fn it_must_be_legal_in_any_layout() {
    check_refused(&FEN, "@ sm Rg2;", "1:31", "rook");
    check_refused(&FEN, "[SM \"e5\"] *", "1:6", "e5");
    check_refused(&TABLE, "sm,fen\nRg2,@", "2:1", "rook");
    check_refused(&SFEN, "§; sm G*5e", "1:31", "gold");
    assert_eq!(only(&TABLE, "sm,fen\n,@").operations, "sm=");
    assert_eq!(only(&FEEN, "K2k / C/c; sm any").operations, "sm=any");
}

#[test]
fn a_second_move_is_a_doubt() {
    check_doubt(&FEN, "@ sm Rh2 Rh3;", "1:31");
    check_doubt(&FEN, "@ sm Rh2; sm Rh3;", "1:39");
}

#[test]
fn it_is_the_ply_of_a_line_with_no_other_moves() {
    let text = "@ sm Rh2; count 3;\n@ moves h1h2";
    assert_eq!(summary(&PLIES, text), ["1: sm=h1h2 & count=4"]);
    assert_eq!(summary(&PLIES, "[sm \"e4\"] *"), ["1: sm=e2e4 & count=1"]);
}
