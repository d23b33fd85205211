//! Time and memory at ten times the size, and the time to refuse input past each limit.

use std::hint::black_box;
use std::time::Instant;

use benches::{Cost, Input, ScratchCrate};
use sashite::Position;

const MIB: usize = 1 << 20;
const PAST_A_LIMIT: &str = "the limit of";

/// The best time of several parses, and the peak of the heap.
fn parse(text: &str) -> [f64; 2] {
    let time = || {
        let start = Instant::now();
        drop(black_box(text.parse::<Position>()));
        start.elapsed().as_secs_f64()
    };
    let bytes = allocation_counter::measure(|| _ = time()).bytes_max;
    [(0..20).map(|_| time()).fold(f64::MAX, f64::min), bytes as f64 / MIB as f64]
}

fn compare(name: &str, size: usize, cost: impl Fn(usize) -> [f64; 2]) {
    let [time, memory] = cost(size);
    let [more_time, more_memory] = cost(10 * size);
    println!(
        "{name}, {size} to {}: {:.1}x the time ({more_time:.4} s), {:.1}x the memory ({more_memory:.4} MB)",
        10 * size,
        more_time / time,
        more_memory / memory,
    );
}

/// Files of games in the shapes that could make a reader go back over its text.
fn games(user: &ScratchCrate) {
    const CHESS: &str =
        r#"static ITEM: sashite::Book<sashite::Fen> = sashite::include_fen!("book.txt");"#;
    const SHOGI: &str =
        r#"static ITEM: sashite::Book<sashite::Sfen> = sashite::include_sfen!("book.txt");"#;
    let growth = |name: &str, game: &str, build: &dyn Fn() -> Cost| {
        let cost = |count: usize| {
            user.write("book.txt", &game.repeat(count));
            let costs = [(); 3].map(|()| build());
            [costs.iter().map(|cost| cost.seconds).fold(f64::MAX, f64::min), costs[0].megabytes]
        };
        let [least_time, least_memory] = cost(1);
        compare(name, 18_000, |count| {
            let [time, memory] = cost(count);
            [time - least_time, memory - least_memory]
        });
    };
    let tagged = r#"[Event "a"] [Site "b"] [Result "*"] 1. e4 e5 * "#;
    growth("games with their tags, all on one line", tagged, &|| user.build_item(CHESS));
    let refuse = || user.refuse_item(CHESS, "never closed");
    growth("games with a variation that is never closed", "1. e4 (1. d4 d5\n", &refuse);

    // The rooks step aside and back, and the last position then has the same move many times.
    let long_line = |plies: usize| {
        let line = "2h3h 8b7b 3h2h 7b8b ".repeat(plies / 4);
        user.write(
            "book.txt",
            &format!("sfen startpos moves {line}\n{}", "7g7f\n".repeat(plies / 4)),
        );
        let Cost { seconds, megabytes, .. } = user.build_item(SHOGI);
        [seconds, megabytes]
    };
    compare("plies of a YaneuraOu line, with a quarter as many moves", 8_000, long_line);
}

fn main() {
    compare("squares of a board", 100_000, |size| {
        parse(&format!("{} / C/c", vec!["+p2K^b".repeat(20); size / 100].join("/")))
    });
    compare("pieces in a hand", 100_000, |size| {
        parse(&format!("1 {}/ C/c", "P+bRnK^".repeat(size / 5)))
    });

    let input = Input::load();
    let user = ScratchCrate::with_books();
    let build = |text: &str| {
        let book = user.book(text);
        let costs = [(); 3].map(|()| user.build_item(book));
        [costs.iter().map(|cost| cost.seconds).fold(f64::MAX, f64::min), costs[0].megabytes]
    };
    let one = format!("{}\n", input.chess_lines(1)[0]);
    let [empty_time, empty_memory] = build(&one);
    let above_one = |text: &str| {
        let [time, memory] = build(text);
        [time - empty_time, memory - empty_memory]
    };
    compare(&format!("lines of a file ({}), above a file of one", input.source), 38_070, |lines| {
        above_one(&input.chess_lines(lines).join("\n"))
    });
    compare("lines that are all one position", 38_070, |lines| above_one(&one.repeat(lines)));

    games(&user);

    let largest = format!("{} / C/c\n", 1 << 20).repeat(64);
    let Cost { seconds, megabytes, .. } = user.build_item(user.book(&largest));
    println!("a file at the limit on squares: built in {seconds:.2} s, with {megabytes:.0} MB");
    for (limit, text) in [
        ("a file's size", "\n".repeat(64 * MIB + 1)),
        ("a line's length", "K".repeat(32 * MIB + 1)),
        ("a file's squares, in large boards", largest + "1 / C/c"),
        ("a file's squares, in chess boards", "8/8/8/8/8/8/8/8 / C/c\n".repeat(MIB + 1)),
    ] {
        let Cost { seconds, megabytes, .. } = user.refuse_item(user.book(&text), PAST_A_LIMIT);
        println!("past the limit on {limit}: refused after {seconds:.2} s, with {megabytes:.0} MB");
    }

    for (limit, text) in [
        ("squares", "K".repeat(32 * MIB)),
        ("squares, as one count", "9".repeat(32 * MIB)),
        ("ranks", "1/".repeat(16 * MIB)),
        ("dimensions", "/".repeat(32 * MIB)),
        ("hand", format!("1 {}", "P".repeat(31 * MIB))),
        ("text", "K".repeat(33 * MIB)),
    ] {
        let [time, memory] = parse(&text);
        let error = text.parse::<Position>().unwrap_err();
        println!(
            "past the limit on {limit}: {:?} after {time:.4} s, with {memory} MB",
            error.kind()
        );
    }
}
