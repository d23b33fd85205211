//! What is checked in a string that is a position.

use sashite_syntax::notation::fixture::FixtureNotation;

use crate::verdict::{FEEN, FEN, LEGAL_FEN, LEGAL_SFEN, SFEN, Verdict, verdict};

fn assert_sound(notation: FixtureNotation, strings: &[&str]) {
    for string in strings {
        assert_eq!(verdict(notation, string), Verdict::Sound, "{string:?}");
    }
}

/// Each case is a string, and words of its error.
fn assert_refused(notation: FixtureNotation, cases: &[(&str, &str)]) {
    for (string, words) in cases {
        let verdict = verdict(notation, string);
        let has_words = matches!(&verdict, Verdict::Refused(message) if message.contains(words));
        assert!(has_words, "{string:?}: {verdict:?}");
    }
}

#[test]
fn a_command_is_a_position_and_its_moves_are_played() {
    assert_sound(
        LEGAL_FEN,
        &[
            "startpos",
            "position startpos moves",
            "\n  position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves e1g1\n",
            "startpos moves 1. e4 {best} 1... e5",
        ],
    );
    assert_sound(LEGAL_SFEN, &["sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*5b resign"]);
    assert_refused(
        FEN,
        &[
            ("position startpos moves e2e5", "invalid chess move"),
            ("startpos moves 1. e4 {best} 1... e4", "invalid chess move"),
            ("startpos e2e4", "startpos"),
        ],
    );
    assert_refused(SFEN, &[("startpos moves 7g7e", "invalid shogi move")]);
}

#[test]
fn a_semicolon_and_operations_are_passed_over() {
    assert_sound(
        LEGAL_FEN,
        &[
            "4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 66",
            "4k3/8/8/8/8/8/8/4K2R w K -;anything {} <at> all...",
            "4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id \"castle\";",
            "4k3/8/8/8/8/8/8/4K2R w K - c1 \"note\";",
            "4k3/8/8/8/8/8/8/4K2R;15",
            "startpos;D1 20",
            "startpos moves e2e4; e2e4",
            "startpos moves 1. e4 {first; best} e5; e5",
        ],
    );
    assert_sound(LEGAL_SFEN, &["4k4/9/4P4/9/9/9/9/9/9 b G 1; mate in 1"]);
    assert_sound(FEEN, &["k2/3/2K / C/c ; kings", "k2/3/2K; kings"]);
}

#[test]
fn what_precedes_a_semicolon_is_checked() {
    assert_refused(
        LEGAL_FEN,
        &[
            ("4k3/8/8/8/8/8/8/4K1R w K - 0 1 ;D1 15", "rank 1"),
            ("4k3/8/8/8/8/8/8/4K2R w K - O 1 ;D1 15", "halfmove clock"),
            ("4k3/8/8/8/8/8/8/4K2R w K - 0 1 e1g1;", "(at byte 31)"),
            ("4k3/8/8/8/8/8/8/3KK2R w - - bm Rh8; id \"two\";", "king"),
            ("startpos moves 1. e4 {first; best} e4; e5", "invalid chess move"),
            ("4k3/8/8/8;/8/8/8/4K2R w K -", "rank"),
        ],
    );
}

#[test]
fn a_board_alone_is_checked_as_far_as_it_goes() {
    assert_sound(FEN, &["8/8/8/8/8/8/8/8", "fen P7/8/8/8/8/8/8/8 "]);
    // Either side may be the one in check.
    assert_sound(LEGAL_FEN, &["4k2R/8/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/8/4K2r"]);
    assert_sound(LEGAL_SFEN, &["4k4/4G4/9/9/9/9/9/9/9", "9/9/9/9/9/9/9/4g4/4K4"]);
    assert_refused(
        LEGAL_FEN,
        &[
            ("8/8/8/8/8/8/8/8", "king"),
            ("fen P3k3/8/8/8/8/8/8/4K3", "(at byte 4)"),
            ("4k2R/8/8/8/8/8/8/4K2r", "gives check"),
            ("4k3/8/8/8/8/8/4K3", "7 ranks"),
            ("4k3/8/8/8/8/8/8/4K3 moves e1e2", "the side to move is missing"),
        ],
    );
    assert_refused(LEGAL_SFEN, &[("4k4/9/4P4/4P4/9/9/9/9/9", "file")]);
}

#[test]
fn a_position_with_many_mistakes_or_of_another_game_is_refused() {
    assert_refused(
        FEN,
        &[
            ("8/8/8 w - - 0 1", "3 ranks"),
            ("8/8/8/8", "4 ranks"),
            ("tcfdrfct/pppppppp/8/8/8/8/PPPPPPPP/TCFDRFCT w - - 0 1", "invalid FEN"),
            ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1", "crazyhouse"),
            ("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w", "invalid FEN"),
            ("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1", "invalid FEN"),
            ("4k3/8/8/8/8/8/8/4K3 / C/c", "invalid FEN"),
        ],
    );
    assert_refused(SFEN, &[("4k3/8/8/8/8/8/8/4K3 w - - 0 1", "invalid SFEN")]);
    assert_refused(FEEN, &[("4k3/8/8/8/8/8/8/4K3 w - - 0 1", "invalid FEEN")]);
}

#[test]
fn feen_may_have_any_board() {
    assert_sound(FEEN, &["K2 P/p C/c", "k2/2K PP/ S/s", "3/4/5/4/3 / H/h", "3/3/3", "3/3//3/3"]);
    assert_refused(FEEN, &[("8/8/7/8 / C/c", "rank 3"), ("K02 P/p C/c", "invalid FEEN")]);
}
