//! Each reason for refusing a move: its words, its kind, and the square that the board marks.

use sashite::ErrorKind::{self, AmbiguousMove, IllegalMove};
use sashite_syntax::rules::{CHESS, SHOGI};
use test_support::reports::{assert_lines, message};
use test_support::values::{chess, shogi};

use crate::{literal_error, marked_square};

/// A position, a move, the marked square or "", and the reason.
type Case<'a> = (&'a str, &'a str, &'a str, &'a str);

#[track_caller]
fn assert_refused(name: &str, kind: ErrorKind, cases: &[Case<'_>]) {
    for &(start, word, marked, reason) in cases {
        let (game, error) = match name {
            "chess" => (&CHESS, chess(start).play(word).expect_err(word)),
            _ => (&SHOGI, shogi(start).play(word).expect_err(word)),
        };
        assert_eq!(message(&error), format!("invalid {name} move: {reason}"), "{start} {word}");
        assert_eq!((error.kind(), error.span()), (kind, 0..word.len()), "{start} {word}");

        let text = format!("{start} moves {word}");
        let report = literal_error(game, "", &text).unwrap().report(&text).to_string();
        assert_eq!(report.lines().count(), if name == "chess" { 12 } else { 13 }, "{report}");
        assert_eq!(marked_square(&report).unwrap_or_default(), marked, "{report}");
    }
}

#[test]
fn no_such_piece() {
    let kings = "4k3/8/8/8/8/8/8/4K3 b";
    let cases = [
        (kings, "Qd4", "", "Black has no queen"),
        (kings, "e5", "e5", "no pawn of Black's can get to e5"),
        (kings, "dxe5", "", "Black has no pawn there"),
        ("startpos", "Ncf3", "", "White has no knight there"),
        ("startpos", "N2f3", "", "White has no knight there"),
        ("startpos", "Bg1-f3", "", "White has no bishop there"),
        ("startpos", "e3e4", "e3", "White is to move, and has no piece on e3"),
        ("startpos", "e7e5", "e7", "White is to move, and has no piece on e7"),
    ];
    assert_refused("chess", IllegalMove, &cases);
}

#[test]
fn it_cannot_get_there() {
    let pawn = "4k3/8/8/8/8/4P3/8/4K3 w";
    let cases = [
        ("startpos", "e5", "e5", "the pawn on e2 cannot get to e5"),
        (pawn, "e5", "e5", "the pawn on e3 cannot get to e5"),
        (pawn, "e2", "e2", "the pawn on e3 cannot get to e2"),
        (pawn, "exd2", "d2", "the pawn on e3 cannot get to d2"),
        (pawn, "Ke3", "e3", "the king on e1 cannot get to e3"),
        ("startpos", "g1g3", "g3", "the knight on g1 cannot get to g3"),
        ("startpos", "g1g1", "g1", "the knight on g1 cannot get to g1"),
        ("startpos", "Nd4", "d4", "no knight of White's can get to d4"),
        (
            "startpos",
            "exd3",
            "d3",
            "a pawn changes its file only to take, and there is nothing to take on d3",
        ),
    ];
    assert_refused("chess", IllegalMove, &cases);
}

#[test]
fn the_way_is_blocked() {
    let cases = [
        ("startpos", "Bc4", "e2", "the way of the bishop on f1 is blocked on e2"),
        ("startpos", "Bg5", "d2", "the way of the bishop on c1 is blocked on d2"),
        ("startpos", "Qd8", "d2", "the way of the queen on d1 is blocked on d2"),
        ("4k3/8/8/8/8/4n3/4P3/4K3 w", "e4", "e3", "the way of the pawn on e2 is blocked on e3"),
        ("4k3/8/8/8/8/4n3/4P3/4K3 w", "e3", "e3", "the way of the pawn on e2 is blocked on e3"),
        ("4k3/8/8/8/4n3/8/4P3/4K3 w", "e4", "e4", "the way of the pawn on e2 is blocked on e4"),
        ("startpos", "Nd2", "d2", "White's own pawn stands on d2"),
        ("startpos", "Kd1", "d1", "White's own queen stands on d1"),
    ];
    assert_refused("chess", IllegalMove, &cases);
}

#[test]
fn it_leaves_the_king_in_check() {
    let by = |piece| format!("it leaves the king in check from the {piece}");
    let cases = [
        ("4k3/4r3/8/8/8/8/4N3/4K3 w", "Nc3", "e7", &*by("rook on e7")),
        ("4k3/8/8/b7/8/8/7P/4K3 w", "h3", "a5", &by("bishop on a5")),
        ("4k3/8/8/8/8/2p5/8/4K3 w", "Kd2", "c3", &by("pawn on c3")),
        ("8/8/8/8/8/4k3/8/4K3 w", "Ke2", "e3", &by("king on e3")),
        ("4k3/8/8/8/8/8/8/r3K3 w", "Kf1", "a1", &by("rook on a1")),
        ("4k3/8/8/K2pP2q/8/8/8/8 w - d6", "exd6", "h5", &by("queen on h5")),
        // The pinned rook came closer than the blocked one, whichever is tried first.
        ("4k3/4r3/8/8/RP2R3/8/8/4K3 w", "Rc4", "e7", &by("rook on e7")),
        ("4k3/4r3/8/8/4R1PR/8/8/4K3 w", "Rf4", "e7", &by("rook on e7")),
    ];
    assert_refused("chess", IllegalMove, &cases);
}

#[test]
fn two_pieces_could() {
    let cases = [
        (
            "4k3/8/8/8/8/5N2/8/1N2K3 w",
            "Nd2",
            "",
            r#"two knights can make this move; write "Nfd2" or "Nbd2""#,
        ),
        (
            "r3k3/8/8/8/r7/8/8/4K3 b",
            "Rxa6+",
            "",
            r#"two rooks can make this move; write "R8a6" or "R4a6""#,
        ),
        (
            "7k/8/8/8/Q1Q5/8/Q7/7K w",
            "Qab3",
            "",
            r#"two queens can make this move; write "Qa4b3" or "Q2b3""#,
        ),
        // The knight on d1 shares a file with one of them, but cannot get there.
        (
            "7k/8/8/8/3N1N2/8/8/3N3K w",
            "Ne6",
            "",
            r#"two knights can make this move; write "Nde6" or "Nfe6""#,
        ),
    ];
    assert_refused("chess", AmbiguousMove, &cases);
}

#[test]
fn promotion_in_chess() {
    let start = "3r3k/4P3/8/8/8/8/R6P/K7 w";
    let missing = |on| {
        format!(
            r#"the promotion is missing; a pawn reaches {on}, so add "=Q", "=R", "=B" or "=N", or in UCI "q", "r", "b" or "n""#
        )
    };
    let cases = [
        (start, "e8", "e8", &*missing("e8")),
        (start, "e7d8", "d8", &missing("d8")),
        (start, "e8=K", "", "a pawn cannot be promoted to a king"),
        (start, "e7e8p", "", "a pawn cannot be promoted to a pawn"),
        (
            start,
            "h3=Q",
            "h3",
            "a pawn is not promoted on h3; promotion takes a pawn on the last rank",
        ),
        (
            start,
            "a2a8q",
            "a8",
            "a rook is not promoted on a8; promotion takes a pawn on the last rank",
        ),
    ];
    assert_refused("chess", IllegalMove, &cases);
}

#[test]
fn castling() {
    let over = |square, by| {
        format!("the king cannot castle from or over {square}, which the {by} attacks")
    };
    let check = |by| format!("it leaves the king in check from the {by}");
    let cases = [
        ("4k3/8/8/8/8/8/8/R3K2R w Q", "O-O", "", "White has no right to castle on the king side"),
        ("r3k3/8/8/8/8/8/8/4K3 b", "e8c8", "", "Black has no right to castle on the queen side"),
        ("startpos", "O-O", "f1", "the way of the king on e1 is blocked on f1"),
        ("4k3/8/8/8/8/8/8/RN2K3 w Q", "O-O-O", "b1", "the way of the rook on a1 is blocked on b1"),
        ("4k3/4r3/8/8/8/8/8/4K2R w K", "O-O", "e7", &over("e1", "rook on e7")),
        ("4k3/5r2/8/8/8/8/8/4K2R w K", "O-O", "f7", &over("f1", "rook on f7")),
        ("4k3/6r1/8/8/8/8/8/6KR w H", "O-O", "g7", &over("g1", "rook on g7")),
        ("4k3/6r1/8/8/8/8/8/4K2R w K", "O-O", "g7", &check("rook on g7")),
        // In Chess960 the rook may have been the king's shield.
        ("4k3/8/8/8/8/8/8/qRK5 w B", "O-O-O", "a1", &check("queen on a1")),
    ];
    assert_refused("chess", IllegalMove, &cases);
}

#[test]
fn steps_in_shogi() {
    let far = "k8/6P2/5G3/3N1+S2L/9/9/9/9/K8 b";
    let missing =
        |piece| format!(r#"the promotion is missing; a {piece} could never move, so add "+""#);
    let zone = |piece, on| {
        format!(
            "a {piece} is not promoted on {on}; the move must start or end on the last three ranks"
        )
    };
    let cases = [
        ("startpos", "5e5d", "5e", "the first player is to move, and has no piece on 5e"),
        ("startpos", "3c3d", "3c", "the first player is to move, and has no piece on 3c"),
        ("startpos", "7g7e", "7e", "the pawn on 7g cannot get to 7e"),
        ("startpos", "8h2b+", "7g", "the way of the bishop on 8h is blocked on 7g"),
        ("startpos", "8i7g", "7g", "the first player's own pawn stands on 7g"),
        (
            "k3r4/9/9/9/9/9/9/4G4/4K4 b",
            "5h4h",
            "5a",
            "it leaves the king in check from the rook on 5a",
        ),
        (far, "3b3a", "3a", &missing("pawn on 3a")),
        (far, "1d1a", "1a", &missing("lance on 1a")),
        (far, "6d5b", "5b", &missing("knight on 5b")),
        (far, "4c4b+", "", "a gold cannot be promoted"),
        (far, "4d5c+", "", "a promoted silver cannot be promoted"),
        ("k8/9/9/9/4P4/9/9/9/K8 b", "5e5d+", "5d", &zone("pawn", "5d")),
        ("startpos", "2h3h+", "3h", &zone("rook", "3h")),
        ("k8/9/9/9/4p4/9/9/9/K8 w", "5e5f+", "5f", &zone("pawn", "5f")),
    ];
    assert_refused("shogi", IllegalMove, &cases);
}

#[test]
fn drops() {
    let start = "k8/9/9/9/9/9/2P6/9/K8 b NLPg";
    let mate = |on| format!("a pawn dropped on {on} would give mate, which a pawn drop may not");
    let cases = [
        (start, "G*5e", "", "the first player holds no gold"),
        (start, "N*7g", "7g", "a piece stands on 7g, and a drop needs an empty square"),
        (start, "P*5a", "5a", "a pawn dropped on 5a could never move"),
        (start, "L*5a", "5a", "a lance dropped on 5a could never move"),
        (start, "N*5b", "5b", "a knight dropped on 5b could never move"),
        ("k8/9/9/9/9/9/9/9/K8 w n", "N*5h", "5h", "a knight dropped on 5h could never move"),
        (start, "P*7c", "7g", "a player may have one pawn on a file, and has one on 7g"),
        (
            "k3r4/9/9/9/9/9/9/9/4K4 b G",
            "G*4h",
            "5a",
            "it leaves the king in check from the rook on 5a",
        ),
        ("7nk/9/7G1/9/9/9/9/9/K8 b P", "P*1b", "1b", &mate("1b")),
        ("k8/9/9/9/9/9/1g7/9/KN7 w p", "P*9h", "9h", &mate("9h")),
        // The silver could take the pawn, but it is pinned.
        ("R6sk/9/8G/9/9/9/9/9/K8 b P", "P*1b", "1b", &mate("1b")),
    ];
    assert_refused("shogi", IllegalMove, &cases);
}

#[test]
fn a_literal_shows_the_line_at_fault_and_the_board_before_the_move() {
    let text = "1. e4 e5\n    2. Nf3 Nc6 3. Bb6 a6\n    4. Ba4";
    assert_lines(
        literal_error(&CHESS, "", text).unwrap().report(text),
        &[
            "invalid chess move: no bishop of White's can get to b6",
            "  2. Nf3 Nc6 3. Bb6 a6",
            "                ^^^",
            "  8  r . b q k b n r",
            "  7  p p p p . p p p",
            "  6  .[.]n . . . . .",
            "  5  . . . . p . . .",
            "  4  . . . . P . . .",
            "  3  . . . . . N . .",
            "  2  P P P P . P P P",
            "  1  R N B Q K B . R",
            "     a b c d e f g h",
        ],
    );
}
