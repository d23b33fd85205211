//! Strings that are no positions, or only parts of one, raise nothing.

use sashite_formats::source::StringUse;
use sashite_syntax::grammar::Grammar;
use test_support::in_plain::{ataxx, go5, tafl};
use test_support::{in_feen, in_fen};

use crate::verdict::{
    FEEN, FEN, LEGAL_FEN, LEGAL_SFEN, SFEN, Verdict, declared, verdict, verdict_in_use,
};

fn assert_no_position(strings: &[&str]) {
    let games = [
        declared::<ataxx::Position>(),
        declared::<go5::Position>(),
        declared::<tafl::Position>(),
        declared::<in_feen::tafl::Position>(),
    ];
    for string in strings {
        for notation in [FEN, SFEN, FEEN].into_iter().chain(games) {
            assert_eq!(verdict(notation, string), Verdict::NoPosition, "{string:?}");
        }
    }
}

#[test]
fn paths() {
    assert_no_position(&[
        "/",
        "////",
        "a/b/c",
        "a/b/c/d/e/f/g/h",
        "/usr/bin/env",
        "src/bin/gen/main",
        "../../books/suite.epd",
        "tests/perft/1/2/3.epd",
        "target/debug/build/engine-8b1f/out",
        "C:/Users/nb/books/2024/1.pgn",
        "nets/nn-1c0000000000/b2/k8.nnue",
        "bin/pgn/kb/1",
        "/dev/null",
        "/var/run.K7xQ2/*.pgn",
        "a/foo/.git/.old",
        "api/v1/games/42/moves",
        "syzygy/3-4-5/KQvK/KRPvKR.rtbw",
        "~/bench/8/16/32",
        "cp books/a/b b",
    ]);
}

#[test]
fn urls() {
    assert_no_position(&[
        "https://example.org/a/b/c",
        "http://127.0.0.1:8080/1/2/3",
        "file:///8/8/8/8/8/8/8/8",
        "https://example.org/editor/rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR_w_KQkq_-_0_1",
        "https://example.org/analysis/rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "example.org/games/2024/12/27",
    ]);
}

#[test]
fn dates_and_numbers() {
    assert_no_position(&[
        "2024/12/27",
        "12/12/2024",
        "8/8/24",
        "1/1/1970",
        "8/8/2024 12:30:00",
        "2024/08/08T10:00",
        "YYYY/MM/DD",
        "dd/mm/yy",
        "%Y/%m/%d",
        "????/??/??",
        "1/2-1/2",
        "1/2/3/4/5/6/7/8",
        "16/32/64/128/256",
        "40/120:20/60:30",
    ]);
}

#[test]
fn help_texts_and_messages() {
    assert_no_position(&[
        "",
        "position",
        "position fen",
        "fen",
        "position [fen <fenstring> | startpos] moves <move1> ... <movei>",
        "position fen <FEN>",
        "startpos | fen <FEN>",
        "startpos has 20 moves",
        "startpos moves should be sorted",
        "startpos movegen",
        "start_pos",
        "start position",
        "expected startpos or fen",
        "q/r/b/n",
        "P/N/B/R/Q/K",
        "W/D/L",
        "wins/draws/losses",
        "promote to q/r/b/n? y/N",
        "on/off/auto",
        "the board 8/8/8/8/8/8/8/8 is empty",
        "see 8/8/8/8/8/8/8/8",
        "fen: 4k3/8/8/8/8/8/8/4K3",
        "usage: position startpos moves m1 m2",
        "// a comment // and another",
        "e2e4",
        "1. e4 e5",
    ]);
}

fn assert_not_refused(notation: Grammar, string_use: StringUse, strings: &[&str]) {
    for string in strings {
        let verdict = verdict_in_use(notation, string, string_use);
        assert!(!matches!(verdict, Verdict::Refused(_)), "{string:?}: {verdict:?}");
    }
}

#[test]
fn help_texts_of_several_lines() {
    assert_no_position(&[
        "usage:\n  position [fen <fen> | startpos] moves <moves>\n  go depth <n>\n  see docs/uci/go",
        "Commands:\n  startpos    the usual position\n  fen <FEN>   any other, such as 8/8/8/8/8/8/8/8",
        "#!/bin/sh\ncd /usr/local/bin\n./engine bench 16/1/13; echo 2024/12/27",
        "info depth 1\nBoard: 8/8/8/8/8/8/8/8\nKey: 8F8F01D4562F59FB",
    ]);
}

#[test]
fn commands_with_a_gap() {
    let commands = [
        "position startpos moves <moves>",
        "position startpos moves ...",
        "position startpos [moves e2e4 e7e5]",
        "startpos moves {}",
    ];
    assert_not_refused(LEGAL_FEN, StringUse::Other, &commands);
    assert_not_refused(LEGAL_SFEN, StringUse::Other, &commands);
    assert_not_refused(LEGAL_FEN, StringUse::Other, &["startpos moves {first} e7e5 {}"]);
    assert_not_refused(
        LEGAL_SFEN,
        StringUse::Other,
        &["position sfen lnsgkgsnl/1r5b1/ppppppppp/... b - 1", "startpos moves {first} 3c3d"],
    );
}

#[test]
fn format_strings() {
    assert_no_position(&[
        "{}/{}/{}",
        "{}/{}/{}/{}/{}/{}/{}/{} w - - 0 1",
        "position fen {fen} moves {}",
    ]);
    assert_not_refused(
        LEGAL_FEN,
        StringUse::Format,
        &[
            "4k3/8/8/8/8/8/8/{} w - - 0 1",
            "4k3/8/8/8/8/8/8/4K3 {side} - - 0 1",
            "4k3/8/8/8/8/8/8/4K3 w - - {0} {1:>3}",
            "4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves {moves:?}",
            "startpos moves {first} e7e5",
            "startpos moves 1. e4 {} 2. Nf3",
        ],
    );
    assert_not_refused(FEEN, StringUse::Format, &["k2/3/2K {hands} C/c"]);
}

#[test]
fn a_gap_may_stand_for_any_part_of_a_sound_string() {
    for (notation, text) in [
        (LEGAL_FEN, "position fen r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 12 moves e5d6 e8g8"),
        (LEGAL_FEN, "startpos moves 1. e4 (1. d4 d5) e5 2. Nf3 1-0"),
        (LEGAL_FEN, "4k3/8/8/8/8/8/8/4K2R w K - bm O-O Rh8+; id \"a\";"),
        (LEGAL_SFEN, "sfen 4k4/9/4+P4/9/9/9/9/9/4K4 b G12p 1 moves G*5b"),
        (FEEN, "k2/3/1+P^K 2P/p C/c"),
        (declared::<ataxx::Position>(), "position fen x5o/7/2-1-2/7/7/7/o5x x 0 1 moves g2 a1a3"),
        (declared::<in_fen::crazyhouse::Position>(), "4k3/8/8/8/8/8/8/Q~3K3[Pn] w - - 0 1"),
        (declared::<in_feen::hexagon::Position>(), "M2/4/5/4/2m / H/h"),
    ] {
        for start in 0..text.len() {
            for end in start..=text.len() {
                let format = format!("{}{{}}{}", &text[..start], &text[end..]);
                assert_not_refused(notation, StringUse::Format, &[&format]);
            }
        }
    }
}
