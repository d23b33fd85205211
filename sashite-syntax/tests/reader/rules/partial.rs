//! What the option `partial` accepts, and what it still refuses.

use sashite::ErrorKind;
use sashite_syntax::rules::CHESS;
use test_support::reports::message;

use crate::literal_error;

#[test]
fn either_side_or_both_may_lack_a_king() {
    for text in ["4k3/8/8/8/8/8/8/8 w", "8/8/8/8/8/8/8/4K2R w K", "8/8/8/4p3/3P4/8/8/8 b"] {
        assert_eq!(literal_error(&CHESS, "", text).unwrap().kind(), ErrorKind::BrokenRule);
        assert_eq!(literal_error(&CHESS, "partial", text), None, "{text}");
    }
}

#[test]
fn every_other_rule_of_legal_still_holds() {
    for (text, rule) in [
        ("8/8/8/8/8/8/8/K3K3 w", "a second king"),
        ("P7/8/8/8/8/8/8/8 w", "a pawn on a8"),
        ("8/8/8/8/8/P7/PPPPPPPP/8 w", "a ninth pawn"),
        ("8/8/8/8/8/8/PPPPPPPP/B1B5 w", "a second bishop"),
        ("4k2R/8/8/8/8/8/8/8 w", "it is White who is to move"),
        ("R3k2R/8/8/8/8/8/8/4R3 b", "all give check"),
        ("8/3n4/8/3p4/8/8/8/8 w - d6", "has just left"),
        ("8/8/8/8/8/8/8/4K1R1 w K", "outside Chess960"),
    ] {
        let error = literal_error(&CHESS, "partial", text).expect(text);
        assert!(message(&error).contains(rule), "{error}");
    }
}

#[test]
fn a_move_must_still_be_legal() {
    for (text, reason) in [
        ("8/8/8/4p3/3P4/8/8/8 w moves d4c5", "c5"),
        ("8/8/8/4p3/3P4/8/8/8 w moves Ke2", "has no king"),
        ("8/8/8/8/8/8/8/7R w moves O-O", "right"),
        ("4r3/8/8/8/8/8/4N3/4K3 w moves Nc3", "check"),
    ] {
        let error = literal_error(&CHESS, "partial", text).expect(text);
        assert_eq!(error.span().end, text.len(), "{error}");
        assert!(message(&error).contains(reason), "{error}");
    }
}

#[test]
fn the_refusal_of_a_missing_king_names_the_option() {
    for text in ["8/8/8/8/8/8/8/4K3 w", "8/8/8/8/8/8/8/4K3 w moves Ke2"] {
        let report = literal_error(&CHESS, "", text).unwrap().report(text).to_string();
        assert!(report.ends_with("the option `partial` allows a side to have no king"), "{report}");
    }
}
