//! The operation `sm`, which is an entry's move and so is always checked.

use sashite_formats::Request;

use crate::read::{FEEN, FEN, PLIES, SFEN, TABLE, check_doubt, check_refused, cut, only, summary};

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

#[test]
fn it_alone_counts_where_moves_name_its_position() {
    let table = Request { column: Some("line"), ..PLIES };
    let text = "line,sm,count\nstartpos,e2e4,10\ne2e4,e7e5,7\ne2e4,c7c5,3";
    let counts = ["2: sm=e2e4 & count=10", "3: sm=e7e5 & count=7", "4: sm=c7c5 & count=3"];
    assert_eq!(summary(&table, text), counts);
    assert_eq!(summary(&cut(&table, 1), text), counts[..1]);
    assert_eq!(summary(&cut(&table, 1), &format!("{text}\ne2e4 e7e5,g1f3,1")), counts[..1]);
    assert_eq!(summary(&PLIES, "e2e4 e7e5; sm Nf3;"), ["1: sm=g1f3 & count=1"]);
    assert_eq!(summary(&PLIES, "[sm \"e5\"] 1. e4 *"), ["1: sm=e7e5 & count=1"]);
}
