//! Which files `Sources` reads, and what it makes of those that it cannot.

use std::fs;

use sashite::{Fen, Position, Sfen, Sources};
use test_support::in_plain::ataxx;

use crate::package::Package;

const BAD: &str = "\"$BAD\"";

fn files_with_mistakes(package: &Package) -> Vec<String> {
    let mistakes = package.mistakes(&package.chess());
    mistakes.iter().map(|mistake| mistake.split(':').next().unwrap().to_owned()).collect()
}

#[test]
fn hidden_folders_and_cargos_output_are_left_out() {
    let read = ["benches/a.rs", "build.rs", "src/deep/er/b.rs", "src/target/mod.rs"];
    let left_out = [".git/a.rs", "src/._b.rs", "target/a.rs", "out/debug/a.rs", "notes.md"];
    let package = Package::empty().with("Cargo.toml", "").with("out/CACHEDIR.TAG", "");
    let package =
        read.iter().chain(&left_out).fold(package, |package, path| package.with(path, BAD));
    assert_eq!(files_with_mistakes(&package), read);

    let named = Sources::at(package.0.join(".git")).read::<Fen>();
    assert_eq!(package.mistakes(&named).len(), 1);
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_each_file_is_read_once() {
    let shared = Package::of(BAD);
    let package = Package::empty().with("src/a.rs", BAD);
    for (link, target) in [
        ("src/b.rs", "a.rs".as_ref()),
        ("src/loop", "..".as_ref()),
        ("src/shared", &*shared.0),
        ("src/x-broken.rs", "nowhere".as_ref()),
        ("src/x-broken.txt", "nowhere".as_ref()),
        ("src/.#lock.rs", "nowhere".as_ref()),
        ("src/y-itself.rs", "y-itself.rs".as_ref()),
    ] {
        std::os::unix::fs::symlink::<&std::path::Path, _>(target, package.0.join(link)).unwrap();
    }
    let expected = ["src/a.rs", "src/shared/lib.rs", "src/x-broken.rs", "src/y-itself.rs"];
    assert_eq!(files_with_mistakes(&package), expected);
}

#[test]
fn a_file_that_cannot_be_read_is_a_mistake_and_hides_no_other() {
    let nested = |depth| format!("{}{BAD}{}", "[".repeat(depth), "]".repeat(depth));
    let package = Package::empty()
        .with("a.rs", "fn f() {\n  \"$P\"")
        .with("b.rs", &nested(100_000))
        .with("e.rs", &nested(256));
    fs::write(package.0.join("c.rs"), b"\n// Caf\xe9").unwrap();
    fs::File::create(package.0.join("d.rs")).unwrap().set_len((64 << 20) + 1).unwrap();

    let mistakes = package.mistakes(&package.chess());
    let expected = [
        "a.rs:1:8: cannot read this file as Rust",
        "b.rs:1:257: brackets are nested past the limit of 256",
        "c.rs:2:7: cannot read this file as Rust: it is not UTF-8",
        "d.rs: this file is past the limit of 64 MiB",
        "e.rs:1:274: invalid FEN",
    ];
    assert_eq!(mistakes.len(), expected.len(), "{mistakes:#?}");
    for (mistake, start) in mistakes.iter().zip(expected) {
        assert!(mistake.starts_with(start), "{mistake}");
    }
}

#[test]
fn a_missing_folder_is_named() {
    let report = Sources::at("no-such-folder").read::<Fen>().check().unwrap_err().to_string();
    assert!(report.contains("no-such-folder: cannot read this: "), "{report}");
}

sashite::game! {
    /// As much of the example's declaration as its commands need.
    #[game(shape = [10, 9], notation = fen, squares = ucci, moves, start = "4k4/9/9/9/9/9/9/9/9/3K5 w")]
    mod xiangqi {
        pub enum Kind {
            #[piece("K")]
            General,
        }
    }
}

/// Most of their positions are in macros. The rest are commands.
#[test]
fn the_examples_of_this_workspace_are_sound() {
    let built_in = Sources::at("examples").read::<Fen>().read::<Sfen>().read::<Position>();
    let with_games = built_in.clone().read::<ataxx::Position>().read::<xiangqi::Position>();
    assert_eq!(with_games.check().unwrap().skipped(), 0);

    // The moves of xiangqi are no moves of chess.
    let report = built_in.check().unwrap_err().to_string();
    assert!(report.contains("startpos moves h2e2"), "{report}");
}

#[test]
fn vendored_crates_and_submodules_are_left_out_unless_they_are_named() {
    let package = Package::of("\"$P\"")
        .with("vendor/a/.cargo-checksum.json", "{}")
        .with("vendor/a/src/lib.rs", BAD)
        .with("books/.git", "gitdir: ../.git/modules/books")
        .with("books/suite.epd", "$BAD");
    assert_eq!(package.chess().check().unwrap().checked(), 1);
    for folder in ["vendor", "vendor/a", "books"] {
        assert_eq!(
            package.mistakes(&Sources::at(package.0.join(folder)).read::<Fen>()).len(),
            1,
            "{folder}"
        );
    }
}

#[test]
fn a_file_that_is_no_rust_matters_only_if_it_has_a_position() {
    let package =
        Package::of("\"$P\"").with("tests/ui/bad.rs", "// see src/a/b\nfn f( { concat!(\"a/b/c\")");
    assert_eq!(package.chess().check().unwrap().checked(), 1);

    let package = package.with("tests/ui/worse.rs", "fn f( { \"$P\"");
    let report = package.chess().check().unwrap_err().to_string();
    assert!(report.contains("`.exclude(\"tests/ui/worse.rs\")`"), "{report}");
    assert!(package.chess().exclude("tests/ui/worse.rs").check().is_ok());
}

#[test]
fn exclude_leaves_out_a_file_or_a_folder_which_need_not_exist() {
    let package = Package::of("\"$P\"")
        .with("old/a.rs", BAD)
        .with("older/a.epd", "$BAD")
        .with("b.epd", "$BAD");
    let left = |sources: Sources| -> Vec<String> {
        package
            .mistakes(&sources)
            .iter()
            .map(|mistake| mistake.split(':').next().unwrap().to_owned())
            .collect()
    };
    assert_eq!(
        left(package.chess().exclude("old").exclude("untracked/big.epd")),
        ["b.epd", "older/a.epd"]
    );
    assert_eq!(
        left(package.chess().exclude("./old/../older/").exclude(package.0.join("b.epd"))),
        ["old/a.rs"]
    );
}
