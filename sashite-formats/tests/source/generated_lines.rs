//! A generated line that starts with a position gets one verdict in a file, under an attribute and from
//! `Sources`. No line has a second position or a table's cells, which only a file refuses.

use std::collections::BTreeSet;
use std::fs;

use fastrand::Rng;
use sashite::{Fen, Sfen, Sources};
use sashite_formats::source::{FoundStrings, check_item};
use sashite_formats::{Request, compile};
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};

const LINES: usize = 3000;

const CHESS_STARTS: &[&str] = &[
    "4k3/8/8/8/8/8/8/4K2R w K - 0 1",
    "4k3/8/8/8/8/8/8/4K2R w K -",
    "4k3/8/8/8/8/8/8/4K2R w",
    "position fen 4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 2",
    "\"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"",
    "4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves h1h3 e8e7",
    "startpos moves 1. e4 e5",
    "startpos;",
];
const CHESS_MOVES: &[&str] =
    &["Rh2", "h1h2", "Rh8+", "Qh8", "e4", "e2e4", "Nf3", "Ke7", "O-O", "2.", "c1"];
const SHOGI_STARTS: &[&str] = &[
    "4k4/9/9/9/9/9/9/9/4K4 b G 1",
    "sfen 4k4/9/9/9/9/9/9/9/4K4 b G2p",
    "startpos moves 7g7f 3c3d",
];
const SHOGI_MOVES: &[&str] = &["5i5h", "G*5e", "2g2f", "R*5e", "resign"];

/// In these, `%` stands for a move.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    " bm %;", " am % %;", " pv % %", " sm %;", " pm % +-;", " bm #3;", " id \"a; b\";", " id \"a\"", " c0 \"", " count 5;",
    " count x", " hmvc 7;", " ;D1 15", " %", " % 30", "; %", ";", " moves %", " Moves % %", "; moves %", " 1-0", " 15 66",
    " # rook", " (Alekhine Defense)", " [0.5]", ",15", ", %", " | 3", " -", " O 1", " K -", " é", "\u{7}",
];

fn line(starts: &[&str], moves: &[&str], random: &mut Rng) -> String {
    let mut line = random.choice(starts).unwrap().to_string();
    // The board is left alone, since a line with a slip in that may start with no position.
    let fields_start = line.find(" w").or(line.find(" b")).unwrap_or(line.len());
    for _ in 0..random.usize(..4) {
        line += random.choice(PIECES).unwrap();
    }
    while let Some(at) = line.find('%') {
        line.replace_range(at..=at, random.choice(moves).unwrap());
    }
    let at = random.usize(..line.len());
    if at > fields_start + 2 && line.is_ascii() && !line.starts_with('"') && random.bool() {
        line.replace_range(
            at..at + random.usize(..2),
            &random.choice(" ,|;x0-K\"".chars().collect::<Vec<_>>()).unwrap().to_string(),
        );
    }
    line
}

fn assert_same_verdicts(grammar: Grammar, lines: &[String], read: fn(Sources) -> Sources) {
    let code: Vec<String> = lines.iter().map(|line| format!("{line:?},")).collect();
    let path = format!("{}/generated_{}.rs", env!("CARGO_TARGET_TMPDIR"), grammar.name());
    fs::write(&path, code.join("\n")).unwrap();
    let report = read(Sources::at(&path)).check().unwrap_err().to_string();
    let places = report.lines().filter_map(|line| line.strip_prefix(&path));
    let by_sources: BTreeSet<usize> =
        places.map(|place| place.split(':').nth(1).unwrap().parse().unwrap()).collect();
    assert!(
        (lines.len() / 5..lines.len() * 4 / 5).contains(&by_sources.len()),
        "{}",
        by_sources.len()
    );

    let mut differing = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let in_file = compile(&Request::new("book", grammar), line.as_bytes()).is_err();
        let found = FoundStrings::of_item(code[index].parse().unwrap());
        let under_attribute =
            !check_item(&found, grammar, /* moves_follow */ false).bad_strings.is_empty();
        if [under_attribute, by_sources.contains(&(index + 1))] != [in_file; 2] {
            differing.push((line, in_file, under_attribute));
        }
    }
    assert!(differing.is_empty(), "{differing:#?}");
}

#[test]
fn in_chess() {
    let mut random = Rng::with_seed(7);
    let lines: Vec<String> =
        (0..LINES).map(|_| line(CHESS_STARTS, CHESS_MOVES, &mut random)).collect();
    assert_same_verdicts(Grammar::Game(&CHESS, GameOptions::DEFAULT), &lines, Sources::read::<Fen>);
    let lenient = GameOptions { lenient: true, ..GameOptions::DEFAULT };
    assert_same_verdicts(Grammar::Game(&CHESS, lenient), &lines, |sources| {
        sources.read::<Fen>().lenient()
    });
}

#[test]
fn in_shogi() {
    let mut random = Rng::with_seed(7);
    let lines: Vec<String> =
        (0..LINES).map(|_| line(SHOGI_STARTS, SHOGI_MOVES, &mut random)).collect();
    assert_same_verdicts(
        Grammar::Game(&SHOGI, GameOptions::DEFAULT),
        &lines,
        Sources::read::<Sfen>,
    );
}
