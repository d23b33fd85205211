//! Which strings `Sources` finds, and where it says that their mistakes are.

use fastrand::Rng;
use sashite::{Fen, Position, Sfen};
use test_support::in_plain::ataxx;

use crate::package::{Package, assert_bad_lines_are_reported};

#[test]
fn the_report_has_every_mistake_with_its_macros_message() {
    let package = Package::of("const A: &str = \"$BAD\";\n").with("more/b.rs", "\n  f(\"$ONE\");");
    let errors = package.chess().check().unwrap_err();
    let short_rank = "4k3/8/8/8/8/8/8/4K2 w - -";
    let error = short_rank.parse::<Fen>().unwrap_err();
    let first =
        format!("{}:1:34: {}", package.0.join("lib.rs").display(), error.report(short_rank));

    let report = errors.to_string();
    assert!(report.starts_with(&format!("found 2 mistakes\n\n{first}\nhelp: ")), "{report}");
    assert!(report.contains("b.rs:2:6: invalid chess position"), "{report}");
    assert!(report.contains("1  . . . . K . . ."), "{report}");
    assert!(report.contains("`// sashite: skip`"), "{report}");
    assert_eq!(format!("{errors:?}"), report);
}

#[test]
fn the_report_in_the_guide_is_real() {
    let package = Package::of("fn main() {\n    let ending = (\"$BAD 0 1\", 1);\n}");
    let report = package.chess().check().unwrap_err().to_string();
    let (_, after_path) = report.split_once("lib.rs").unwrap();
    let message: String = after_path.split_inclusive('\n').take(4).collect();
    let guide = include_str!("../../sashite/guide/fixtures.md");
    assert!(guide.contains(&format!("/engine/src/board.rs{message}")), "{report}");
}

/// Each `Z` is the mistake.
#[test]
fn the_line_and_column_are_those_of_the_mistake() {
    for code in [
        r#"let é = "4k3/8/8/8/8/8/8/4Z3 w";"#,
        r###"f(br##"\ "a"; 4k3/8/8/8/8/8/8/4Z3 w"##)"###,
        r#""\u{e9}\t\"\\é\n$P\r\n4k3\x2f8/8/8/8/8/8/4Z3 w""#,
        "\"$P\n  $P\n\t4k3/8/8/8/8/8/8/4Z3 w\n$P\"",
        "\"4k3/8/8/\\\n\n     8/8/8/8/\\\n  4Z3 w\"",
        "concat!(\"4k3/8/8/\", 8, '/',\n  // The rest.\n  concat!(r\"8/8/8/4Z3 w\"))",
        "/// A \"4k3/8/8/8/8/8/8/4Z3 w\".\nfn f() {}",
        "//! ```\n//! # f(\"$P\\n\\\n//!    4k3/8/8/8/8/8/8/4Z3 w\");\n//! ```",
        "/**\n * ```\n * f(\"4k3/8/8/8/8/8/8/4Z3 w\");\n * ```\n */\nfn f() {}",
        r#"#[doc = "Try\n\"4k3/8/8/8/8/8/8/4Z3 w\"."] fn f() {}"#,
    ] {
        let before = code.split('Z').next().unwrap();
        let last_line = crate::package::with_positions(before.rsplit('\n').next().unwrap());
        let place =
            format!("lib.rs:{}:{}: ", before.split('\n').count(), last_line.chars().count() + 1);
        for saved in [code.to_owned(), format!("\u{feff}{}", code.replace('\n', "\r\n"))] {
            let package = Package::of(&saved);
            let mistakes = package.mistakes(&package.chess());
            assert!(
                matches!(&mistakes[..], [only] if only.starts_with(&place)),
                "{code}: {mistakes:?}"
            );
        }
    }
}

#[test]
fn all_code_is_read_but_for_what_checks_itself() {
    assert_bad_lines_are_reported(
        r#"#!/usr/bin/env cargo
        #[cfg(any())] const OFF: &str = "$BAD";
        macro_rules! case { () => { "$BAD" } }
        #[case("$BAD")] fn test() {}
        let command = format!("position fen $BAD 0 1 moves {moves}");
        // "$HID"
        /* "$HID" */
        let own = (sashite::fen!("$HID"), game::position!("$HID"));
        #[sashite::check_fen(skip)]
        const SKIPPED: &str = "$HID";
        #[check_fen]
        mod tests {
            /// No attribute checks "$BAD".
            const A: &str = "$HID";
        }
        const AFTER: &str = "$BAD";"#,
    );
}

#[test]
fn doc_comments_are_read_as_prose_and_as_code() {
    assert_bad_lines_are_reported(
        r##"//! It's a 5" board (see https://example.org/a/b): "$BAD".
        //! Neither $HID nor `fen!("$HID")` counts, but `parse("$BAD")` does.

        /// ```
        /// let quote = '"';
        /// let own = fen!(
        ///     "$HID");
        /// let format = format!("startpos moves {first} e7e5");
        /// # let hidden = r#"
        ///     $BAD
        /// "#;
        /// ```
        ///
        /// ~~~text
        /// no Rust :) "$BAD"
        /// ~~~
        ///
        ///     indented("$BAD");
        #[inline]
        /// ```
        /// never_closed("$BAD");
        fn f() {}"##,
    );
}

