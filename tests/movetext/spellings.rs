//! The ways to write one move.

use sashite::{ErrorKind, fen};
use test_support::reports::message;
use test_support::values::{chess, shogi};

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const PROMOTES: &str = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1";

#[track_caller]
fn assert_all_give(start: &str, spellings: &str, result: &str) {
    for word in spellings.split(' ') {
        let played = chess(start).play(word).map(|fen| fen.to_string());
        assert_eq!(played.as_deref(), Ok(result), "{word}");
    }
}

#[test]
fn uci_san_and_long_algebraic_agree() {
    assert_all_give(
        "startpos",
        "e4 e2e4 e2-e4 ee4 Pe4 Pe2e4 Pe2-e4 P2e4",
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
    );
    assert_all_give(
        "startpos",
        "Nf3 g1f3 g1-f3 Ng1-f3 Ng1f3 Ngf3 N1f3 N-f3",
        "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1",
    );
    assert_all_give(
        "4k3/8/8/3p4/4P3/8/8/4K3 b - - 5 9",
        "dxe4 de4 d5e4 d5xe4 d5-e4 Pdxe4",
        "4k3/8/8/8/4p3/8/8/4K3 w - - 0 10",
    );
}

#[test]
fn a_false_sign_is_a_doubt_and_a_judgement_is_not() {
    assert_all_give(
        "startpos",
        "Nf3! Nf3? Nf3!?",
        "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1",
    );
    for word in "Nxf3 Nf3+ Nf3# Nf3++ Nf3+?! Ng1xf3#!!".split(' ') {
        assert_eq!(fen!("startpos").play(word).unwrap_err().kind(), ErrorKind::Doubt, "{word}");
        assert_eq!(fen!("startpos").play_lenient(word), Ok(fen!("Nf3")), "{word}");
    }
    assert_eq!(chess(CASTLES).play("O-O+").unwrap_err().kind(), ErrorKind::Doubt);
    assert_eq!(chess(CASTLES).play_lenient("O-O+"), chess(CASTLES).play("O-O"));
}

#[test]
fn case_tells_the_b_pawn_from_the_bishop() {
    let start = "4k3/8/8/8/8/2n5/1P1B4/4K3 w";
    assert_all_give(start, "bxc3", "4k3/8/8/8/8/2P5/3B4/4K3 b - - 0 1");
    assert_all_give(start, "Bxc3", "4k3/8/8/8/8/2B5/1P6/4K3 b - - 0 1");
}

#[test]
fn promotions() {
    assert_all_give(
        PROMOTES,
        "e8=Q e8Q e8q e8=q e7e8q e7e8Q e7-e8=Q e8=Q+",
        "3rQ2k/8/8/8/8/8/8/K7 b - - 0 1",
    );
    assert_all_give(PROMOTES, "exd8=N e7d8n", "3N3k/8/8/8/8/8/8/K7 b - - 0 1");
    assert_all_give(PROMOTES, "exd8R e7d8r", "3R3k/8/8/8/8/8/8/K7 b - - 0 1");
    assert_all_give("k7/8/8/8/8/8/1p6/7K b", "b1b b1=B b2b1b", "k7/8/8/8/8/8/8/1b5K w - - 0 2");
}

#[test]
fn castling() {
    assert_all_give(
        CASTLES,
        "O-O 0-0 0-0! e1g1 e1h1 e1-g1 Ke1-g1",
        "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 1 1",
    );
    assert_all_give(CASTLES, "O-O-O 0-0-0 e1c1 e1a1", "r3k2r/8/8/8/8/8/8/2KR3R b kq - 1 1");
    let black = CASTLES.replace('w', "b");
    assert_all_give(&black, "O-O e8g8 e8h8", "r4rk1/8/8/8/8/8/8/R3K2R w KQ - 1 2");
    assert_all_give(&black, "O-O-O e8c8 e8a8", "2kr3r/8/8/8/8/8/8/R3K2R w KQ - 1 2");
}

