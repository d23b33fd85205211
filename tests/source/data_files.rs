//! The data files that `Sources` reads, each as one long string.

use std::fs;

use sashite::{Fen, Sources};

use crate::package::{Package, with_positions};

/// The path and the line of each mistake.
fn places(package: &Package, sources: &Sources) -> Vec<String> {
    let place = |mistake: &String| mistake.split(':').take(2).collect::<Vec<_>>().join(":");
    package.mistakes(sources).iter().map(place).collect()
}

#[test]
fn a_file_is_data_by_its_extension_in_any_case() {
    let names = [
        "a.CSV", "a.Epd", "a.feen", "a.fen", "a.fens", "a.perft", "a.sfen", "a.sfens", "a.tsv",
        "a.txt",
    ];
    let package = Package::empty().with("a.json", "$BAD").with("a.pgn", "$BAD").with("epd", "$BAD");
    let package = names.iter().fold(package, |package, name| package.with(name, "$P\n$BAD"));
    assert_eq!(places(&package, &package.chess()), names.map(|name| format!("{name}:2")));
    assert_eq!(
        places(&package, &Sources::at(package.0.join("a.json")).read::<Fen>()),
        ["a.json:1"]
    );
}

#[test]
fn every_usual_layout_is_read_with_no_reader_of_its_own() {
    for layout in [
        "# A suite\n$P ;D1 15 ;D2 66\n@ ;D1 15",
        "id,fen,moves\n1,$P 0 1,h1h2 e8e7\n2,@ 0 1,h1h2",
        "fen\tbest\n$P\th1h2\n@\th1h2",
        "epd $P\nperft 1 15\nepd @",
        "pos $P\nh1h2 243\npos @\nh1h2 5",
        "Morphy, Paris 1858\n$P 0 1\n@ 0 1\n1. Rh8+ Ke7",
        "[\n  \"$P\",\n  {\"fen\": \"@\"}\n]",
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let saved = |position| {
                format!("\u{feff}{}", layout.replace('@', position).replace('\n', line_end))
            };
            let sound = Package::empty().with("a.txt", &saved("$P"));
            assert_eq!(sound.chess().check().unwrap().checked(), 2, "{layout}");
            let bad = Package::empty().with("a.txt", &saved("$BAD"));
            assert_eq!(places(&bad, &bad.chess()), ["a.txt:3"], "{layout}");
        }
    }
}

#[test]
fn a_file_that_include_str_names_is_data_and_is_read_once() {
    let code = r#"include_str!("../data/a.json"); std::include_str!("../data/b.epd");
        #[check_fen] const C: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", "c"));
        #[doc = include_str!("../data/a.json")] mod docs {}
        include_str!(concat!(env!("OUT_DIR"), "/made.txt")); include_str!("lib.rs");
        /// ```
        /// include_str!("only/an/example.txt");
        /// ```
        fn f() {}"#;
    let package = Package::empty().with("engine/Cargo.toml", "").with("engine/src/lib.rs", code);
    let names = ["a.json", "b.epd", "c"];
    let package = names
        .iter()
        .fold(package, |package, name| package.with(&format!("engine/data/{name}"), "$BAD"));
    assert_eq!(
        places(&package, &package.chess()),
        names.map(|name| format!("engine/data/{name}:1"))
    );
    assert_eq!(places(&package, &package.chess().exclude("engine/data/a.json")).len(), 2);

    let report =
        Sources::at(package.0.join("engine/src")).read::<Fen>().check().unwrap_err().to_string();
    assert!(report.contains("`.exclude(\"../data/c\")`"), "{report}");
}

#[test]
fn a_file_that_one_of_our_macros_names_is_left_to_that() {
    let code = "\"$P\"; include_fen!(\"books/a.epd\", partial); include_str!(\"../books/a.epd\");";
    let package = Package::empty()
        .with("Cargo.toml", "")
        .with("src/lib.rs", code)
        .with("books/a.epd", "$ONE");
    assert_eq!(package.chess().check().unwrap().checked(), 1);
}

#[test]
fn a_missing_file_is_named_where_it_is_included() {
    let package = Package::of("\"$P\";\n  include_str!(\"data/big.epd\")");
    let report = package.chess().check().unwrap_err().to_string();
    assert!(report.contains("lib.rs:2:3: this includes "), "{report}");
    assert!(report.contains("`.exclude(\"data/big.epd\")`"), "{report}");
    assert!(package.chess().exclude("data/big.epd").check().is_ok());
}

#[test]
fn other_bytes_are_passed_over_but_utf16_and_a_file_past_the_limit_are_refused() {
    let package = Package::empty();
    let line = with_positions("$P id \"a\";\n");
    fs::write(package.0.join("a.epd"), [b"# Gr\xfcnfeld \0\n", line.as_bytes(), b"\x1a"].concat())
        .unwrap();
    assert_eq!(package.chess().check().unwrap().checked(), 1);

    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    fs::write(package.0.join("b.epd"), utf16(&format!("\u{feff}{line}"), u16::to_le_bytes))
        .unwrap();
    fs::write(package.0.join("c.epd"), utf16(&line, u16::to_be_bytes)).unwrap();
    fs::File::create(package.0.join("d.epd")).unwrap().set_len((64 << 20) + 1).unwrap();
    let expected = [
        "b.epd: this file is in UTF-16, expected UTF-8",
        "c.epd: this file is in UTF-16, expected UTF-8",
        "d.epd: this file is past the limit of 64 MiB",
    ];
    assert_eq!(package.mistakes(&package.chess()), expected);
    assert!(package.chess().check().unwrap_err().to_string().contains("`.exclude(\"d.epd\")`"));
}

#[test]
fn a_data_file_shows_ten_mistakes_and_counts_the_rest() {
    let package = Package::empty().with("bad.fens", &"$BAD\n".repeat(25)).with("one.fens", "$BAD");
    let report = package.chess().check().unwrap_err().to_string();
    assert!(report.starts_with("found 26 mistakes"), "{report}");
    assert_eq!(report.matches("invalid FEN").count(), 11);
    assert!(report.contains(
        "bad.fens: and 15 more mistakes\nhelp: to leave this file out, add `.exclude(\"bad.fens\")`"
    ));
    assert!(report.contains("`.exclude(\"one.fens\")`"), "{report}");
}
