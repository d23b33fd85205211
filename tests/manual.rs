//! The manual's links, and what it quotes. Its code runs with the doctests of `sashite`.

use std::fs;

const GUIDE: &str = "sashite/guide";

/// Each page's file name and text.
fn pages() -> Vec<(String, String)> {
    let names = fs::read_dir(GUIDE).unwrap().map(|entry| entry.unwrap().file_name());
    let names = names.map(|name| name.into_string().unwrap());
    names.map(|name| (name.clone(), read(&format!("{GUIDE}/{name}")))).collect()
}

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn every_page_is_in_the_guide_and_linked_from_the_readme() {
    for (name, _) in pages() {
        assert!(read("README.md").contains(&format!("({GUIDE}/{name})")), "{name}");
        assert!(read("sashite/src/guide.rs").contains(&format!("{name:?}")), "{name}");
    }
}

/// A registry shows a package's README far from any repository, where a relative link is dead.
#[test]
fn a_packaged_readme_links_only_to_addresses() {
    let guide = read("sashite/src/guide.rs");
    for folder in ["sashite", "sashite-formats", "sashite-macros", "sashite-syntax"] {
        assert!(
            read(&format!("{folder}/Cargo.toml")).contains("readme = \"README.md\""),
            "{folder}"
        );
        let readme = read(&format!("{folder}/README.md"));
        for link in readme.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            assert!(link.starts_with("https://"), "{link} in {folder}");
            if let Some((_, page)) = link.split_once("/guide/") {
                assert!(guide.contains(&format!(" {}: ", page.trim_end_matches('/'))), "{link}");
            }
        }
    }
}

/// A package can hold only what is in its own folder, so each has a copy.
#[test]
fn every_crate_has_the_licences() {
    for folder in ["sashite", "sashite-formats", "sashite-macros", "sashite-syntax"] {
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            let copy = format!("{folder}/{licence}");
            assert!(fs::symlink_metadata(&copy).unwrap().is_file(), "{copy} is a link");
            assert_eq!(read(&copy), read(licence), "{copy}");
        }
    }
}

#[test]
fn links_between_pages_work_in_the_repository_and_in_the_guide() {
    let pages = pages();
    let guide = read("sashite/src/guide.rs");
    for (name, text) in &pages {
        assert!(!text.contains(".md)") && !text.contains(".md#"), "{name} has an inline link");
        for (target, other) in &pages {
            let link = format!("[{}]", other.lines().next().unwrap().trim_start_matches("# "));
            if text.contains(&link) {
                assert!(text.contains(&format!("\n{link}: {target}\n")), "{link} in {name}");
                assert!(guide.contains(&format!("{link}: crate::guide::")), "{link} in the guide");
            }
        }
    }
}

#[test]
fn the_files_that_a_page_includes_are_those_that_it_shows() {
    for (page, file) in [
        ("engines.md", "games.pgn"),
        ("files.md", "puzzles.csv"),
        ("files.md", "suite.epd"),
        ("rule-crates.md", "hexapawn.epd"),
    ] {
        let shown = format!("```text\n{}```", read(&format!("sashite/books/{file}")));
        assert!(read(&format!("{GUIDE}/{page}")).contains(&shown), "{file} in {page}");
    }
}

#[test]
fn the_errors_shown_are_real() {
    for (page, case) in [
        ("README.md", "token/actor_case_mismatch"),
        ("sashite/guide/fixtures.md", "rules/legal_stale_castling"),
        ("sashite/guide/notations.md", "feen/likely_typo"),
    ] {
        let stderr = read(&format!("ui-tests/fail/{case}.stderr"));
        assert!(read(page).contains(stderr.split_once(" -->").unwrap().0), "{page}");
    }
}
