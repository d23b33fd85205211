//! `shape` and `widths`: a position has exactly the declared ranks.

use sashite::ErrorKind::{InvalidCount, WrongShape};

use crate::chess_and_shogi::chess;
use crate::expect::{keeps, refuses};
use crate::in_feen::{hexagon, space, strip, vast};
use crate::in_fen::{capablanca, crazyhouse, usi, wide, xiangqi};

#[test]
fn a_rank_is_named_as_its_players_name_it() {
    refuses::<chess::Position>(
        "4k3/«7»/8/8/8/8/8/4K3 / C/c",
        WrongShape,
        "chess placement: rank 7 has 7 squares, expected 8",
    );
    refuses::<xiangqi::Position>(
        "«4k5»/9/9/9/9/9/9/9/9/4K4 w",
        WrongShape,
        "xiangqi board: rank 10 has 10 squares, expected 9",
    );
    refuses::<usi::minishogi::Position>(
        "4k/5/5/«4»/4K b",
        WrongShape,
        "minishogi board: rank 4 (d) has 4 squares, expected 5",
    );
    refuses::<crazyhouse::Position>(
        "4k3/8/8/8/8/8/8/«Q~3K2»[] w",
        WrongShape,
        "crazyhouse board: rank 1 has 7 squares, expected 8",
    );
}

#[test]
fn a_wrong_board_is_reported_before_the_fields_after_it() {
    refuses::<chess::Position>(
        "«4k3/4K3» X/ S/s",
        WrongShape,
        "chess placement: the board has 2 ranks, expected 8",
    );
}

#[test]
fn the_ranks_are_counted() {
    refuses::<chess::Position>(
        "«4k3/8/8/8/8/8/4K3» / C/c",
        WrongShape,
        "chess placement: the board has 7 ranks, expected 8",
    );
    refuses::<xiangqi::Position>(
        "«4k4/9/9/9/9/9/9/9/4K4» w",
        WrongShape,
        "xiangqi board: the board has 9 ranks, expected 10",
    );
    refuses::<crazyhouse::Position>(
        "«4k3/8/8/8/8/8/8/4K3/8» w",
        WrongShape,
        "crazyhouse board: the board has 9 ranks, expected 8",
    );
}

#[test]
fn the_same_squares_in_another_shape_are_refused() {
    refuses::<strip::Position>(
        "«3»/3 / S/s",
        WrongShape,
        "strip placement: rank 1 has 3 squares, expected 6",
    );
    refuses::<hexagon::Position>(
        "3/«5»/4/4/3 / H/h",
        WrongShape,
        "hexagon placement: rank 4 has 5 squares, expected 4",
    );
    refuses::<space::Position>(
        "4/4/4«/»4/4/4 / R/r",
        WrongShape,
        r#"space placement: found "/" after rank 3, expected "//""#,
    );
    refuses::<space::Position>(
        "4/4«//»4/4//4/4 / R/r",
        WrongShape,
        r#"space placement: found "//" after rank 2, expected "/""#,
    );
    refuses::<chess::Position>(
        "4k3/8/8/8«//»8/8/8/4K3 / C/c",
        WrongShape,
        r#"chess placement: found "//" after rank 5, expected "/""#,
    );
}

#[test]
fn a_count_may_have_two_digits() {
    keeps::<capablanca::Position>(
        "rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1",
    );
    keeps::<wide::Position>("k13/14/12K1 w - 1");
    refuses::<capablanca::Position>(
        "5k4/10/10/10/10/10/«55»/5K4 w",
        WrongShape,
        "capablanca board: found digits that touch, expected one count for a run of empty squares",
    );
    refuses::<capablanca::Position>(
        "5k4/10/10/10/10/10/«P10»/5K4 w",
        WrongShape,
        "capablanca board: rank 2 has 11 squares, expected 10",
    );
    refuses::<capablanca::Position>(
        "5k4/10/10/10/10/10/«010»/5K4 w",
        InvalidCount,
        "capablanca board: found a number that starts with 0, expected it to start with 1 to 9",
    );
}

#[test]
fn the_largest_board_is_read_and_written() {
    let text = format!("S^255{}/255s^ 2S^/ v/V", "/256".repeat(14));
    let corners: Vec<String> = keeps::<vast::Position>(&text)
        .pieces()
        .map(|(at, piece)| format!("{piece} {at}"))
        .collect();
    assert_eq!(corners, ["S^ a16", "s^ iv1"]);
}
