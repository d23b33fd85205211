//! What a move changes: the board, rights, en passant, hands and counters.

use sashite::{Fen, Sfen, fen, sfen};
use test_support::values::{chess, shogi};

/// Equality also covers the marks and the count of pieces, which the text does not show.
#[track_caller]
fn assert_chess(start: &str, moves: &str, result: &str) {
    assert_eq!(chess(start).play(moves), Ok(chess(result)));
}

#[track_caller]
fn assert_shogi(start: &str, moves: &str, result: &str) {
    assert_eq!(shogi(start).play(moves), Ok(shogi(result)));
}

#[test]
fn the_macros_play_what_play_plays() {
    const NAJDORF: Fen = fen!("1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6");
    const YAGURA: Sfen = sfen!("startpos moves 7g7f 8c8d 7i6h");
    const PIECES: usize = NAJDORF.position().piece_count();
    assert_eq!(PIECES, 30);
    assert_eq!(NAJDORF, fen!("rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6"));
    assert_eq!(
        NAJDORF.play("Be3 e5"),
        Ok(fen!("rnbqkb1r/1p3ppp/p2p1n2/4p3/3NP3/2N1B3/PPP2PPP/R2QKB1R w KQkq - 0 7"))
    );
    assert_eq!(
        YAGURA,
        sfen!("lnsgkgsnl/1r5b1/p1ppppppp/1p7/9/2P6/PP1PPPPPP/1B1S3R1/LN1GKGSNL w - 4")
    );
    assert_eq!(sfen!("startpos").play("7g7f 8c8d 7i6h"), Ok(YAGURA));
}

#[test]
fn no_moves_change_nothing() {
    let start = "4k3/8/8/8/4P3/8/8/4K2R b K e3 7 9";
    assert_chess(start, "", start);
    assert_chess(start, " {none} * ", start);
    assert_shogi("4k4/9/9/9/9/9/9/9/4K4 w R2Pb 9", " \n", "4k4/9/9/9/9/9/9/9/4K4 w R2Pb 9");
}

#[test]
fn the_clock_restarts_at_a_capture_or_a_pawn_move() {
    let start = chess("r3k3/p7/8/8/8/8/7P/R3K3 w Q - 7 20");
    for (moves, counters) in [
        ("Kd1", (8, 20)),
        ("Kd1 Kd8", (9, 21)),
        ("O-O-O", (8, 20)),
        ("h3", (0, 20)),
        ("Rxa7", (0, 20)),
        ("Rxa7 Kd8 Kd1", (2, 21)),
    ] {
        let after = start.play(moves).unwrap();
        assert_eq!((after.halfmove_clock(), after.fullmove_number()), counters, "{moves}");
    }
}

#[test]
fn counters_stop_at_their_limit() {
    let (most, board) = (u32::MAX, "k7/8/8/8/8/8/8/K7");
    assert_chess(
        &format!("{board} b - - {most} {most}"),
        "Kb8",
        &format!("1k6/8/8/8/8/8/8/K7 w - - {most} {most}"),
    );
    assert_eq!(sfen!("startpos").with_move_number(most).play("7g7f").unwrap().move_number(), most);
}

#[test]
fn repetition_and_fifty_moves_end_nothing() {
    assert_chess(
        "startpos",
        &"Nf3 Nf6 Ng1 Ng8 ".repeat(40),
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 160 81",
    );
    let after = sfen!("startpos").play(&"2h3h 8b7b 3h2h 7b8b ".repeat(5));
    assert_eq!(after, Ok(sfen!("startpos").with_move_number(21)));
}

#[test]
fn en_passant_is_named_only_beside_an_enemy_pawn() {
    assert_chess("4k3/8/8/8/3p4/8/4P3/4K3 w", "e4", "4k3/8/8/8/3pP3/8/8/4K3 b - e3");
    assert_chess("4k3/6p1/8/7P/8/8/8/4K3 b", "g5", "4k3/8/8/6pP/8/8/8/4K3 w - g6 0 2");
    assert_chess("4k3/8/8/8/2p5/8/4P3/4K3 w", "e4", "4k3/8/8/8/2p1P3/8/8/4K3 b");
    assert_chess("4k3/8/8/8/3P1n2/8/4P3/4K3 w", "e4", "4k3/8/8/8/3PPn2/8/8/4K3 b");
    assert_chess("4k3/8/8/8/3p4/4P3/8/4K3 w", "e4", "4k3/8/8/8/3pP3/8/8/4K3 b");
    // The a-file is not beside the h-file, and a pinned pawn still counts.
    assert_chess("4k3/8/8/7p/7p/8/P7/4K3 w", "a4", "4k3/8/8/7p/P6p/8/8/4K3 b");
    assert_chess("3k4/8/8/8/3p4/8/4P3/3RK3 w", "e4", "3k4/8/8/8/3pP3/8/8/3RK3 b - e3");
    // Nor is a rook's step of two a pawn's.
    assert_chess("k7/8/8/8/3p4/8/4R3/4K3 w", "Re4", "k7/8/8/8/3pR3/8/8/4K3 b - - 1 1");
}

