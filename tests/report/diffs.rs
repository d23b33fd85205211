//! `diff`, which shows only what differs.

use sashite::{Position, feen, fen, sfen};
use test_support::reports::assert_lines;

#[test]
fn equal_values_have_no_lines() {
    assert_lines(fen!("1. e4").diff(&fen!("startpos moves e2e4")), &[]);
    assert_lines(sfen!("9/9/9/9/9/9/9/9/9 b PGP").diff(&sfen!("9/9/9/9/9/9/9/9/9 b G2P")), &[]);
    assert_lines(feen!("k/K P/ C/c").diff(&feen!("k/K P/ C/c")), &[]);
    assert_lines(feen!("k/K").diff(&feen!("k/K")), &[]);
}

#[test]
fn chess() {
    assert_lines(
        fen!("r3k2r/8/8/3pP3/8/5Q2/8/R3K2R w KQkq d6 0 9")
            .diff(&fen!("r3k2r/8/8/3pP3/8/8/7n/R3K2B b Qkq - 4 12")),
        &[
            "f3: Q -> empty",
            "h2: empty -> n",
            "h1: R -> B",
            "turn: White -> Black",
            "castling: KQkq -> Qkq",
            "en passant: d6 -> -",
            "halfmove clock: 0 -> 4",
            "move number: 9 -> 12",
        ],
    );
}

#[test]
fn a_lost_right_is_not_a_change_of_pieces() {
    let old = fen!("r3k2r/8/8/8/8/8/8/R3K2R w KQkq");
    assert_lines(old.diff(&fen!("r3k2r/8/8/8/8/8/8/R3K2R w kq")), &["castling: KQkq -> kq"]);
    let outer = fen!("4k3/8/8/8/8/8/8/4K1RR w H");
    assert_lines(outer.diff(&fen!("4k3/8/8/8/8/8/8/4K1RR w G")), &["castling: K -> G"]);
}

#[test]
fn shogi() {
    assert_lines(
        sfen!("startpos moves 7g7f 3c3d").diff(&sfen!("startpos moves 7g7f 3c3d 8h2b+")),
        &[
            "2b: b -> +B",
            "8h: B -> empty",
            "first hand: - -> B",
            "turn: first -> second",
            "move number: 3 -> 4",
        ],
    );
}

#[test]
fn positions_differ_in_marks_hands_and_styles() {
    assert_lines(
        feen!("k1/+PK^ P/2p C/c").diff(&feen!("k1/PK' P/3p s/C")),
        &[
            "a1: +P -> P",
            "b1: K^ -> K'",
            "second hand: 2p -> 3p",
            "second style: c -> s",
            "turn: first -> second",
        ],
    );
}

#[test]
fn long_hands_are_compared_whole() {
    let hand = "2A2B2C2D2E2F2G2H2I2J2K2L2M2N2O2P2Q2R";
    let [old, new] =
        ["Y", "Z"].map(|last| format!("1 {hand}{last}/ C/c").parse::<Position>().unwrap());
    assert_lines(old.diff(&new), &[&format!("first hand: {hand}Y -> {hand}Z")]);
}

#[test]
fn boards_of_different_shapes_are_shown_whole() {
    assert_lines(feen!("k2/2K").diff(&feen!("k1/2/1K")), &["board: k2/2K -> k1/2/1K"]);
    assert_lines(feen!("1/1/1/1").diff(&feen!("1/1//1/1")), &["board: 1/1/1/1 -> 1/1//1/1"]);
    assert_lines(
        feen!("k/K / C/c").diff(&feen!("kK / c/C")),
        &["board: k/K -> kK", "turn: first -> second"],
    );
}

#[test]
fn squares_are_named_in_cell_or_else_numbered() {
    assert_lines(
        feen!("k1/2//2/2").diff(&feen!("2/2//2/1k")),
        &["a2A: k -> empty", "b1B: empty -> k"],
    );
    assert_lines(feen!("299K").diff(&feen!("300")), &["square 299: K -> empty"]);
}
