//! What a book that is cut from games costs a build, beside the other ways to get one.

use std::cell::Cell;

use benches::{Cost, Input, ScratchCrate, compare};

const SCRIPT: &str = include_str!("../../peers/book_script.rs");
const OPTIMISED_MACROS: &str = "\n[profile.dev.build-override]\nopt-level = 3";
const SASHITE: &str = r#"sashite = { path = "ROOT/sashite", features = ["book"] }"#;

fn main() {
    let input = Input::load();
    println!("input: {}", input.source);
    let games = input.whole_games();
    let user = ScratchCrate::with_books();
    user.write("games.pgn", &games);
    checks_after_an_edit(&user, &games);
    rebuild_beside_a_script(&user, &games);
}

fn book(options: &str) -> String {
    let book = format!(r#"sashite::include_fen!("games.pgn", {options})"#);
    format!("static ITEM: sashite::Book<sashite::Fen> = {book};")
}

fn by_clock(cost: &Cost) -> f64 {
    cost.seconds
}

/// Each book has a crate of its own, so that the incremental cache of each stays warm.
fn checks_after_an_edit(uncut: &ScratchCrate, games: &str) {
    let edits = Cell::new(0);
    let check = |user: &ScratchCrate, options: &str| {
        edits.set(edits.get() + 1);
        user.check_item(&format!(
            "{}\npub fn unrelated() -> u32 {{ {} }}",
            book(options),
            edits.get()
        ))
    };
    let cut = ScratchCrate::new("cut", SASHITE);
    cut.write("games.pgn", games);
    compare(
        "check: cut at 14, uncut",
        by_clock,
        || check(&cut, "plies = 14"),
        || check(uncut, "plies"),
    );

    let optimised = ScratchCrate::new("optimised", &format!("{SASHITE}{OPTIMISED_MACROS}"));
    optimised.write("games.pgn", games);
    compare(
        "check: optimised macros",
        by_clock,
        || check(&optimised, "plies"),
        || check(uncut, "plies"),
    );
}

fn rebuild_beside_a_script(user: &ScratchCrate, games: &str) {
    let shakmaty =
        r#"shakmaty = { version = "0.30", default-features = false, features = ["std"] }"#;
    let peer = ScratchCrate::new("script", &format!("[build-dependencies]\n{shakmaty}"));
    peer.write("build.rs", SCRIPT);
    let included = r#"static ITEM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/book.bin"));"#;
    let touch_and_build = |user: &ScratchCrate, item: &str| {
        user.write("games.pgn", games);
        user.rebuild_item(item)
    };
    compare(
        "touched file: macro, script",
        by_clock,
        || touch_and_build(user, &book("plies = 14")),
        || touch_and_build(&peer, included),
    );
}
