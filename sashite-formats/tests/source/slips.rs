//! Real positions with one slip: the attribute refuses all that the `_str` macro refuses.

use fastrand::Rng;
use sashite_formats::source::FixtureNotation;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::text::Source;

use crate::verdict::{FEEN, FEN, LEGAL_FEN, LEGAL_SFEN, SFEN, Verdict, verdict};

const CHESS_VECTORS: &str = include_str!("../../../tests/vectors/chess.tsv");
const SHOGI_VECTORS: &str = include_str!("../../../tests/vectors/shogi.tsv");
const SLIPS: usize = 10_000;

/// Endings, whose boards are short and mostly digits.
const ENDINGS: [&str; 4] = [
    "8/8/8/8/8/k7/p1K5/8 b - - 0 1",
    "K1k5/8/P7/8/8/8/8/8 w - -",
    "4k3/8/8/8/8/8/8/4K2R w K - 0 1",
    "7k/8/8/8/8/8/8/K7 w",
];

/// Every key that prints, and two from other keyboards. A `;` is left out, because it ends what
/// the attribute checks.
fn keys() -> Vec<char> {
    (' '..='~').filter(|&key| key != ';').chain(['é', '–']).collect()
}

fn column(vectors: &str, index: usize) -> Vec<&str> {
    vectors.lines().skip(1).map(|line| line.split('\t').nth(index).unwrap()).collect()
}

/// One key left out, doubled, replaced or added.
fn slip(text: &str, keys: &[char], random: &mut Rng) -> String {
    let mut slipped = text.to_owned();
    let at = random.usize(..text.len());
    let key = keys[random.usize(..keys.len())];
    match random.u8(..4) {
        0 => _ = slipped.remove(at),
        1 => slipped.insert_str(at, &text[at..=at]),
        2 => slipped.replace_range(at..=at, &key.to_string()),
        _ => slipped.insert(at, key),
    }
    slipped
}

/// Each text that is one key away from `text`.
fn every_slip(text: &str) -> Vec<String> {
    let keys = keys();
    let mut slips = Vec::new();
    for at in 0..text.len() {
        let (before, from) = text.split_at(at);
        let after = &from[1..];
        slips.push(format!("{before}{after}"));
        for key in &keys {
            slips.push(format!("{before}{key}{after}"));
            slips.push(format!("{before}{key}{from}"));
        }
    }
    slips.extend(keys.iter().map(|key| format!("{text}{key}")));
    slips
}

/// Whether `fen_str!`, `sfen_str!` or `feen_str!` refuses `text`, by the reader that it calls.
fn macro_refuses(notation: FixtureNotation, text: &str) -> bool {
    let reader = match notation {
        FixtureNotation::Game(game, options) => {
            Grammar::Game(game, options).reader(Source::Literal)
        }
        FixtureNotation::Feen(options) => Grammar::of_feen(text, options).bare(),
    };
    reader.read::<()>(text).map_or(true, |parsed| parsed.warning().is_some())
}

/// Asserts that the attribute refuses exactly the slips that the macro does, and that most are.
fn assert_same_refusals(notation: FixtureNotation, slips: &[String]) {
    let mut refused = 0;
    let mut differing = Vec::new();
    for text in slips {
        let is_refused = matches!(verdict(notation, text), Verdict::Refused(_));
        if is_refused != macro_refuses(notation, text) {
            differing.push(text);
        }
        refused += usize::from(is_refused);
    }
    assert!(differing.is_empty(), "{differing:#?}");
    assert!(refused * 2 > slips.len(), "{refused} of {}", slips.len());
}

fn seeded_slips(positions: &[&str], prefixes: &[&str]) -> Vec<String> {
    let keys = keys();
    let mut random = Rng::with_seed(22);
    let slips = positions.iter().cycle().take(SLIPS).map(|position| {
        let prefix = prefixes[random.usize(..prefixes.len())];
        slip(&format!("{prefix}{position}"), &keys, &mut random)
    });
    slips.filter(|text| !is_labelled(text)).collect()
}

/// Whether a slip has turned the keyword before a board into a label, as in `fen: ...`.
fn is_labelled(text: &str) -> bool {
    let keyword_on = text.strip_prefix("position ").unwrap_or(text);
    ["fe: ", "fen: ", "sfe: ", "sfen: "].iter().any(|label| keyword_on.starts_with(label))
}

#[test]
fn seeded_slips_in_chess() {
    let slips = seeded_slips(&column(CHESS_VECTORS, 0), &["", "", "fen ", "position fen "]);
    assert_same_refusals(FEN, &slips);
    assert_same_refusals(LEGAL_FEN, &slips);
}

#[test]
fn seeded_slips_in_shogi() {
    let slips = seeded_slips(&column(SHOGI_VECTORS, 0), &["", "", "sfen ", "position sfen "]);
    assert_same_refusals(SFEN, &slips);
    assert_same_refusals(LEGAL_SFEN, &slips);
}

#[test]
fn seeded_slips_in_feen() {
    for vectors in [CHESS_VECTORS, SHOGI_VECTORS] {
        assert_same_refusals(FEEN, &seeded_slips(&column(vectors, 1), &[""]));
    }
}

#[test]
fn every_slip_in_an_ending() {
    for text in ENDINGS {
        let mut slips = every_slip(text);
        // Without its side to move, the last ending is a board alone, which the attribute allows.
        slips.retain(|slip| slip.trim_end() != "7k/8/8/8/8/8/8/K7");
        assert_same_refusals(LEGAL_FEN, &slips);
    }
    assert_same_refusals(LEGAL_SFEN, &every_slip("7k1/9/7P1/9/9/9/9/9/9 b G2r 1"));
}

#[test]
fn every_slip_in_a_small_or_layered_board() {
    for text in ["1k1/1G1/1K1 / s/S", "k2/3/3//3/3/2K P/p C/c"] {
        assert_same_refusals(FEEN, &every_slip(text));
    }
}

#[test]
fn every_slip_in_a_command() {
    for (notation, text) in [
        (FEN, "position startpos"),
        (FEN, "position startpos moves e2e4 e7e5"),
        (FEN, "startpos moves 1. e4 e5"),
        (FEN, "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves e1g1"),
        (SFEN, "startpos moves 7g7f 3c3d"),
    ] {
        let mut slips = every_slip(text);
        slips.retain(|slip| !is_labelled(slip));
        assert_same_refusals(notation, &slips);
    }
}

#[test]
fn every_slip_in_a_board_alone_is_refused_as_in_a_whole_position() {
    for board in ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "7k/8/8/8/8/8/8/K7"] {
        for slip in every_slip(board) {
            let is_refused = matches!(verdict(FEN, &slip), Verdict::Refused(_));
            assert_eq!(is_refused, macro_refuses(FEN, &format!("{slip} w")), "{slip:?}");
        }
    }
}
