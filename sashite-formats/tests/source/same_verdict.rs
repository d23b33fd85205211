//! A line that starts with a position gets one verdict, in a file and in a string.

use sashite_formats::{Request, compile};
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::CHESS;

use crate::verdict::{LEGAL_FEN, LEGAL_SFEN, Verdict, verdict};

const LENIENT_FEN: Grammar =
    Grammar::Game(&CHESS, GameOptions { lenient: true, ..GameOptions::DEFAULT });

fn expand(line: &str) -> String {
    line.replace("START", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")
        .replace('@', "4k3/8/8/8/8/8/8/4K2R w K - 0 1")
        .replace('§', "4k4/9/9/9/9/9/9/9/4K4 b G 1")
}

/// The error of `line`, after asserting that a file and a string give the same.
#[track_caller]
fn error(grammar: Grammar, line: &str) -> Option<String> {
    let line = expand(line);
    let in_file =
        compile(&Request::new("book", grammar), line.as_bytes()).err().map(|all| all.concat());
    match (verdict(grammar, &line), in_file) {
        (Verdict::Sound, None) => None,
        (Verdict::Refused(in_string), Some(in_file)) => {
            let (_, message) = in_file.split_once(": ").unwrap();
            assert!(in_string.starts_with(message), "{in_string}\n{in_file}");
            Some(in_string)
        }
        differing => panic!("{line}: {differing:?}"),
    }
}

#[test]
fn data_passes() {
    for line in [
        "@ 1-0",
        "@ 15 66 1197",
        "@ # rook",
        "@ (Alekhine Defense)",
        "@ bm Rh2 +-;",
        "@ bm 1. Rh2 !? = Rh3 $1;",
        "@ pv Rh2 +-",
        "@ pv 1. Rh2, Ke7, 2. Rh3 #9;",
        "@ h1h2 5;",
        "@ c1 \"a note\"",
        "startpos moves e2e4; c1 \"a note\"",
        "startpos moves e2e4 ;D1 20 ;d2 400",
        "4k3/8/8/8/8/8/8/4K2R w; id \"a\";",
    ] {
        assert_eq!(error(LEGAL_FEN, line), None);
    }
}

#[test]
fn a_doubt_stands_unless_lenient_is_given() {
    for line in [
        "@ bm Qh8;",
        "@ am Rh2 Qh8;",
        "@ pm Qh8",
        "@ pv Rh2 Rh3;",
        "START Moves e2e4 e7e5",
        "START MOVES e2e4 e7e5; id \"a\";",
        "START moevs e2e4 e7e5",
        "START move e2e4",
        "START moves: 1. e4",
        "START id \"a\" moves e2e4",
        "startpos; moves e2e4 e7e4",
        "START e2e5 100",
        "@ id \"a\"; h1h2 5",
        "startpos moves e2e4; e7e4; g1f3",
        "startpos moves 1. e4 e5; 3. Nf3",
        "startpos moves 1. e4 e5; 1. d4 d5",
        "startpos moves e2e4 ,7e5",
    ] {
        let error = error(LEGAL_FEN, line).unwrap_or_default();
        assert_eq!(error.matches("`lenient`").count(), 1, "{line}: {error}");
        assert_eq!(self::error(LENIENT_FEN, line), None);
    }
    for line in ["§ bm S*5e;", "§ Moves G*5e", "§ 5i5h 30", "startpos moves 7g7f; 1a1b"] {
        assert!(error(LEGAL_SFEN, line).is_some_and(|error| error.contains("`lenient`")), "{line}");
    }
}

#[test]
fn an_error_stands_under_any_option() {
    for (line, words) in [
        ("@ sm Qh8;", "no queen"),
        ("@ sm Rh2; id \"a\" count 50;", "is a \";\" missing"),
        ("@ id \"a\" hmvc 5; bm Rh2;", "is a \";\" missing"),
        ("@ count many;", "invalid count"),
        ("4k3/8/8/8/8/8/8/4K2R w; K - 0 1", "a field that the position lacks"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w -; d6 0 1", "a field that the position lacks"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - ,6 0 1", "a field that the position lacks"),
        ("4k3/8/8/8/8/8/8/4K2R w K - 0 x1", "where a counter would be"),
        ("@ h1h2 e8e7", "write \"moves\" before them"),
    ] {
        for grammar in [LEGAL_FEN, LENIENT_FEN] {
            let error = error(grammar, line).unwrap_or_default();
            assert!(error.contains(words), "{line}: {error}");
        }
    }
    let error = error(LEGAL_SFEN, "4k4/9/9/9/9/9/9/9/4K4 b; G 1").unwrap();
    assert!(error.contains("a field that the position lacks"), "{error}");
}
