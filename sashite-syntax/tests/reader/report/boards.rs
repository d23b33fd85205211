//! The board that a literal's report shows.

use std::fmt::Write;

use allocation_counter::measure;
use sashite_syntax::rules::{CHESS, SHOGI};

use crate::literal_error;

#[test]
fn brackets_move_no_other_square() {
    let text = "R+r+R+p5/9/9/9/9/9/9/9/9 b";
    let report = literal_error(&SHOGI, "", text).unwrap().report(text).to_string();
    assert_eq!(report.lines().nth(4), Some("  a   R +r[+R]+p  .  .  .  .  ."));
}

#[test]
fn refusing_a_move_and_drawing_its_board_allocate_nothing() {
    let text = "1. e4 e5 2. Ke3";
    let mut out = String::with_capacity(4096);
    let used = measure(|| {
        let error = literal_error(&CHESS, "", text).unwrap();
        write!(out, "{}", error.report(text)).unwrap();
    });
    assert_eq!(used.count_total, 0);
}
