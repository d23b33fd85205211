//! Strings that are not positions raise nothing.

use crate::verdict::{FEEN, FEN, SFEN, Verdict, verdict};

fn assert_no_position(strings: &[&str]) {
    for string in strings {
        for notation in [FEN, SFEN, FEEN] {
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
        "position startpos [moves e2e4 e7e5]",
        "position startpos moves <moves>",
        "position startpos moves ...",
        "position fen <FEN>",
        "position sfen lnsgkgsnl/1r5b1/ppppppppp/... b - 1",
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
        "fen: 4k3/8/8/8/8/8/8/4K3 w - - 0 1",
        "Fen: 4k3/8/8/8/8/8/8/4K3 w - - 0 1",
        "// a comment // and another",
        "e2e4",
        "1. e4 e5",
    ]);
}

#[test]
fn format_strings() {
    assert_no_position(&[
        "{}/{}/{}",
        "{}/{}/{}/{}/{}/{}/{}/{} w - - 0 1",
        "4k3/8/8/8/8/8/8/{} w - - 0 1",
        "4k3/8/8/8/8/8/8/4K3 {side} - - 0 1",
        "4k3/8/8/8/8/8/8/4K3 w - - {0} {1:>3}",
        "4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves {moves:?}",
        "position fen {fen} moves {}",
        "position startpos moves {}",
        "startpos moves {first} 3c3d",
        "startpos moves 1. e4 {} 2. Nf3",
        "k2/3/2K {hands} C/c",
    ]);
}
