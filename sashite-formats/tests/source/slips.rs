//! Real positions with one slip: the attribute refuses all that the `_str` macro refuses, unless the slip
//! has left the board, the fields before the counters and the moves as they were.

use fastrand::Rng;

use sashite_syntax::grammar::Grammar;
use sashite_syntax::text::TextKind;

use crate::verdict::{FEEN, FEN, LEGAL_FEN, LEGAL_SFEN, SFEN, Verdict, verdict};

const CHESS_VECTORS: &str = include_str!("../../../tests/vectors/chess.tsv");
const SHOGI_VECTORS: &str = include_str!("../../../tests/vectors/shogi.tsv");
const SLIPS: usize = 10_000;

/// Endings, whose boards are short and mostly digits.
const ENDINGS: [&str; 5] = [
    "8/8/8/8/8/k7/p1K5/8 b - - 0 1",
    "K1k5/8/P7/8/8/8/8/8 w - -",
    "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 2",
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
fn macro_refuses(notation: Grammar, text: &str) -> bool {
    let reader = match notation {
        Grammar::Game(game, options) => Grammar::Game(game, options).reader(TextKind::Literal),
        Grammar::Feen(options) | Grammar::Placement(options) => {
            Grammar::of_feen(text, options).bare()
        }
    };
    reader.read::<()>(text).map_or(true, |parsed| parsed.warning().is_some())
}

/// The parts of `text` in which no slip may get through: the board with its fields but for the counters,
/// and any moves.
fn vital_parts(text: &str) -> Vec<String> {
    let (position, moves) = text.split_at(text.find("moves").unwrap_or(text.len()));
    let is_vital =
        |word: &&str| !["position", "fen", "sfen"].contains(word) && word.parse::<u32>().is_err();
    let fields: Vec<&str> = position.split_whitespace().filter(is_vital).collect();
    let mut parts = vec![fields.join(" ")];
    parts.extend((!moves.is_empty()).then(|| moves.to_owned()));
    parts
}

/// Whether `part` stands in `text` as words of its own.
fn is_intact(part: &str, text: &str) -> bool {
    let is_edge =
        |next: Option<char>| next.is_none_or(|next| !next.is_ascii_alphanumeric() && next != '/');
    text.match_indices(part).any(|(at, _)| {
        is_edge(text[..at].chars().next_back()) && is_edge(text[at + part.len()..].chars().next())
    })
}

/// Whether a sign of data has taken the place of the last piece in SFEN's hands, or stands after it. Such a
/// line is also a sound row of a table, whose next cell is a number.
fn ends_hands_early(notation: Grammar, slip: &str) -> bool {
    let hands = slip.rsplit(' ').nth(1).unwrap_or_default();
    notation.notation().is_sfen() && hands.len() > 1 && hands.ends_with([',', '|', '['])
}

/// Asserts that the attribute refuses each slip that the macro does, unless it is harmless, and no other.
fn assert_same_refusals(notation: Grammar, slips: &[(String, String)]) {
    let mut refused = 0;
    let mut differing = Vec::new();
    for (text, slip) in slips {
        let is_refused = matches!(verdict(notation, slip), Verdict::Refused(_));
        // On a line, any run of blanks stands between two fields.
        let spaced = slip.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_harmless = vital_parts(text).iter().all(|part| is_intact(part, &spaced))
            || ends_hands_early(notation, slip);
        let may_pass = !macro_refuses(notation, &spaced);
        if (is_refused && may_pass) || (!is_refused && !may_pass && !is_harmless) {
            differing.push(slip);
        }
        refused += usize::from(is_refused);
    }
    assert!(differing.is_empty(), "{differing:#?}");
    assert!(refused * 2 > slips.len(), "{refused} of {}", slips.len());
}

/// Each slip comes after the text that it was made in.
fn seeded_slips(positions: &[&str], prefixes: &[&str]) -> Vec<(String, String)> {
    let keys = keys();
    let mut random = Rng::with_seed(22);
    let slips = positions.iter().cycle().take(SLIPS).map(|position| {
        let text = format!("{}{position}", prefixes[random.usize(..prefixes.len())]);
        let slip = slip(&text, &keys, &mut random);
        (text, slip)
    });
    slips.collect()
}

fn with_every_slip(text: &str) -> Vec<(String, String)> {
    every_slip(text).into_iter().map(|slip| (text.to_owned(), slip)).collect()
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
        let mut slips = with_every_slip(text);
        // Without its side to move, the last ending is a board alone, which the attribute allows.
        slips.retain(|(_, slip)| slip.trim_end() != "7k/8/8/8/8/8/8/K7");
        assert_same_refusals(LEGAL_FEN, &slips);
    }
    assert_same_refusals(LEGAL_SFEN, &with_every_slip("7k1/9/7P1/9/9/9/9/9/9 b G2r 1"));
}

#[test]
fn every_slip_in_a_small_or_layered_board() {
    for text in ["1k1/1G1/1K1 / s/S", "k2/3/3//3/3/2K P/p C/c"] {
        assert_same_refusals(FEEN, &with_every_slip(text));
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
        assert_same_refusals(notation, &with_every_slip(text));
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
