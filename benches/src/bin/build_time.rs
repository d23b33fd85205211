//! What the macros cost a build, beside plain strings, and what they add to a binary.

use benches::{Cost, Input, ScratchCrate};

const LINES: usize = 3807;
const ROUNDS: usize = 5;

fn main() {
    let input = Input::load();
    println!("input: {}; best of {ROUNDS}, taken in turns", input.source);
    let table = |item: &str, wrap: &str, count| {
        let rows: String = input
            .chess_lines(count)
            .iter()
            .map(|line| format!("{},\n", wrap.replace('_', line)))
            .collect();
        format!("static ITEM: &[{item}] = &[\n{rows}];")
    };
    let strings = |count| table("&str", "\"_\"", count);
    let literals = |count| table("sashite::Position", "sashite::feen!(\"_\")", count);
    let user = ScratchCrate::with_books();
    let book = |count| user.book(&input.chess_lines(count).join("\n"));

    let by_clock = |cost: &Cost| cost.seconds;
    let plain = |count| user.build_item(&strings(count));
    compare(
        "3,807 feen! literals",
        by_clock,
        || user.build_item(&literals(LINES)),
        || plain(LINES),
    );
    compare(
        "include_feen!, 3,807 lines",
        by_clock,
        || user.build_item(book(LINES)),
        || plain(LINES),
    );
    compare(
        "include_feen!, 38,070 lines",
        by_clock,
        || user.build_item(book(10 * LINES)),
        || plain(10 * LINES),
    );

    let ours = ScratchCrate::new("clean", r#"sashite = { path = "ROOT/sashite" }"#);
    let floor = ScratchCrate::new(
        "floor",
        "proc-macro2 = \"1\"\nquote = \"1\"\nsyn = \"3\"\nthiserror = \"2\"",
    );
    let by_cpu = |cost: &Cost| cost.cpu_seconds;
    compare(
        "clean build, CPU time",
        by_cpu,
        || ours.build_clean(&literals(1)),
        || floor.build_clean(&strings(1)),
    );

    let each = |all: u64, one: u64| (all - one) / (LINES as u64 - 1);
    let literal = each(user.binary_size(&literals(LINES)), user.binary_size(&literals(1)));
    let entry = each(user.binary_size(book(LINES)), user.binary_size(book(1)));
    println!("bytes in a binary: {literal} a chess position in a table, {entry} a book entry");
}

fn compare(name: &str, time: fn(&Cost) -> f64, ours: impl Fn() -> Cost, peer: impl Fn() -> Cost) {
    let (ours, peer): (Vec<Cost>, Vec<Cost>) = (0..ROUNDS).map(|_| (ours(), peer())).unzip();
    let [ours, peer] = [ours, peer]
        .map(|costs| costs.into_iter().min_by(|a, b| time(a).total_cmp(&time(b))).unwrap());
    println!(
        "{name:<30} {:5.2}x   {:.2} s and {:.0} MB, beside {:.2} s and {:.0} MB",
        time(&ours) / time(&peer),
        time(&ours),
        ours.megabytes,
        time(&peer),
        peer.megabytes,
    );
}
