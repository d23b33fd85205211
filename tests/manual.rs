//! The manual's links, and what it quotes. `docs/tested.rs` runs its code.

use std::fs;

/// Each page's file name and text.
fn pages() -> Vec<(String, String)> {
    let names = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().file_name());
    let names = names.map(|name| name.into_string().unwrap()).filter(|name| name.ends_with(".md"));
    names.map(|name| (name.clone(), read(&format!("docs/{name}")))).collect()
}

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn every_page_is_listed_tested_and_in_the_guide() {
    for (name, text) in pages() {
        assert!(read("README.md").contains(&format!("(docs/{name})")), "{name}");
        assert!(read("sashite/src/guide.rs").contains(&format!("{name:?}")), "{name}");
        let tested = read("docs/tested.rs").contains(&format!("{name:?}"));
        assert_eq!(tested, text.contains("```rust"), "{name}");
    }
}

#[test]
fn links_between_pages_work_in_the_repository_and_in_the_guide() {
    let (pages, guide) = (pages(), read("sashite/src/guide.rs"));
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
        ("engines.md", "book.pgn"),
        ("files.md", "puzzles.csv"),
        ("files.md", "suite.epd"),
        ("fixtures.md", "suite.epd"),
        ("rule-crates.md", "hexapawn.epd"),
    ] {
        let shown = format!("```text\n{}```", read(&format!("docs/{file}")));
        assert!(read(&format!("docs/{page}")).contains(&shown), "{file} in {page}");
    }
}

#[test]
fn the_errors_shown_are_real() {
    for (page, case) in
        [("README.md", "move_blocked"), ("docs/fixtures.md", "legal_stale_castling")]
    {
        let stderr = read(&format!("ui-tests/fail/{case}.stderr"));
        assert!(read(page).contains(stderr.split_once(" -->").unwrap().0), "{page}");
    }
}
