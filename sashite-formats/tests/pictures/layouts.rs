//! The ways in which people and other programs draw a board.

use sashite_formats::picture::report_missing_option;
use sashite_syntax::feen::RawFeenOptions;
use sashite_syntax::grammar::Grammar;

use crate::{FEEN, FEN, SFEN, grammar_of, usual_text};

/// As python-chess prints a board.
const UNLABELLED: &str = include_str!("drawn/unlabelled.txt");
const FRAMED: &str = include_str!("drawn/framed.txt");
const BOXED: &str = include_str!("drawn/boxed.txt");
const SHOGI: &str = include_str!("drawn/shogi.txt");
const BOARD: &str = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR";

#[test]
fn a_grid_reads_with_or_without_labels_blanks_and_a_frame() {
    for picture in [UNLABELLED, FRAMED, BOXED] {
        for text in [
            picture.to_owned(),
            picture.replace(' ', ""),
            picture.replace(' ', "\t"),
            picture.replace(' ', "\u{a0}"),
            picture.replace('\n', "\r\n"),
            picture.replace('\n', "  \n\n      "),
        ] {
            assert_eq!(usual_text(FEN, &text), format!("{BOARD} w - - 0 1"));
            assert_eq!(usual_text(FEEN, &text), BOARD);
        }
    }
}

#[test]
fn a_frame_that_cannot_be_a_rank_is_passed_over() {
    for text in [
        "X | . | o\n--+---+--\n. | X | .",
        "|           |\n| X | . | o |\n| . | X | . |",
        "X|.|o\n-+-+-\n.|X|.",
        "-----\nX . o\n. X .\n-----",
        "+---+\n|X.o|\n|.X.|\n+---+",
        "+ - - - +\n|       |\n| X . o |\n| . X . |\n+ - - - +",
        "| X | . | o |\n|---|---|---|\n| . | X | . |",
        "  ---\n2 X.o\n  - - -\n1 .X.",
    ] {
        assert_eq!(usual_text(FEEN, text), "X1o/1X1");
    }
    let shaped = Grammar::Feen(RawFeenOptions::NONE.shape(&[2, 3]).validate().unwrap());
    assert_eq!(usual_text(shaped, "X.o\n---\n.X."), "X1o/1X1");
    assert_eq!(usual_text(FEEN, "X.o\nfirst style: C\n---\nsecond style: c"), "X1o / C/c");
}

#[test]
fn labels_may_stand_on_any_side() {
    let files = "A B C D E F G H";
    let ranks = UNLABELLED.lines().zip((1..=8).rev());
    let both_ends: String =
        ranks.map(|(rank, label)| format!("{label} {rank} {label}\n")).collect();
    for text in [
        format!("{files}\n{both_ends}{files}"),
        format!("{files}\n{UNLABELLED}"),
        format!("{UNLABELLED}{files}"),
        both_ends,
    ] {
        assert_eq!(usual_text(FEN, &text), format!("{BOARD} w - - 0 1"));
    }
}

#[test]
fn a_bishop_or_a_gold_at_the_edge_is_not_taken_for_a_label() {
    let expected = "b3k4/g7b/4+P+p3/9/9/9/8g/9/4K3L w 2PGs 24";
    let redrawn = |draw: fn(&str, &str) -> String| -> String {
        let line = |line: &str| match line.rsplit_once('|') {
            Some((squares, label)) => draw(squares, label) + "\n",
            None => format!("{line}\n"),
        };
        SHOGI.lines().map(line).collect()
    };
    for text in [
        SHOGI.to_owned(),
        redrawn(|squares, _| squares.to_owned()),
        redrawn(|squares, label| format!("{label} {squares}")),
        redrawn(|squares, label| format!("{label} {squares} {label}")),
    ] {
        assert_eq!(usual_text(SFEN, &text), expected);
    }
}

#[test]
fn the_lines_below_the_board_are_optional_and_in_any_order() {
    for (lines, fields) in [
        ("turn: Black", "b - - 0 1"),
        ("move number: 4\ncastling: KQkq\nturn: second", "b KQkq - 0 4"),
        ("Halfmove Clock : 3\n\nTURN:black", "b - - 3 1"),
        ("turn: b\nen passant: e3", "b - e3 0 1"),
    ] {
        assert_eq!(usual_text(FEN, &format!("{FRAMED}{lines}")), format!("{BOARD} {fields}"));
    }
    let feen = include_str!("drawn/feen.txt");
    assert_eq!(usual_text(FEEN, feen), "k^1-p'/1+PK^ 2Pb/ s/C");
    assert_eq!(usual_text(FEEN, "k\nK\nsecond style: s\nfirst style: C"), "k/K / C/s");
}

#[test]
fn a_pocket_takes_both_spellings_of_a_marked_piece() {
    let grammar = grammar_of::<crate::in_fen::long::Position>();
    let rank = ".".repeat(14);
    let text = format!("{rank}\n{rank}\nfirst hand: R~ 2R\nsecond hand: +r+p\nchecks left: -");
    assert_eq!(usual_text(grammar, &text), "14/14[R~RRr~+p] w - - 0 1");
}

#[test]
fn a_rank_that_spells_the_labels_is_told_apart_where_it_can_be() {
    sashite::game! {
        #[game(shape = [2, 2], styles = "T")]
        mod letters {
            pub enum Kind {
                #[piece("A")]
                Ant,
                #[piece("B")]
                Bee,
            }
        }
    }
    let game = grammar_of::<letters::Position>();
    assert_eq!(usual_text(game, "A .\na b"), "A1/ab / T/t");
    assert_eq!(usual_text(game, "A .\na b\na b"), "A1/ab / T/t");
    assert_eq!(usual_text(FEEN, "A .\na b"), "A1");
    assert_eq!(usual_text(FEEN, "2 A .\n1 a b"), "A1/ab");
    assert_eq!(usual_text(FEEN, "A .\nA B"), "A1/AB");
    assert_eq!(usual_text(FEEN, "a b"), "ab");
}

#[test]
fn irregular_allows_ranks_of_different_widths() {
    let irregular = Grammar::Feen(RawFeenOptions::NONE.irregular().validate().unwrap());
    assert_eq!(usual_text(irregular, "3  k\n2  . . .\n1  . K\n   a b c"), "k/3/1K");
}

#[test]
fn a_picture_is_recognised_without_the_option_and_other_text_is_not() {
    let with_slip = UNLABELLED.replacen(". ", "", 1);
    for text in [UNLABELLED, FRAMED, BOXED, &with_slip] {
        assert!(report_missing_option(text, FEN).is_some(), "{text}");
    }
    assert!(report_missing_option(SHOGI, SFEN).is_some());
    assert!(report_missing_option("K . .", FEEN).is_some());
    for text in [
        "",
        "startpo",
        "8/8/8/8\n8/8/8/8 w",
        "1. e4\n2. d4\n3. Ke9",
        "1. e4 {Good.\nVery good.\nThe best.}\n1... e5\n2. Ke3",
        "Kk\n",
    ] {
        assert!(report_missing_option(text, FEN).is_none(), "{text}");
        assert!(report_missing_option(text, FEEN).is_none(), "{text}");
    }
}
