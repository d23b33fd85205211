//! The options of `Sources`, and its `// sashite:` comments.

use sashite::{Position, Sources};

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
        f("$BAD"); // not // sashite: skip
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
        ("\"$P\" // sashite: legal = no", "1:30: unknown option `legal = no`"),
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