#[test]
fn coverage_counts_positions_and_their_files() {
    let package = Package::of("f(\"$P\\n$P; $P\");\nf(\"$BAD\"); // sashite: skip")
        .with("one.rs", "f(\"startpos\")")
        .with("none.rs", "f(\"a/b/c\", \"2024/12/27\")");
    let coverage = package.chess().check().unwrap();
    assert_eq!((coverage.checked(), coverage.skipped()), (4, 1));
    assert_eq!(coverage.to_string(), "4 positions in 2 files; 1 skipped");

    let one_file = sashite::Sources::at(package.0.join("one.rs")).read::<Fen>();
    assert_eq!(one_file.check().unwrap().to_string(), "1 position in 1 file; 0 skipped");
}

#[test]
fn no_code_makes_a_panic() {
    const PIECES: [&str; 32] = [
        "\"$P\"",
        "\"$BAD\"",
        "b\"\\xff\\xc3\\xa9\\n$BAD\"",
        "\"é\\\n \\u{2654}\\n$BAD\\\n\"",
        "c\"$BAD\"",
        "\n",
        "\r\n",
        "// sashite: skip\n",
        "//sashite:é\n",
        "/* // sashite: */",
        "\n/// ```\n",
        "\n/// ",
        "\n//! # ",
        "/** \"$BAD\" */",
        "concat!('\"', \"\\n$BAD\", x!())",
        "#[doc = \"\\\"$BAD\\\"\"]",
        "#[check_fen]",
        "#![a]",
        "#",
        "fen!()",
        "{ // sashite: partial\n}",
        "(\"$ONE\",)",
        "fn ",
        "let ",
        "<",
        ">",
        "|",
        ",",
        ";",
        "=",
        " é ",
        "(/*ERROR*/)",
    ];
    let mut random = Rng::with_seed(29);
    let mut package = Package::empty();
    for index in 0..500 {
        let code: String = (0..12).map(|_| PIECES[random.usize(..PIECES.len())]).collect();
        package = package.with(&format!("{index}.rs"), &code);
    }
    let sources = package.chess().read::<Sfen>().read::<Position>().read::<ataxx::Position>();
    assert!(package.mistakes(&sources).len() > 500);
}

#[test]
fn a_string_under_a_conditional_attribute_is_checked_with_its_options() {
    assert_bad_lines_are_reported(
        r#"#[cfg_attr(test, check_fen)]
        const A: &str = "$BAD";
        #[cfg_attr(test, sashite::check_fen(partial))]
        mod studies {
            const B: [&str; 2] = ["$ONE",
                "$BAD"];
            #[check_fen(skip)]
            const C: &str = "$HID";
        }
        #[cfg_attr(test, check_fen(skip))]
        const D: &str = "$HID";
        #[cfg_attr(test, check_sfen)]
        const E: &str = "startpos moves 7g7f";"#,
    );
    let package = Package::of(
        "#[cfg_attr(test, check_fen(moves))]\nconst A: _ = [(\"$P\", \"Rh2\"), (\"$P\", \"Qh8\")];",
    );
    let mistakes = package.mistakes(&package.chess());
    assert!(matches!(&mistakes[..], [only] if only.contains("no queen")), "{mistakes:?}");
    assert!(package.chess().allow("Qh8").check().is_ok());
}

#[test]
fn the_strings_of_a_declared_games_module_are_checked_but_for_its_keys() {
    assert_bad_lines_are_reported(
        r#"sashite::game! {
            #[game(shape = [8, 8], start = "$HID")]
            mod chess {
                pub enum Kind { #[piece("K")] King }
                const A: &str = "$BAD";
            }
        }"#,
    );
}

#[test]
fn a_concat_is_checked_with_the_text_that_a_str_macro_gives() {
    let package = Package::of(
        r#"concat!("position fen ", fen_str!("1. e4"), " moves e7e5");
        concat!("position fen ", sashite::fen_str!("1. e4"), " moves e2e4");
        concat!(fen_str!("$ONE", partial), " moves e1e2");
        concat!(fen_str!("$P"), " bm Qh8;");
        concat!(sfen_str!("7g7f"), " moves 3c3d");
        concat!(fen_str!("startpos moves e2e4", verbatim), " e7e4");
        concat!(fen_str!("$P"), "\n$BAD");"#,
    );
    let mistakes = package.mistakes(&package.chess());
    let lines: Vec<_> = mistakes.iter().map(|mistake| mistake.split(':').nth(1).unwrap()).collect();
    assert_eq!(lines, ["2", "4", "6", "7"], "{mistakes:#?}");
}

#[test]
fn a_macro_that_the_package_defines_is_not_taken_for_ours() {
    let package = Package::of("position!(\"$BAD\");\ncrate::position!(\"$BAD\");\nataxx::position!(\"$BAD\");\nfen!(\"$BAD\");")
        .with("macros.rs", "macro_rules! position { ($text:expr) => { parse($text) } }");
    let mistakes = package.mistakes(&package.chess());
    let lines: Vec<_> = mistakes.iter().map(|mistake| mistake.split(':').nth(1).unwrap()).collect();
    assert_eq!(lines, ["1", "2"]);
}

#[test]
fn a_quote_in_a_doc_comment_has_its_escapes_resolved() {
    assert_bad_lines_are_reported(
        r#"/// Indented:
        ///
        ///     engine.send("position fen $P 0 1\ngo depth 3\n");
        ///     engine.send("$P id \"a\";\n$BAD");
        ///
        /// Or in a line, as in `send("$P\n$P")`, but not "C:\dir".
        fn f() {}"#,
    );
}
