//! The options of `Sources`, and its `// sashite:` comments.

use sashite::{Checks, Position, Sources};

use crate::package::{Package, assert_bad_lines_are_reported};

/// Its check is one that no single move could give.
const UNREACHABLE: &str = "k7/8/8/8/8/r2K3r/8/8 w";

#[test]
fn each_option_is_a_method_and_a_comment() {
    type Method = fn(Sources) -> Sources;
    let cases: [(&str, &str, Method); 4] = [
        ("$ONE", "partial", Sources::partial),
        ("4k3/8/8/8/8/8/8/4K1R1 w K -", "chess960", Sources::chess960),
        ("P3k3/8/8/8/8/8/8/4K3 w", "legal = false", |sources| sources.legal(false)),
        ("startpos moves 1. e4 e5 3. Nf3", "lenient", Sources::lenient),
    ];
    for (position, option, method) in cases {
        let plain = Package::of(&format!("{position:?}"));
        let report = plain.chess().check().unwrap_err().to_string();
        assert!(report.contains(&format!("`{option}`")), "{report}");
        assert_eq!(method(plain.chess()).check().unwrap().checked(), 1);

        let commented = Package::of(&format!("{position:?} // sashite: {option}"));
        assert_eq!(commented.chess().check().unwrap().checked(), 1);
    }

    let package = Package::of(&format!("{UNREACHABLE:?}"));
    assert!(package.chess().check().is_ok());
    assert_eq!(package.mistakes(&package.chess().reachable()).len(), 1);

    let package = Package::of("\"8/8/7/8 / C/c\"\n\"8/8/7/8 / C/c\" //sashite:irregular");
    assert_eq!(package.mistakes(&package.sources().read::<Position>()).len(), 1);
}

#[test]
fn options_add_to_the_outer_ones() {
    let package = Package::of(&format!(
        r#"// sashite: partial
        mod studies {{
            const A: &str = "8/8/8/8/8/8/8/4K1R1 w K -";
            const B: &str = {UNREACHABLE:?}; // sashite: reachable
            // sashite: legal = false
            const C: [&str; 2] = [
                "P7/8/8/8/8/8/8/8 w",
                "P7/8/8/8/8/8/8/8 w", // sashite: legal
            ];
        }}
        const D: &str = "$ONE";"#
    ));
    let mistakes = package.mistakes(&package.chess().chess960());
    let lines: Vec<_> = mistakes.iter().map(|mistake| mistake.split(':').nth(1).unwrap()).collect();
    assert_eq!(lines, ["4", "8", "11"]);
}

#[test]
fn at_the_end_of_a_line_a_comment_covers_that_line() {
    assert_bad_lines_are_reported(
        r#"f("$BAD",
          "$HID", g("$HID"), // sashite: skip
          "$BAD");
        concat!(
            "$BAD\n",
            "$HID\n", // sashite: skip (cut short, on purpose)
            "$BAD\n");
        "$BAD
         $HID"; // sashite: skip
        "4k3/8/8/8/\
         8/8/8/4K2 w"; // sashite: skip
        /// ```
        /// f("$HID"); // sashite: skip
        /// f("$BAD");
        /// ```
        /// "$HID" // sashite: skip
        /// "$BAD" needs `// sashite: skip`
        fn f() {}"#,
    );
}

#[test]
fn on_its_own_line_a_comment_covers_the_next_item_statement_or_element() {
    for element in [
        "/// \"@\"\n#[case(\"@\")]\npub(crate) const fn f<A, const N: usize>() -> B<{ N }, A> where A: C, { \"@\" }",
        "impl<F: Fn() -> u8> A<F, u8> { const B: &str = \"@\"; }",
        "mod tests {\n fn a() { \"@\" }\n fn b() { \"@\" } }",
        "static A: Map<u8, &str> = if B { \"@\" } else { \"@\" };",
        "let long = \"\n@\n@\n\";",
        "let Some(a) = f(\"@\") else { g(\"@\") };",
        "if a < b { \"@\" } else if let A { c } = d { \"@\" } else { \"@\" }",
        "for A { a } in [\"@\"] { \"@\" }",
        "cases! { \"@\" }",
        "a = f::<A, B>(\"@\");",
        "\"@\",",
        "(\"@\", \"@\"),",
        "Case { fen: \"@\" }.or(\"@\"),",
        "fen: \"@\",",
        ".case::<(A, B)>(\"@\")",
        "run: |a, b| a | f(b, \"@\"),",
        "A { a } | B if a < 1 => \"@\",",
        "A { a } if a => \"@\",",
        "\"@\" => { \"@\" }",
        "//! \"@\"\n//! \"@\"",
    ] {
        let element = element.replace('@', "$HID");
        let code = format!("{{ \"$BAD\",\n  // sashite: skip\n\n  // Why.\n{element}\n\"$BAD\" }}");
        assert_bad_lines_are_reported(&code);
    }
    assert_bad_lines_are_reported("// sashite: skip\nif a { \"$HID\" }\nif b { \"$BAD\" }");
    assert_bad_lines_are_reported(
        "/// ```\n/// # // sashite: skip\n/// # let a = |b, c| \"$HID\";\n/// f(\"$BAD\");\n/// ```",
    );
}

