//! YaneuraOu's books.

use crate::read::{SFEN, rows, summary};

#[test]
fn each_move_is_an_entry() {
    let text = "#YANEURAOU-DB2016 1.00\nsfen § 5\nP*5e 5a5b -12 32 7\n// a note\n5i5h none 0 none\n\nstartpos\n7g7f\n";
    assert_eq!(
        summary(&SFEN, text),
        [
            "3: sm=P*5e & ponder=5a5b & eval=-12 & depth=32 & count=7",
            "5: sm=5i5h & eval=0",
            "8: sm=7g7f",
        ]
    );
    assert_eq!(rows(&SFEN, "sfen § 5\nP*5e\n5i5h")[1].position, "§ 5");
}

#[test]
fn a_move_of_none_resign_or_win_has_no_sm() {
    let read = summary(&SFEN, "sfen § 1\nnone none 1 2 3\nresign none -9999\nwin none 9999");
    assert_eq!(read, ["2: eval=1 & depth=2 & count=3", "3: eval=-9999", "4: eval=9999"]);
}

#[test]
fn a_position_without_moves_is_kept() {
    assert_eq!(summary(&SFEN, "sfen § 1\nsfen § 2\nP*5e\nsfen § 3"), ["1: ", "3: sm=P*5e", "4: "]);
}

#[test]
fn sfen_lines_alone_are_no_such_book() {
    assert_eq!(summary(&SFEN, "sfen § 1\nsfen § 2; id a\n§ 3"), ["1: ", "2: id=a", "3: "]);
}

#[test]
fn a_column_may_be_empty_between_single_spaces() {
    let operations = |line| summary(&SFEN, &format!("sfen § 1\n{line}")).remove(0);
    assert_eq!(operations("P*5e none   12"), "2: sm=P*5e & count=12");
    assert_eq!(operations("P*5e  -3  12 "), "2: sm=P*5e & eval=-3 & count=12");
    assert_eq!(operations("P*5e   none    12  8   3"), "2: sm=P*5e & eval=12 & depth=8 & count=3");
    assert_eq!(operations("P*5e\tnone\t12"), "2: sm=P*5e & eval=12");
}

#[test]
fn none_may_have_a_capital_and_a_comment_may_follow() {
    for line in ["P*5e None 1 None 3", "P*5e none 1 none 3 # a/b", "P*5e none 1 none 3// startpos"]
    {
        assert_eq!(summary(&SFEN, &format!("sfen § 1\n{line}")), ["2: sm=P*5e & eval=1 & count=3"]);
    }
    assert_eq!(summary(&SFEN, "sfen § 1\nP*5e#a"), ["2: sm=P*5e"]);
}