#[test]
fn en_passant_lasts_one_move() {
    let start = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 3 9";
    assert_chess(start, "exd6", "4k3/8/3P4/8/8/8/8/4K3 b - - 0 9");
    assert_chess(start, "exd6 e.p.", "4k3/8/3P4/8/8/8/8/4K3 b - - 0 9");
    assert_chess(start, "Kd1", "4k3/8/8/3pP3/8/8/8/3K4 b - - 4 9");
    assert_chess("4k3/8/8/8/6Pp/8/8/4K3 b - g3", "hxg3", "4k3/8/8/8/8/6p1/8/4K3 w - - 0 2");
    assert_chess("4k3/8/8/3p4/4N3/8/8/4K3 w - d6", "Nd6", "4k3/8/3N4/3p4/8/8/8/4K3 b - - 1 1");
    assert_eq!(chess(start).play("Kd1 Kd8 exd6").unwrap_err().span(), 8..12);
}

#[test]
fn rights_go_with_the_king_or_the_rook() {
    let start = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq";
    assert_chess(start, "Rg1", "r3k2r/8/8/8/8/8/8/R3K1R1 b Qkq - 1 1");
    assert_chess(start, "Ke2 Ra7", "4k2r/r7/8/8/8/8/4K3/R6R w k - 2 2");
    assert_chess(start, "Rxh8+", "r3k2R/8/8/8/8/8/8/R3K3 b Qq - 0 1");
    assert_chess(start, "Rb1 Kd8 Ra1 Ke8 Rh2", "r3k2r/8/8/8/8/8/7R/R3K3 b - - 5 3");
    assert_chess("r3k3/1P6/8/8/8/8/8/4K3 w q", "bxa8=R+", "R3k3/8/8/8/8/8/8/4K3 b");
}

#[test]
fn shogi_captures_go_to_the_hand_unpromoted() {
    assert_shogi(
        "startpos",
        "7g7f 3c3d 8h2b+ 3a2b",
        "lnsgkg1nl/1r5s1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL b Bb 5",
    );
    assert_shogi(
        "startpos",
        "7g7f 3c3d 8h2b 3a2b B*4e B*5e",
        "lnsgkg1nl/1r5s1/pppppp1pp/6p2/4bB3/2P6/PP1PPPPPP/7R1/LNSGKGSNL b - 7",
    );
    assert_shogi("k8/9/9/4+p4/4G4/9/9/9/K8 b P", "5e5d", "k8/9/9/4G4/9/9/9/9/K8 w 2P 2");
}

#[test]
fn shogi_promotes_into_within_and_out_of_the_zone() {
    assert_shogi("k8/9/9/4S4/9/9/9/9/K8 b", "5d5c+", "k8/9/4+S4/9/9/9/9/9/K8 w - 2");
    assert_shogi("k8/9/4S4/9/9/9/9/9/K8 b", "5c4d+", "k8/9/9/5+S3/9/9/9/9/K8 w - 2");
    assert_shogi("k8/4P4/9/9/9/9/9/9/K8 b", "5b5a+", "k3+P4/9/9/9/9/9/9/9/K8 w - 2");
    assert_shogi("k8/9/9/9/9/4s4/9/9/K8 w", "5f5g+", "k8/9/9/9/9/9/4+s4/9/K8 b - 2");
}

#[test]
fn shogi_allows_what_is_nearly_a_banned_pawn_drop() {
    for (why, start, word) in [
        ("the king takes it", "8k/9/9/9/9/9/9/9/K8 b P", "P*1b"),
        ("the king steps aside", "8k/9/8G/9/9/9/9/9/K8 b P", "P*1b"),
        ("the silver takes it", "7sk/9/8G/9/9/9/9/9/K8 b P", "P*1b"),
        ("one taker is pinned, and one is not", "R6sk/7g1/8G/9/9/9/9/9/K8 b P", "P*1b"),
        ("it leaves no reply, but gives no check", "5K2k/6G2/5S3/7N1/9/9/9/9/9 b P", "P*5e"),
        ("a lance may mate", "7nk/9/7G1/9/9/9/9/9/K8 b L", "L*1b"),
        ("a pawn may mate by a move", "7nk/9/7GP/9/9/9/9/9/K8 b", "1c1b"),
        ("there is no king", "9/9/9/9/9/9/9/9/9 b P", "P*1b"),
        ("the other pawns are promoted or the enemy's", "k8/4p4/9/4+P4/9/9/9/9/K8 b P", "P*5g"),
    ] {
        assert_eq!(shogi(start).play(word).err(), None, "{why}");
    }
}
