//! The kind, span and whole report of each mistake, against `tests/golden/messages.txt`.
//!
//! After changing a message, run with `GOLDEN=overwrite` and read the difference as a user would.

use std::fmt::Write;

use sashite::{
    Actor, Checks, Coordinate, Fen, Hand, ParseError, Piece, Placement, Position, Sfen, Style,
    StyleName,
};
use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};
use sashite_syntax::text::TextKind;
use test_support::snapshot;

/// How to read the texts, and texts that it refuses. In them, `@` is an empty board's first ranks.
type Group = (&'static str, fn(&str) -> Option<ParseError>, &'static [&'static str]);

#[rustfmt::skip]
const GROUPS: &[Group] = &[
    ("snn", |text| StyleName::parse(text).err(), &[
        "", "Chess", "chesS", "Chess960", "CHESS960", "3D", "MINI_SHOGI", "Mini-Shogi", "MINI SHOGI", "CHESS\n", "\tgo",
        "SHŌGI", "“GO”", "\"GO\"", "ＧＯ", "\u{feff}GO", "G\u{200b}O", "GO\0", "🨀", " ", "CHESS:K",
    ]),
    ("side", |text| text.parse::<sashite::Side>().err(), &["white"]),
    ("sin", |text| Style::parse(text).err(), &["", "1", "CHESS", "C/c"]),
    ("epin", |text| Piece::parse(text).err(), &[
        "", "+", "K+", "K^-", "K+P", "^K", "+^K", "'+K", "^1", "K'^", "K^^", "K^'^", "K''", "+-K", "++K", "K’", "K`", "Kˆ", "−K", "KK", "+1", "C:K",
    ]),
    ("gan", |text| Actor::parse(text).err(), &[
        "", "CHESS", "CHESS:", ":K", "CHESS:k", "shogi:+P", "Chess:K", "CHESS K", "CHESS;K", "SHOGI+P", "CHESS-P", "CHESS：K",
        "MINI_SHOGI:K", "CHESS960:K", "CHESS:K'", "SHOGI:P+", "CHESS: K",
    ]),
    ("cell", |text| Coordinate::parse(text).err(), &["", "E4", "7g", "1a", "4z", "e-4", "a0", "a01", "c3c", "c3C4", "a{", "a1[", "iw1", "a257", "a1IW"]),
    ("hand", |text| text.parse::<Hand>().err(), &["P2", "2BP3", "'3", "0P", "P/p", "1048576PB", "1048577P"]),
    ("placement", |text| text.parse::<Placement>().err(), &[
        "8/0/8", "8/08", "K0", "8/+", "8/P+/8", "P+3", "3'", "/^K", "+K'^", "8\\8", "8/8/...", "8#", "4 4", "K k", "8/\n  8", "8/8 / C/c", "8/8 ", "♔", "K1048576", "1048577",
        "18446744073709551624",
    ]),
    ("feen", |text| text.parse::<Position>().err(), &[
        "", "8/8", "8/8 ", "8/8 /", "8/8 / ", "8/8 C/c", "8/8 P/", "8/8 P/pp", "8/8 P/2p", "8/8  P C/c", "8/8 P/p", "8/8 S/p", "8/8 W/w", "8/8 2P/p", "K/ 0P/ C/c", "8/8/ C/c", "8/8 w C/c", "8/\\\n  8 / C/c", "k2/ 3/ 2K", "k2/ 3 / C/c", " k2/3/2K C/c", " k2/3 x", "8/ /", "8/ 1048577P/ C/c", "8/8 P C/c", "8/8 b C/c", "8/8 - C/c", "8/8 P- C/c", "8/8 + C/c", "- / C/c", "8/8 +/ C/c", "8/8 // C/c", "8/8 P2/p C/c", "8/8 /2 C/c",
        "8/8 / C", "8/8 / CC/c", "8/8 / C/cc", "8/8 / C/", "8/8 / C/C", "8/8 / c/s", "8/8 / C/c\n", "8/8 / C/c ", "8/8 / C/c 0 1", "8/8 / C/c;",
        " 8/8 / C/c", " / C/c x", " P C/c", "8/8  / C/c", "8/8\t/\tC/c", "8/8\u{a0}/ C/c", "8/\n    8 / C/c", "8/8 /\nC/c", "8/8_ / C/c", "8/8 w", "8/8 b - 1",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "position startpos", "8k/9/9/9/9/9/9/9/K8 b 2Pp 1",
    ]),
    ("strict", |text| Position::parse_strict(text).err(), &[
        "8/8/ / C/c", "3//3 / C/c", "1/1//1 / C/c", "1/1//1/1///1/1 / C/c", "9 PBP/ C/c", "9 P/1p C/c", "9 3P2P/ C/c", "K P/p C/c",
    ]),
    ("shape", |text| Checks::new().shape(&[2, 2, 3]).validate(text).err(), &[
        "3/K1//3/3", "3/12//3/3", "3/10K//3/3", "3/3//3/1", "3/3/3/3", "3//3//3/3", "3/3//3", "3 / C/c", "3/3//3/3//3/2", "3/3//3/3/3", "3/3//3/3\t/\tC/c",
    ]),
    ("letters", |text| Checks::new().pieces("KRP").hand("RP").validate(text).err(), &["K1q", "K1+q", "9 P^/ S/s", "9 /2B S/s", "9 P/k S/s", "9 2+P/ S/s", "9 /-p S/s"]),
    ("no hands", |text| Checks::new().hand("").validate(text).err(), &["9 /2pb S/s"]),
    ("bad checks", |text| Checks::new().pieces(text).hand("P").validate("8/8").err(), &["K Q", "K"]),
    ("fen", |text| text.parse::<Fen>().err(), &[
        "", "  ", "@/8", "@/8 ", "@/8 W", "@/8 white", "@/8 Black - -", "@/8 x", "@/8 w -K", "@/7 w", "@/K8 w", "@/44 w", "@/11111111 w", "@/K111k3 w", "@/45 w", "@/110 w", "k4/5/5/5/4K w", "8/8/8/8/\n  8/8/8/8 w", "8/8/8/8 /8/8/8/8 w", "@/ ", "@/8w - -", "@/wK6 w", "@/8 wKQ", "@/8 b- -", "@/10 w", "@/40 w", "@/08 w", "@/ w", "@ w", "7/@ w",
        "@/8/8 w", "@/8/ w", "@/8/Nq w", "@/8/Kq w", "@/8[] w", "[Event", "@/Q~7 w", "@/3~5 w", "@/G7 w", "@/+K7 w", "@/8, w", "@/8 / C/c", "8k/9/9/9/9/9/9/9/K8 b - 1",
        "@/4K2R w KX", "@/4K2R w KH", "r3k2r/8/8/8/8/8/8/R3K2R w KQKQ", "@/4K1RR w KG", "@/RR2K3 w BQ", "@/4K2R w A", "@/4K2R w k", "@/3KK2R w K", "@/R3K3 w K", "4k3/@ w q",
        "@/8 w - e9", "@/8 w - i3", "@/8 w - E6", "@/8 w - e6x", "@/8 w - e6", "@/8 b - e6", "8/8/8/8/P7/N7/8/8 b - a3", "8/8/8/8/P7/8/8/8 b - a4",
        "@/8 w - - x", "@/8 w - - -1", "@/8 w - - 1.5", "@/8 w - - 0 4294967296", "@/8 w - - 0 1 2", "@/8 w - - 3+3 0 1", "@/8 w - - 0 1 +0+0",
        "@/8 w - - bm e4;", "@/8 WB", "@/8 w -1  0", "@/8 w -K  -", "r3k2r/8/8/8/8/8/8/R3K2R w kqkq -", "r3k2r/8/8/8/8/8/8/R3K2R w KQkk - 0 1", "@/8 w - - 0 1 ;D1 20", "fen @/8 w", "startpos", "@/8 w moves", "@/8 w \u{2013} -",
    ]),
    ("fen command", |text| Fen::parse_command(text).err(), &["position fen", "sfen 9/9/9/9/9/9/9/9/9 b", "sfen @/8 w", "@/8 moves", "@/8 w moves e2e4 e7e5", "startpos w"]),
    ("fen literal", |text| literal(Grammar::Game(&CHESS, GameOptions::FORM_ONLY), text), &[
        "@/8 w - - 0 1 e1e2", "@/8 w - - 0 1 more", "@/KK6 w moves a1a2", "1. e4 e5 2. nf3", "1. e4 d5 2. Nc3 e6 3. nxd5", "1. e4 quit", "1. e4 [e5]",
    ]),
    ("legal literal", |text| literal(Grammar::Game(&CHESS, GameOptions::DEFAULT), text), &[
        "4k3/8/8/8/8/8/8/4KRR1 w K",
    ]),
    ("sfen literal", |text| literal(Grammar::Game(&SHOGI, GameOptions::FORM_ONLY), text), &[
        "7g7f 3c3e", "9/9/9/9/9/9/9/9/9 b P 1 P*5e", "9/9/9/9/9/9/9/9/9 b P 1 moves p*5e", "startpos moves nf3",
    ]),
    ("feen line", |text| line(Grammar::Feen(FeenOptions::NONE), text), &[
        "8/8", "8/8 ;id a", "8/8  /", " / C/c", "/ / C/c", "/, / C/c", "@/8 w - - bm e4;", "  8/0 / C/c",
    ]),
    ("fen line", |text| line(Grammar::Game(&CHESS, GameOptions::FORM_ONLY), text), &[
        "@/8; id a", "@/8 w bm e4;", "@/4K2R w K bm e4;", "@/8 w - - 0 1 +0+0", "@/8 / C/c", "; id a", "// note", "@/8 w # note", "@/8 w - - -1", "@/8 w - - .5",
        "@/8 w Kq -", "startpos e2e4 e7e5", "position startpos b",
    ]),
    ("sfen line", |text| line(Grammar::Game(&SHOGI, GameOptions::FORM_ONLY), text), &[
        "9/9/9/9/9/9/9/9/9 b 2P p 31", "9/9/9/9/9/9/9/9/9 b - R2b", "startpos 7g7f",
    ]),
    ("sfen", |text| text.parse::<Sfen>().err(), &[
        "9/9/8/9/9/9/9/9/9 b", "9/9/9/9/9/9/9/9 b", "9/9/9/9/9/9/9/9/9/Pb b", "+k8/", "+G8/", "Q8/", "+Q8/", "+9/", "+,", "3P+5/9/9/9/9/9/9/9/9 b", "9+/", "9[]", "P~8", "@/8 w - - 0 1",
        "9/9/9/9/9/9/9/9/9 / S/s", "9/9/9/9/9/9/9/9/9 b G3", "9/9/9/9/9/9/9/9/9 b 1", "9/9/9/9/9/9/9/9/9 b 2+P", "9/9/9/9/9/9/9/9/9 b Pk", "9/9/9/9/9/9/9/9/9 b P-",
        "9/9/9/9/9/9/9/9/9 b 0P", "9/9/9/9/9/9/9/9/9 b P+", "9/9/9/9/9/9/9/9/9 b - 3+3",
    ]),
];

#[rustfmt::skip]
const WARNINGS: &[&str] = &[
    "", "startpos", "8/8/K6/8 / C/c", "8/8/8/1", "8/8/8/", "8/8/8//8/8/8/8/8", "8/8/8/8/8//8/8/8", "3/3/3//3/3//3/3/3", "3/3//3/3//3/3/3",
    "3/3/3//3/3//3/3", "3/3///3/3", "3/3//3/3/3//3/3", "3//3/3//3/3", "1/1//1/1///1/1//1/1//1/1",
];

fn line(grammar: Grammar, text: &str) -> Option<ParseError> {
    grammar.reader(TextKind::Line).read::<()>(text).err()
}

fn literal(grammar: Grammar, text: &str) -> Option<ParseError> {
    grammar.reader(TextKind::Literal).read::<()>(text).err()
}

fn describe(out: &mut String, title: &str, text: &str, error: Option<ParseError>) {
    let error = error.unwrap_or_else(|| panic!("{title} accepts {text:?}"));
    writeln!(out, "> {title}: {:?} at {:?}\n{}\n", error.kind(), error.span(), error.report(text))
        .unwrap();
}

#[test]
fn reports_are_as_recorded() {
    let mut out = String::new();
    for (name, read, texts) in GROUPS {
        for text in texts.iter().map(|text| text.replace('@', "8/8/8/8/8/8/8")) {
            describe(&mut out, &format!("{name} {text:?}"), &text, read(&text));
        }
    }
    for (title, text) in [
        ("100 characters", format!("{}*", "K".repeat(99))),
        ("101 characters", format!("{}*", "K".repeat(100))),
        ("a fault early in long text", format!("K’{}", "k".repeat(300))),
        ("a fault amid long text", format!("{}*{}", "8/".repeat(100), "/8".repeat(100))),
        ("255 slashes", format!("1{}1", "/".repeat(255))),
        ("65,537 ranks", "1/".repeat(65_536)),
    ] {
        describe(&mut out, title, &text, text.parse::<Placement>().err());
    }
    let long = "A".repeat(65);
    describe(&mut out, "65 letters", &long, StyleName::parse(&long).err());
    for text in WARNINGS {
        let warning = Checks::new().warning(text).unwrap();
        writeln!(out, "> warning {text:?} at {:?}\n{}\n", warning.span(), warning.report(text))
            .unwrap();
    }

    snapshot::check("messages.txt", &out);
}