#[test]
fn only_a_real_comment_counts() {
    assert_bad_lines_are_reported(
        r#"f("$BAD", "// sashite: skip");
        // f("$HID"); // sashite: skip
        f("$BAD");
        f("$BAD"); // sashite::fen!("startpos")
        /* /* */
        // sashite: skip
        */
        f("$BAD");
        /// Write
        /// // sashite: skip
        f("$BAD");"#,
    );
}

#[test]
fn a_comment_that_is_wrong_or_needless_is_a_mistake() {
    for (code, expected) in [
        ("\"$P\" // sashite: skpi", "1:30: unknown option `skpi`"),
        ("\"$P\" // sashite: legal = no", "1:30: expected `true` or `false`"),
        ("\"$P\" // sashite:", "1:30: this comment has no option"),
        ("\"$P\" // sashite: reachable, legal = false", "1:30: `reachable` and `legal = false`"),
        ("f(); // sashite: skip\n\"$P\"", "1:6: this comment covers no position"),
        ("// sashite: skip\nmod tests;\n\"$P\"", "1:1: this comment covers no position"),
        ("f(\"$P\",\n// sashite: skip\n); \"$P\"", "2:1: this comment covers no position"),
        ("fen!(\"$ONE\") // sashite: partial", "1:33: this comment covers no position"),
    ] {
        let package = Package::of(code);
        let mistakes = package.mistakes(&package.chess());
        let is_expected = |only: &String| only.starts_with(&format!("lib.rs:{expected}"));
        assert!(matches!(&mistakes[..], [only] if is_expected(only)), "{code}: {mistakes:?}");
    }
}

#[test]
fn a_check_that_could_never_fail_or_that_contradicts_itself_is_refused() {
    let error = |sources: Sources| sources.check().unwrap_err().to_string();
    let package = Package::of("\"$P\"");
    assert!(error(package.sources()).contains("call `read`"));
    assert!(error(package.chess().reachable().legal(false)).contains("contradict"));
    let only_macros = Package::of("fen!(\"$P\")");
    assert!(error(only_macros.chess()).contains("found no position"));
}

#[test]
fn a_remark_may_come_before_a_comment_and_a_reason_after_each_option() {
    assert_bad_lines_are_reported("\"$HID\"; // short rank // sashite: skip\n\"$BAD\"");
    for options in
        ["partial (why), reachable", "partial (it's (nearly) bare, \") really, reachable (too"]
    {
        let package = Package::of(&format!(
            "\"$ONE\" // sashite: {options}\n{UNREACHABLE:?} // sashite: {options}"
        ));
        let mistakes = package.mistakes(&package.chess());
        assert!(matches!(&mistakes[..], [only] if only.starts_with("lib.rs:2:")), "{mistakes:?}");
    }
}

#[test]
fn above_an_attribute_with_a_position_a_comment_covers_that_attribute_alone() {
    assert_bad_lines_are_reported(
        r#"#[rstest]
        #[case("$BAD")]
        // sashite: skip
        #[case("$HID")]
        #[case("$BAD")]
        fn test() { "$BAD" }

        // sashite: skip
        #[rstest]
        #[case("$HID")]
        fn test() { "$HID" }"#,
    );
    let cases = "// sashite: skip\n#[case(\"$BAD\")]\n".repeat(4000);
    let package = Package::of(&format!("{cases}#[case(\"$P\")] fn test() {{}}"));
    assert_eq!(package.chess().check().unwrap().to_string(), "1 position in 1 file; 4000 skipped");
}

#[test]
fn above_a_macros_row_with_no_sign_at_its_end_a_comment_covers_that_row() {
    assert_bad_lines_are_reported(
        r#"cases! {
            first "$BAD" => 1
            // sashite: skip
            second "$HID" => 2
            third "$BAD" => 3
            // sashite: skip
            fourth =>
                parse(
                    "$HID")
                .or("$HID")
            "$BAD" => 5;
        }"#,
    );
}

