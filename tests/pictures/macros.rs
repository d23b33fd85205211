//! Pictures as the literals of the macros themselves.

use sashite::{Fen, Placement, Position, Sfen, feen, feen_str, fen, fen_str, sfen, sfen_str};

use crate::in_feen::cross;
use crate::in_fen::uci::minishogi;
use crate::in_plain::ataxx;

/// The value and the text that one picture gives.
macro_rules! both {
    ($($value:ident)::+, $($text:ident)::+, $picture:literal $(, $option:ident)*) => {
        ($($value)::+!($picture, diagram $(, $option)*), $($text)::+!($picture, $($option,)* diagram))
    };
}

#[test]
fn chess() {
    const BOTH: (Fen, &str) = both!(
        fen,
        fen_str,
        "
        8  . . . . k . . .
        7  . . . . . . . .
        6  . . . . . . . .
        5  . . . . . . . .
        4  . . . . . . . .
        3  . . . . . . . .
        2  . . . . P . . .
        1  . . . . K . . R
           a b c d e f g h
        castling: H"
    );
    assert_eq!(BOTH.0, fen!("4k3/8/8/8/8/8/4P3/4K2R w K -"));
    assert_eq!(BOTH.1, "4k3/8/8/8/8/8/4P3/4K2R w K - 0 1");
}

#[test]
fn shogi() {
    const BOTH: (Sfen, &str) = both!(
        sfen,
        sfen_str,
        "
        ....k....
        .........
        ....+P....
        .........
        .........
        .........
        .........
        .........
        .........
        first hand: 2PG"
    );
    assert_eq!(BOTH.0, sfen!("4k4/9/4+P4/9/9/9/9/9/9 b G2P"));
    assert_eq!(BOTH.1, "4k4/9/4+P4/9/9/9/9/9/9 b G2P 1");
}

#[test]
fn feen_is_a_placement_until_it_has_lines_below_the_board() {
    const BOARD: (Placement, &str) = both!(feen, feen_str, "k . .\n. . K");
    const WHOLE: (Position, &str) =
        both!(feen, feen_str, "k . .\n. . K\nfirst style: C\nsecond style: s\nfirst hand: BPP");
    assert_eq!(BOARD, (feen!("k2/2K"), "k2/2K"));
    assert_eq!(WHOLE, (feen!("k2/2K 2PB/ C/s"), "k2/2K 2PB/ C/s"));
    assert_eq!(feen!("k . .\n. . K", shape = [2, 3], pieces = "K", diagram), BOARD.0);
}

#[test]
fn declared_games() {
    const POCKETS: (minishogi::Position, &str) = both!(
        minishogi::position,
        minishogi::position_str,
        "
        . . . . k
        . . D . .
        . . . . .
        . . . . .
        . . . . .
        second hand: 2p
        turn: second",
        partial
    );
    assert_eq!(POCKETS.0, minishogi::position!("4k/2+R2/5/5/5[pp] b", partial));
    assert_eq!(POCKETS.1, "4k/2+R2/5/5/5[pp] b - - 0 1");

    const STYLES: (cross::Position, &str) = both!(
        cross::position,
        cross::position_str,
        "b...\n....\n....\n...B\nfirst style: W\nsecond style: j"
    );
    assert_eq!(STYLES, (cross::position!("b3/4/4/3B / W/j"), "b3/4/4/3B / W/j"));
}

#[test]
fn verbatim_gives_the_picture_itself() {
    assert_eq!(feen_str!(" k .\n . K", diagram, verbatim), " k .\n . K");
}

#[test]
fn a_rank_of_gaps_is_no_frame() {
    let position = ataxx::position!(
        "+---------------+
         | x . . . . . o |
         | . . . . . . . |
         | - - - - - - - |
         |-------|
         | . . -x . . .  |
         | . . . . . . . |
         | o . . . . . x |
         -----------------
         turn: o
         halfmove clock: 3",
        diagram
    );
    assert_eq!(position, ataxx::position!("x5o/7/-------/-------/2-x3/7/o5x o 3 1"));
}

#[test]
fn a_text_macro_writes_the_start_out() {
    assert_eq!(ataxx::position_str!("startpos"), "x5o/7/7/7/7/7/o5x x 0 1");
    assert_eq!(ataxx::position_str!("startpos", verbatim), "startpos");
}

#[test]
fn the_rules_can_be_waived() {
    let kings = fen_str!(
        "K......K\n........\n........\n........\n........\n........\n........\n........",
        diagram,
        legal = false
    );
    assert_eq!(kings, "K6K/8/8/8/8/8/8/8 w - - 0 1");
}

#[test]
fn the_error_that_the_manual_shows_is_real() {
    let stderr = include_str!("../../ui-tests/fail/picture/uneven_feen.stderr");
    let (message, _) = stderr.split_once(" -->").unwrap();
    assert!(include_str!("../../sashite/guide/pictures.md").contains(message.trim_end()));
}

#[test]
fn as_other_programs_print_a_board() {
    let boxed = fen!(
        "
         +---+---+---+---+---+---+---+---+
         |   |   |   |   | k |   |   |   | 8
         +---+---+---+---+---+---+---+---+
         |   |   |   |   |   |   |   |   | 7
         +---+---+---+---+---+---+---+---+
         |   |   |   |   |   |   |   |   | 6
         +---+---+---+---+---+---+---+---+
         |   |   |   |   |   |   |   |   | 5
         +---+---+---+---+---+---+---+---+
         |   |   |   |   |   |   |   |   | 4
         +---+---+---+---+---+---+---+---+
         |   |   |   |   |   |   |   |   | 3
         +---+---+---+---+---+---+---+---+
         |   |   |   |   | P |   |   |   | 2
         +---+---+---+---+---+---+---+---+
         |   |   |   |   | K |   |   | R | 1
         +---+---+---+---+---+---+---+---+
           a   b   c   d   e   f   g   h",
        diagram
    );
    let with_figurines = fen!(
        "
        ⭘ ⭘ ⭘ ⭘ ♚ ⭘ ⭘ ⭘
        ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘
        ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘
        ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘
        ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘
        ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘
        ⭘ ⭘ ⭘ ⭘ ♙ ⭘ ⭘ ⭘
        ⭘ ⭘ ⭘ ⭘ ♔ ⭘ ⭘ ♖",
        diagram
    );
    let with_dashes = fen!(
        "
        ----k---
        --------
        --------
        --------
        --------
        --------
        ----P---
        ----K--R",
        diagram
    );
    let expected = fen!("4k3/8/8/8/8/8/4P3/4K2R w - -");
    assert_eq!([boxed, with_figurines, with_dashes], [(); 3].map(|()| expected.clone()));
}
