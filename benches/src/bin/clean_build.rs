//! The CPU time of a clean build with one `feen!`, also with the features `book` and `sources`, and of
//! one that uses shakmaty.
//!
//! All stand beside a crate that depends on thiserror alone. That builds proc-macro2, quote and syn
//! once, as `sashite` does.

use benches::{Profile, ScratchCrate};

/// Each figure is the best of this many builds.
const ROUNDS: usize = 3;
const SASHITE: &str = r#"sashite = { path = "ROOT/sashite" }"#;
const UNOPTIMISED: &str = "\n[profile.release.package.sashite-syntax]\nopt-level = 0";
const NOTHING: &str = "static ITEM: u8 = 0;";
const LITERAL: &str =
    r#"static ITEM: sashite::Position = sashite::feen!("8/8/8/8/8/8/8/8 / C/c");"#;
const PEER_VALUE: &str = "static ITEM: shakmaty::Board = shakmaty::Board::new();";

fn main() {
    let baseline = ScratchCrate::new("thiserror", r#"thiserror = "2""#);
    let ours = ScratchCrate::new("clean", SASHITE);
    let with_book = ScratchCrate::new("with-book", &with_feature("book"));
    let with_sources = ScratchCrate::new("with-sources", &with_feature("sources"));
    let peer = ScratchCrate::new("shakmaty", r#"shakmaty = "0.30""#);
    let unoptimised = ScratchCrate::new("unoptimised", &format!("{SASHITE}{UNOPTIMISED}"));

    let mut users = vec![
        ("thiserror alone", &baseline, NOTHING),
        ("one feen!", &ours, LITERAL),
        ("the same, with `book`", &with_book, LITERAL),
        ("the same, with `sources`", &with_sources, LITERAL),
        ("shakmaty", &peer, PEER_VALUE),
    ];
    print_ratios(Profile::Debug, &users);
    users.push(("one feen!, grammar unoptimised", &unoptimised, LITERAL));
    print_ratios(Profile::Release, &users);
}

fn with_feature(feature: &str) -> String {
    format!(r#"sashite = {{ path = "ROOT/sashite", features = ["{feature}"] }}"#)
}

/// Builds each user's item in turns, and prints its time beside that of the first.
fn print_ratios(profile: Profile, users: &[(&str, &ScratchCrate, &str)]) {
    let mut best = vec![f64::MAX; users.len()];
    for _ in 0..ROUNDS {
        for (seconds, (_, user, item)) in best.iter_mut().zip(users) {
            *seconds = seconds.min(user.build_clean(item, profile).cpu_seconds);
        }
    }
    for (seconds, (name, ..)) in best.iter().zip(users) {
        println!("{profile:?}: {name:<32} {:5.2}x   {seconds:.1} CPU s", seconds / best[0]);
    }
}