#[test]
fn allow_accepts_the_refused_positions_whose_line_has_its_text() {
    let package = Package::of("f(\"$P\\n$BAD\\n$ONE\");\ng(\"$ONE 0 1\"); // no king")
        .with("suite.epd", "$P id \"a\";\n$BAD id \"short\";\n");
    let sources = package.chess().allow("4K2 w").allow("no king");
    let mistakes = package.mistakes(&sources);
    assert!(matches!(&mistakes[..], [only] if only.starts_with("lib.rs:1:")), "{mistakes:?}");
    let coverage = sources.allow("8/4K3 w").check().unwrap();
    assert_eq!(coverage.to_string(), "2 positions in 2 files; 4 skipped");
}

#[test]
fn an_allow_that_is_needless_or_would_accept_anything_is_a_mistake() {
    let package = Package::of("\"$P\"; \"$BAD\" // sashite: skip");
    for text in ["4K2R", "4K2 w"] {
        let report = package.chess().allow(text).check().unwrap_err().to_string();
        assert!(
            report.contains(&format!("`.allow({text:?})` matches no refused position")),
            "{report}"
        );
    }
    assert!(package.chess().allow(" ").check().unwrap_err().to_string().contains("every mistake"));
}

#[test]
fn each_refusal_offers_an_allow_that_accepts_it_and_no_other() {
    let long_game = format!("startpos moves {}e2e5", "g1f3 g8f6 f3g1 f6g8 ".repeat(30));
    let lines = [
        "$BAD 0 1",
        "{\"fen\":\"$ONE 3 4\",\"é\":1}",
        "$P id \"a \\\\ b\"; bm Qh8;",
        "$P bm Qh7;",
        "position startpos moves e2e4\n  e7e4",
        &long_game,
    ];
    let text = lines.join("\n");
    for package in [Package::of(&format!("{text:?}")), Package::empty().with("a.txt", &text)] {
        let report = package.chess().check().unwrap_err().to_string();
        let literals =
            report.split(".allow(").skip(1).map(|offer| offer.split(")`").next().unwrap());
        let texts: Vec<String> =
            literals.map(|literal| serde_json::from_str(literal).unwrap()).collect();
        assert_eq!(texts.len(), lines.len(), "{report}");
        for text in &texts {
            assert_eq!(
                package.mistakes(&package.chess().allow(text)).len(),
                lines.len() - 1,
                "{text}"
            );
        }
        assert_eq!(
            texts.iter().fold(package.chess(), Sources::allow).check().unwrap().skipped(),
            lines.len()
        );
    }
}

#[test]
fn a_comment_is_offered_only_where_one_would_work() {
    let offers_comment =
        |package: Package| package.chess().check().unwrap_err().to_string().contains("// sashite");
    assert!(offers_comment(Package::of("f(\"$BAD\")")));
    assert!(offers_comment(Package::of("f(\"$P\n$BAD\")")));
    assert!(!offers_comment(Package::of("f(\"$BAD\n$P\")")));
    assert!(!offers_comment(Package::empty().with("a.epd", "$BAD")));
}

#[test]
fn feen_is_held_to_checks_and_to_the_options_of_a_comment() {
    let package = Package::of(
        r#""8/8/8/8/8/8/8/8 / C/c";
        "k2/3/2K / C/c";
        "k2/3/2K / C/c"; // sashite: shape = [3, 3]
        "k2/3/2K / C/c"; // sashite: shape = [3, 3], pieces = "Q"
        "3/4/5/4/3 / C/c"; // sashite: irregular
        "8/8/8/8/8/8/8/8 PP/ C/c"; // sashite: strict
        "8/8/8/8/8/8/8/8 P/ C/c"; // sashite: hand = ""
        "8/8/8/8/8/8/8/8";"#,
    );
    let lines = |sources: Sources| -> Vec<String> {
        package
            .mistakes(&sources)
            .iter()
            .map(|mistake| mistake.split(':').nth(1).unwrap().to_owned())
            .collect()
    };
    let chess = package.sources().read::<Position>().checks(Checks::new().shape(&[8, 8]));
    assert_eq!(lines(chess.clone()), ["2", "4", "6", "7"]);
    assert_eq!(lines(chess.checks(Checks::new().whole_position())), ["2", "4", "6", "7", "8"]);

    let error = |sources: Sources| sources.check().unwrap_err().to_string();
    assert!(
        error(package.chess().checks(Checks::new().strict())).contains("`.read::<Position>()`")
    );
    assert!(
        error(package.sources().read::<Position>().checks(Checks::new().pieces("1")))
            .contains("letters")
    );
}