#[test]
fn castling_in_chess960_is_the_king_onto_its_rook() {
    let start = "4k3/8/8/8/8/8/8/RK4R1 w GA";
    assert_all_give(start, "O-O b1g1", "4k3/8/8/8/8/8/8/R4RK1 b - - 1 1");
    assert_all_give(start, "O-O-O b1a1", "4k3/8/8/8/8/8/8/2KR2R1 b - - 1 1");
    assert_all_give(start, "Kc1 b1c1", "4k3/8/8/8/8/8/8/R1K3R1 b - - 1 1");
    assert_all_give("4k3/8/8/8/8/8/8/6KR w H", "O-O g1h1", "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
    assert_all_give("4k3/8/8/8/8/8/8/5KR1 w G", "O-O f1g1", "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
}

#[test]
fn only_the_king_on_its_back_rank_castles() {
    let start = "7k/8/8/8/8/8/8/K3R3 w";
    assert_all_give(start, "e1g1 Re1g1", "7k/8/8/8/8/8/8/K5R1 b - - 1 1");
    for word in ["e1g2", "e1h2", "e1g1q", "Qe1g1", "Kg1", "Kh1"] {
        let refused = chess(CASTLES).play(word).unwrap_err();
        assert_eq!(refused.kind(), ErrorKind::IllegalMove, "{word}");
    }
}

#[test]
fn a_pinned_piece_makes_no_move_ambiguous() {
    assert_all_give("4k3/4r3/8/8/8/8/4N3/1N2K3 w", "Nc3", "4k3/4r3/8/8/8/2N5/4N3/4K3 b - - 1 1");
}

#[test]
fn words_that_are_not_chess_moves() {
    let words = "e E4 nf3 Nf 1e4 xe4 -e4 Nxxf3 N1gf3 e2e4e5 e2:e4 e8= e8=1 \
                 o-O OO O-0 O-O-O-O + 0 7g7f e4} e4%";
    for word in words.split(' ') {
        let error = chess("startpos").play(word).unwrap_err();
        assert_eq!((error.kind(), error.span()), (ErrorKind::InvalidMove, 0..word.len()), "{word}");
        assert_eq!(
            message(&error),
            r#"invalid chess move: this is not a move, expected one such as "Nf3", "g1f3" or "O-O""#
        );
    }
}

#[test]
fn null_moves() {
    for word in ["--", "0000", "Z0", "@@@@", "null"] {
        let error = chess("startpos").play(word).unwrap_err();
        assert_eq!((error.kind(), error.span()), (ErrorKind::InvalidMove, 0..word.len()));
        assert_eq!(
            message(&error),
            "invalid chess move: this is a null move, and a player cannot pass"
        );
    }
}

#[test]
fn words_that_are_not_shogi_moves() {
    let words = "7g 7g7 7G7F g7f7 7g-7f 7g7f= 7g7f++ 7g7f! p*5e K*5e +P*5e P*5e+ \
                 P5e e2e4 1. resigns {a} (7g7f) * ７六歩";
    for word in words.split(' ') {
        let error = shogi("startpos").play(word).unwrap_err();
        assert_eq!((error.kind(), error.span()), (ErrorKind::InvalidMove, 0..word.len()), "{word}");
        assert_eq!(
            message(&error),
            r#"invalid shogi move: this is not a move, expected one such as "7g7f", "8h2b+" or "P*5e""#
        );
    }
}

#[test]
fn a_move_to_a_square_off_the_board_names_the_square() {
    for (word, square) in
        [("Ke9", "e9"), ("e0", "e0"), ("i4", "i4"), ("i2i4", "i2"), ("Nxf10+", "f10")]
    {
        let error = chess("startpos").play(word).unwrap_err();
        assert_eq!((error.kind(), error.span()), (ErrorKind::InvalidMove, 0..word.len()), "{word}");
        let reason = format!("the board has no square {square}; its squares run from a1 to h8");
        assert_eq!(message(&error), format!("invalid chess move: {reason}"));
    }
    for (word, square) in [("7g7j", "7j"), ("0g7f", "0g"), ("P*5j", "5j")] {
        let error = shogi("startpos").play(word).unwrap_err();
        assert_eq!((error.kind(), error.span()), (ErrorKind::InvalidMove, 0..word.len()), "{word}");
        let reason = format!("the board has no square {square}; its squares run from 1a to 9i");
        assert_eq!(message(&error), format!("invalid shogi move: {reason}"));
    }
}

#[test]
fn a_figurine_or_a_letter_of_another_language_is_named() {
    for (word, letter) in [("♘f3", '♘'), ("Sf3", 'S'), ("e8=D", 'D'), ("Крe2", 'К')] {
        let error = chess("startpos").play(word).unwrap_err();
        assert_eq!((error.kind(), error.span()), (ErrorKind::InvalidMove, 0..word.len()), "{word}");
        let reason =
            format!(r#"found "{letter}", but pieces are written with the letters "KQRBN""#);
        assert_eq!(message(&error), format!("invalid chess move: {reason}"));
    }
}

#[test]
fn spellings_that_people_type() {
    for (before, typed, usual) in [
        ("e4 d5", "Pxd5", "exd5"),
        ("e4 a6 e5 f5", "Pxf6", "exf6"),
        ("g4 a6 g5 f5", "gxf6ep", "gxf6"),
        ("g4 a6 g5 f5", "gxf6 ep", "gxf6"),
        ("d4 a6 Nc3 a5 Bf4 a4 Qd2 h6", "o-o-o", "O-O-O"),
        ("e4 a6 Nf3 a5 Be2 a4", "o-o", "O-O"),
    ] {
        let before = fen!("startpos").play(before).unwrap();
        assert_eq!(before.play(typed), Ok(before.play(usual).unwrap()), "{typed}");
    }
}

#[test]
fn a_capture_with_no_file_needs_exactly_one_pawn_to_make_it() {
    let error = fen!("e4 d5 c4 a6").play("Pxd5").unwrap_err().to_string();
    assert!(error.contains("cd5") && error.contains("ed5"), "{error}");
    assert!(fen!("startpos").play("Pxe4").is_err());
}
