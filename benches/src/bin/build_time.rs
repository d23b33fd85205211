//! What the macros cost a build, beside plain strings, and what they add to a binary.
//!
//! With the argument `size`, it measures only the binaries.

use benches::{Cost, Input, ROUNDS, ScratchCrate, compare};

const LINES: usize = 3807;
const GAMES: &str = include_str!("../../../tests/crates/support/src/chess_and_shogi.rs");

fn main() {
    let input = Input::load();
    println!("input: {}; best of {ROUNDS}, taken in turns", input.source);
    let user = ScratchCrate::with_books();
    if !std::env::args().any(|argument| argument == "size") {
        literals(&input, &user);
        books(&input, &user);
        declared_games(&input, &user);
        moves(&input, &user);
    }
    data_sizes(&input, &user);
    code_sizes(&user);
}

/// A table of `item`s, with each of `lines` as the argument of the macro `name`.
fn table_of_literals(item: &str, name: &str, lines: &[impl AsRef<str>]) -> String {
    let rows = lines.iter().map(|line| format!("{name}!({:?}),\n", line.as_ref()));
    format!("static ITEM: &[{item}] = &[\n{}];", rows.collect::<String>())
}

fn table_of_strings(lines: &[impl AsRef<str>]) -> String {
    let rows = lines.iter().map(|line| format!("{:?},\n", line.as_ref()));
    format!("static ITEM: &[&str] = &[\n{}];", rows.collect::<String>())
}

const fn by_clock(cost: &Cost) -> f64 {
    cost.seconds
}

/// Tables that the macros check, each beside the bare table of its strings.
fn literals(input: &Input, user: &ScratchCrate) {
    let fens: Vec<&String> = input.fen.iter().cycle().take(LINES).collect();
    let feens = input.chess_lines(LINES);
    let fen_strings = table_of_strings(&fens);
    let feen_strings = table_of_strings(&feens);
    for (name, checked, bare) in [
        ("3,807 under check_fen", format!("#[sashite::check_fen]\n{fen_strings}"), &fen_strings),
        (
            "3,807 fen! literals",
            table_of_literals("sashite::Fen", "sashite::fen", &fens),
            &fen_strings,
        ),
        (
            "3,807 feen! literals",
            table_of_literals("sashite::Position", "sashite::feen", &feens),
            &feen_strings,
        ),
    ] {
        compare(name, by_clock, || user.build_item(&checked), || user.build_item(bare));
    }
}

fn books(input: &Input, user: &ScratchCrate) {
    for count in [LINES, 10 * LINES] {
        let lines = input.chess_lines(count);
        let book = user.book(&lines.join("\n"));
        let strings = table_of_strings(&lines);
        let name = format!("include_feen!, {count} lines");
        compare(&name, by_clock, || user.build_item(book), || user.build_item(&strings));
    }
}

fn data_sizes(input: &Input, user: &ScratchCrate) {
    let bytes_each = |item: &dyn Fn(usize) -> String| {
        (user.binary_size(&item(LINES)) - user.binary_size(&item(1))) / (LINES as u64 - 1)
    };
    let literal = bytes_each(&|count| {
        table_of_literals("sashite::Position", "sashite::feen", &input.chess_lines(count))
    });
    let entry = bytes_each(&|count| user.book(&input.chess_lines(count).join("\n")).to_owned());
    println!("bytes in a binary: {literal} a chess position in a table, {entry} a book entry");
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
    let declared =
        |item: &str| user.build_item(&format!("mod games {{ {GAMES} }} use games::chess;\n{item}"));
    let table = |item, name| table_of_literals(item, name, &input.chess_lines(LINES));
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
