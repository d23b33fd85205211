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
fn a_move_of_none_or_resign_has_no_sm() {
    let read = summary(&SFEN, "sfen § 1\nnone none 1 2 3\nresign none -9999");
    assert_eq!(read, ["2: eval=1 & depth=2 & count=3", "3: eval=-9999"]);
}

#[test]
fn a_position_without_moves_is_kept() {
    assert_eq!(summary(&SFEN, "sfen § 1\nsfen § 2\nP*5e\nsfen § 3"), ["1: ", "3: sm=P*5e", "4: "]);
}

#[test]
fn sfen_lines_alone_are_no_such_book() {
    assert_eq!(summary(&SFEN, "sfen § 1\nsfen § 2; id a\n§ 3"), ["1: ", "2: id=a", "3: "]);
}
