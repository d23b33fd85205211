//! Which strings of an item are checked, and as what.

use sashite_formats::source::{FoundStrings, check_item};

use crate::verdict::{LEGAL_FEN, with_positions};

/// The strings of `code` that `#[check_fen(moves)]` refuses.
fn refused(code: &str) -> Vec<String> {
    let found = FoundStrings::of_item(with_positions(code).parse().unwrap());
    let checked = check_item(&found, LEGAL_FEN, /* moves_follow */ true);
    assert!(checked.position_count > 0, "{code}");
    checked.bad_strings.iter().map(|bad| bad.string.text.value.clone()).collect()
}

#[test]
fn a_move_beside_a_position_is_checked_however_it_is_wrapped() {
    let rows = [
        r#"("$P", "@")"#,
        r#"("$P", 15, "@")"#,
        r#"("$P", Some("@"))"#,
        r#"("$P", &["Rh3", "@"])"#,
        r#"("$P", vec!["Rh3", "Ke7", "@"])"#,
        r#"Case { fen: "$P", best: "@" }"#,
        r#"Case { fen: "$P".into(), name: "a rook", best: Some(String::from("@")) }"#,
        r#"#[case("$P", &["@"])] fn test() {}"#,
        r#"assert_eq!("$P", "@")"#,
    ];
    for row in rows {
        assert_eq!(refused(&row.replace('@', "Rh2")), [""; 0], "{row}");
        for bad in ["Qh8", "Rh9", "h1g2"] {
            assert_eq!(refused(&row.replace('@', bad)), [bad], "{row}");
        }
    }
    for bad in ["1.Qh8", "1. Qh8", "Rh2 1... Qh8", "Rh2 Qh8"] {
        assert_eq!(refused(&format!(r#"("$P", Some("{bad}"))"#)), [bad]);
    }
}

#[test]
fn a_move_beside_a_game_of_pgn_is_not_played_from_its_start() {
    assert_eq!(refused(r#"("[FEN \"$P\"] 1. Rh2", "Ke7")"#), [""; 0]);
}

#[test]
fn other_strings_beside_a_position_are_no_moves() {
    for row in [
        r#"Case { fen: "$P", name: "rook ending", eco: "B01", result: "1-0" }"#,
        r#"("$P", 15, "1. The first case")"#,
        r#"assert_eq!(king_square("$P"), "e1")"#,
        r#"{ let fen = "$P"; let square = "e1"; }"#,
    ] {
        assert_eq!(refused(row), [""; 0], "{row}");
    }
}

#[test]
fn a_name_in_braces_is_a_gap_only_in_a_format() {
    let string = "startpos moves {first} e7e5";
    for call in ["format!(@)", "writeln!(out, @)", "assert_eq!(a, b, @)"] {
        assert_eq!(refused(&call.replace('@', &format!("{string:?}"))), [""; 0], "{call}");
    }
    assert_eq!(refused(&format!("assert_eq!(a, {string:?})")), [string]);
    assert_eq!(refused(r#"format!("position fen $BAD 0 1 moves {m}")"#).len(), 1);
}

#[test]
fn an_inner_attribute_takes_only_its_own_row_of_a_macro() {
    for rows in [r#"A = "$BAD", B = "@""#, r#"a "$BAD" #[test] b "@""#] {
        let code = format!("rows! {{ #[check_fen(skip)] {rows} }}");
        let bad = "startpos moves e5";
        assert_eq!(refused(&code.replace('@', bad)), [bad], "{rows}");
    }
}

#[test]
fn concat_is_evaluated_as_far_as_it_can_be() {
    let code =
        r#"concat!(std::concat!("startpos", ' '), stringify!(moves), " e2e", 5, " ", more!(),)"#;
    assert_eq!(refused(code), ["startpos moves e2e5 {}"]);
}

#[test]
fn a_macro_of_the_users_may_take_a_format() {
    let string = "position startpos moves e2e4 {mv} g1f3";
    assert_eq!(refused(&format!("send!(engine, {string:?})")), [""; 0]);
    assert_eq!(refused(&format!("vec![{string:?}]")), [string]);
    assert_eq!(refused(r#"send!("position startpos moves e2e5 {mv}")"#).len(), 1);
}
