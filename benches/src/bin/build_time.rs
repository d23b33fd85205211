//! What the macros cost a build, beside plain strings, and what they add to a binary.
//!
//! With the argument `attribute`, it measures only the attributes.

use benches::{Cost, Input, ROUNDS, ScratchCrate, compare};

const LINES: usize = 3807;
/// The crates that `sashite` depends on without `book`, with the same features.
const OUR_DEPENDENCIES: &str = r#"
proc-macro2 = { version = "1", default-features = false, features = ["proc-macro"] }
quote = { version = "1", default-features = false, features = ["proc-macro"] }
syn = { version = "3", default-features = false, features = ["parsing", "proc-macro"] }
thiserror = { version = "2", default-features = false }
"#;
const GAMES: &str = include_str!("../../../tests/crates/support/src/chess_and_shogi.rs");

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
    attribute(&input, &user);
    if std::env::args().any(|argument| argument == "attribute") {
        return;
    }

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

    declared_games(&input, &user);
    moves(&input, &user);

    let ours = ScratchCrate::new("clean", r#"sashite = { path = "ROOT/sashite" }"#);
    let floor = ScratchCrate::new("floor", OUR_DEPENDENCIES);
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
    code_sizes(&user);
}

/// A table of strings under `check_fen`, beside the bare table.
fn attribute(input: &Input, user: &ScratchCrate) {
    let rows = input.fen.iter().cycle().take(LINES).map(|fen| format!("{fen:?},\n"));
    let table = format!("static ITEM: &[&str] = &[\n{}];", rows.collect::<String>());
    for attribute in ["check_fen", "check_fen(legal = false)"] {
        compare(
            &format!("3,807 under {attribute}"),
            |cost| cost.seconds,
            || user.build_item(&format!("#[sashite::{attribute}]\n{table}")),
            || user.build_item(&table),
        );
    }
}

/// What one use of the crate adds to a program that only copies its text.
fn code_sizes(user: &ScratchCrate) {
    let size =
        |body: &str| user.binary_size(&format!("static ITEM: fn(&str) -> String = |text| {body};"));
    let or_error = |read: &str, error: &str| {
        format!("{read}.map_or_else(|error| {error}.to_string(), |value| value.to_string())")
    };
    let feen = "text.parse::<sashite::Position>()";
    let empty = size("text.to_string()");
    for (name, body) in [
        ("reading a piece", or_error("text.parse::<sashite::Piece>()", "error")),
        ("reading FEEN", or_error(feen, "error")),
        ("reading FEN", or_error("text.parse::<sashite::Fen>()", "error")),
        ("playing moves", or_error("sashite::fen!(\"startpos\").play(text)", "error")),
        ("reading FEEN, with `report`", or_error(feen, "error.report(text)")),
    ] {
        println!("{name:<30} {} KB", (size(&body) - empty) / 1000);
    }
}

fn declared_games(input: &Input, user: &ScratchCrate) {
    let by_clock = |cost: &Cost| cost.seconds;
    let declared =
        |item: &str| user.build_item(&format!("mod games {{ {GAMES} }} use games::chess;\n{item}"));
    let table = |item: &str, name: &str| {
        let rows = input.chess_lines(LINES).into_iter().map(|line| format!("{name}!({line:?}),\n"));
        format!("static ITEM: &[{item}] = &[\n{}];", rows.collect::<String>())
    };
    compare(
        "3,807 position! and feen!",
        by_clock,
        || declared(&table("chess::Position", "chess::position")),
        || declared(&table("sashite::Position", "sashite::feen")),
    );
    let feen = user.book(&input.chess_lines(10 * LINES).join("\n"));
    let own = r#"static ITEM: sashite::Book<chess::Position> = chess::include_book!("book.feen");"#;
    compare("include_book!, include_feen!", by_clock, || declared(own), || declared(feen));

    let kinds: String = ('A'..='T')
        .map(|letter| format!("#[piece(\"{letter}\", max = 2, hand, on = \"a1-h7\")] {letter},"))
        .collect();
    let twenty = format!(
        "sashite::game! {{ #[game(shape = [8, 8], styles = \"C\", notation = fen)] mod twenty {{ pub enum Kind {{ {kinds} }} }} }}"
    );
    let square = "static ITEM: sashite::Coordinate = sashite::cell!(\"a1\");";
    compare(
        "a game! of 20 kinds, and none",
        by_clock,
        || user.build_item(&format!("{twenty}\n{square}")),
        || user.build_item(square),
    );
}

fn moves(input: &Input, user: &ScratchCrate) {
    let by_clock = |cost: &Cost| cost.seconds;
    let build = |text: &str, options: &str| {
        user.write("book.txt", text);
        user.build_item(&format!("static ITEM: sashite::Book<sashite::Fen> = sashite::include_fen!(\"book.txt\", {options});"))
    };
    let openings = |times: usize| input.movetext.iter().cycle().take(times * LINES).zip(0..);
    let table = |times| -> String {
        let rows = openings(times).map(|(moves, number)| {
            format!("A00\tThe opening that has the number {number}\t{moves}\n")
        });
        "eco\tname\tpgn\n".to_owned() + &rows.collect::<String>()
    };
    let epd: String = openings(1)
        .map(|(moves, number)| {
            let fen = sashite::fen!("startpos").play(moves).unwrap();
            format!("{fen} eco \"A00\"; id \"The opening that has the number {number}\";\n")
        })
        .collect();
    let column = "column = \"pgn\"";
    compare(
        "3,807 openings: moves, EPD",
        by_clock,
        || build(&table(1), column),
        || build(&epd, ""),
    );
    compare(
        "ten times the openings",
        by_clock,
        || build(&table(10), column),
        || build(&table(1), column),
    );
    let pgn = |times: usize| input.openings_as_pgn(times * LINES);
    compare(
        "ten times the games, as plies",
        by_clock,
        || build(&pgn(10), "plies"),
        || build(&pgn(1), "plies"),
    );
}
