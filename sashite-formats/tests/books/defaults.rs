//! What a file is held to with no option, and the option that relaxes each check.

use sashite_formats::{PlyOptions, Request};
use sashite_syntax::feen::RawFeenOptions;
use sashite_syntax::game::{GameOptions, RuleSet};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::SHOGI;

use crate::read::{
    FEEN, FEN, SFEN, UNCHECKED, check_refused, chess, errors, expand, games, lenient, only, rows,
};

const NINE_PAWNS: &str = "k7/8/8/8/8/P7/PPPPPPPP/7K w - - 0 1";

/// A file of each layout that holds `fen`, with the column that it needs.
fn layouts(fen: &str) -> [(Option<&'static str>, String); 3] {
    [
        (None, format!("{fen}; id a")),
        (None, format!("[FEN \"{fen}\"]\n*")),
        (Some("fen"), format!("id,fen\na,{fen}")),
    ]
}

#[test]
fn a_broken_rule_is_an_error_that_names_the_option_which_allows_it() {
    for (fen, option, options) in [
        (NINE_PAWNS, "`legal = false`", GameOptions::FORM_ONLY),
        ("4k3/8/8/8/8/8/8/K3K3 w - - 0 1", "`legal = false`", GameOptions::FORM_ONLY),
        (
            "8/8/8/8/8/8/8/4K3 w - - 0 1",
            "`partial`",
            GameOptions { partial: true, ..GameOptions::DEFAULT },
        ),
        (
            "4k3/8/8/8/8/8/8/1K3R2 w K - 0 1",
            "`chess960`",
            GameOptions { chess960: true, ..GameOptions::DEFAULT },
        ),
    ] {
        for (column, text) in layouts(fen) {
            let [error] = &errors(&Request { column, ..FEN }, &text)[..] else {
                panic!("one error")
            };
            assert!(error.contains(option), "{error}");
            assert_eq!(only(&Request { column, ..chess(options) }, &text).position, fen);
        }
    }
}

#[test]
fn shogi_is_held_to_its_rules_too() {
    let two_pawns = "4k4/9/9/9/9/P8/P8/9/4K4 b - 1";
    let unchecked = Request::new("book", Grammar::Game(&SHOGI, GameOptions::FORM_ONLY));
    for text in [two_pawns.to_owned(), format!("sfen {two_pawns}\n5i5h none")] {
        assert!(errors(&SFEN, &text)[0].contains("`legal = false`"));
        assert_eq!(only(&unchecked, &text).position, two_pawns);
    }
}

#[test]
fn rights_that_are_written_as_files_need_no_option() {
    for (column, text) in layouts("1r2k2r/8/8/8/8/8/8/1R2K2R w HBhb - 0 1") {
        assert_eq!(rows(&Request { column, ..FEN }, &text).len(), 1);
    }
}

#[test]
fn without_the_rules_moves_need_only_a_playable_position() {
    assert_eq!(games(&UNCHECKED, &format!("{NINE_PAWNS} moves a4")), ["a3a4"]);
    assert_eq!(games(&UNCHECKED, &format!("[FEN \"{NINE_PAWNS}\"] 1. a4")), ["a3a4"]);
    let request = Request { moves: "bm", ..UNCHECKED };
    assert_eq!(only(&request, &format!("{NINE_PAWNS} bm a4;")).operations, "bm=a4");
    for fen in ["4k3/8/8/8/8/8/8/K3K3 w - -", "4k3/8/8/8/8/8/8/K3R3 w - -"] {
        assert_eq!(rows(&UNCHECKED, fen).len(), 1);
        assert_eq!(errors(&UNCHECKED, format!("{fen} moves Ka2")).len(), 1);
        assert_eq!(errors(&UNCHECKED, format!("[FEN \"{fen}\"] 1. Ka2")).len(), 1);
        assert_eq!(errors(&request, format!("{fen} bm Ka2;")).len(), 1);
    }
}

#[test]
fn reachable_sees_a_clock_that_an_operation_sets() {
    let reachable = chess(GameOptions { rules: RuleSet::Reachable, ..GameOptions::DEFAULT });
    let fen = "4k3/8/8/3pP3/8/8/8/4K3 w - d6";
    assert_eq!(rows(&reachable, &format!("{fen} hmvc 0;")).len(), 1);
    for text in [format!("{fen} 7 9"), format!("{fen} hmvc 7;")] {
        assert_eq!(rows(&FEN, &text).len(), 1);
        assert!(errors(&reachable, &text)[0].contains("`reachable`"));
    }
}

#[test]
fn a_rank_that_looks_like_a_typo_needs_irregular() {
    let text = "K / C/c\n\"8/8/8/7 / C/c\",";
    check_refused(&FEEN, text, "2:8", "`irregular`");
    let irregular = Grammar::Feen(RawFeenOptions::NONE.irregular().validate().unwrap());
    assert_eq!(rows(&Request::new("book", irregular), text).len(), 2);
}

#[test]
fn an_option_that_finds_nothing_to_work_on_needs_lenient() {
    let results = Some(PlyOptions { results: true, ..PlyOptions::ALL });
    for (request, words) in [
        (Request { moves: "mb", ..FEN }, r#"`moves = "mb"` checks nothing"#),
        (Request { played: "line", ..FEN }, r#"`played = "line"` checks nothing"#),
        (Request { plies: results, ..FEN }, "`results` counts nothing"),
    ] {
        let [error] = &errors(&request, "e4; bm e5")[..] else { panic!("one error") };
        assert!(error.contains(words) && error.contains("`lenient`"), "{error}");
        assert_eq!(rows(&lenient(&request), "e4; bm e5").len(), 1);
    }
    assert_eq!(rows(&Request { moves: "am, bm", ..FEN }, &expand("@ bm Rh8")).len(), 1);
}
