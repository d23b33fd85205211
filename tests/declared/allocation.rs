//! A declared game needs no allocator.

use std::fmt::Write;

use crate::chess_and_shogi::shogi;
use crate::expect::Text;
use crate::in_feen::{cross, hexagon, vast};
use crate::in_fen::{crazyhouse, usi, xiangqi};
use crate::in_plain::{ataxx, go5, mixed};

/// Reads and writes `valid`, and refuses `invalid`.
#[track_caller]
fn allocates_nothing<P: Text>(valid: &str, invalid: &str) {
    let (mut written, mut refused) = (String::with_capacity(valid.len()), false);
    let counted = allocation_counter::measure(|| {
        write!(written, "{}", valid.parse::<P>().unwrap()).unwrap();
        refused = invalid.parse::<P>().is_err();
    });
    assert_eq!((counted.count_total, written.as_str(), refused), (0, valid, true));
}

#[test]
fn from_str_and_display_allocate_nothing() {
    allocates_nothing::<shogi::Position>(
        "4k4/9/9/9/4+P4/9/9/9/4K4 9P2GR/4lb s/S",
        "4k4/9/9/9/9/9/9/9/4K4 19P/ S/s",
    );
    allocates_nothing::<cross::Position>("B'b2/4/4/4 bL'/ j/W", "L3/4/4/4 / W/j");
    allocates_nothing::<hexagon::Position>("m2/4/4F/4/2M / h/H", "3/4/4/4/3 / H/h");
    allocates_nothing::<crazyhouse::Position>(
        "q~3k3/8/8/8/8/8/8/4K2R[PPn] b K e3 3+3 5 9 +0+0",
        "4k3/8/8/8/8/8/8/4K3[K] w",
    );
    allocates_nothing::<usi::minishogi::Position>("4k/5/2+P2/5/K4 w 2Gp 8", "4k/5/5/P4/P3K b");
    allocates_nothing::<xiangqi::Position>(
        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",
        "9/9/9/9/9/9/9/9/9/9 w",
    );
    let board = |rank| format!("{} / V/v", [rank; 16].join("/"));
    allocates_nothing::<vast::Position>(&board("256"), &board("S^255"));
}

#[test]
fn plain_games_moves_and_commands_allocate_nothing() {
    allocates_nothing::<go5::Position>("b...w/...bw/...b./w..../.b... w 2", "b...w/...bw");
    allocates_nothing::<mixed::Position>("s10*/+w-10/S11[W@@-] blue 1 2 3 4", "s11/12/S11 green");
    allocates_nothing::<ataxx::Move>("a1a3", "a1a8");

    let mut count = 0;
    let counted = allocation_counter::measure(|| {
        count =
            ataxx::Position::split_command("position startpos moves g2 a1a3").unwrap().1.count();
    });
    assert_eq!((counted.count_total, count), (0, 2));
}
