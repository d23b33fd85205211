//! Openings written as moves, and a book that names a line and lists its replies.
//!
//! `cargo run --example openings -- "1. d4 Nf6 2. c4"`
//!
//! The compiler has played every move here and in `book.pgn`. Spoil one, and the build shows why.

use std::cmp::Reverse;
use std::process::ExitCode;
use std::{env, iter};

use sashite::{Book, Fen, Sfen, fen, include_fen, sfen};

const START: Fen = fen!("startpos");
const NAJDORF: Fen = fen!("1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6");
const DRAGON: Fen = fen!("1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 g6");
const BISHOP_EXCHANGE: Sfen = sfen!("startpos moves 7g7f 3c3d 8h2b+ 3a2b");

/// An entry for each game: its last position, and its tags.
static NAMES: Book<Fen> = include_fen!("examples/openings/book.pgn");
/// An entry for each position and move played from it.
static REPLIES: Book<Fen> = include_fen!("examples/openings/book.pgn", plies);

/// The book reaches this position by another order of moves, and still recognises it.
const DEFAULT_LINE: &str = "1. Nf3 Nc6 2. e4 e5";

fn main() -> ExitCode {
    let mut line = env::args().skip(1).collect::<Vec<_>>().join(" ");
    if line.is_empty() {
        show_constants();
        line = DEFAULT_LINE.to_owned();
    }
    match START.play(&line) {
        Ok(reached) => {
            println!("{line}: {}\n\n{}\n", name_along(&line), reached.diagram());
            show_replies(&reached);
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{}", error.report(&line));
            ExitCode::FAILURE
        }
    }
}

fn show_constants() {
    println!("The Najdorf: {NAJDORF}\n\n{}\n", NAJDORF.diagram());
    println!("From the Najdorf to the Dragon:\n{}\n", NAJDORF.diff(&DRAGON));
    println!("An exchange of bishops: {BISHOP_EXCHANGE}\n\n{}\n", BISHOP_EXCHANGE.diagram());
}

fn name_of(fen: &Fen) -> Option<&'static str> {
    NAMES.find(fen.position())?.operation("Opening")
}

/// The name of the last position along `line` that the book names.
fn name_along(line: &str) -> &'static str {
    // Try the whole line, and then drop one word after another from its end.
    let shorter_lines = line.rmatch_indices(char::is_whitespace).map(|(end, _)| &line[..end]);
    for moves in iter::once(line).chain(shorter_lines) {
        // A line that was cut inside a comment or a variation cannot be played.
        let Ok(reached) = START.play(moves) else { continue };
        if let Some(name) = name_of(&reached) {
            return name;
        }
    }
    "not in the book"
}

fn show_replies(fen: &Fen) {
    let mut replies: Vec<_> = REPLIES.moves(fen).collect();
    if replies.is_empty() {
        println!("The book has no reply.");
        return;
    }
    replies.sort_by_key(|&(_, count)| Reverse(count));
    println!("The book replies:");
    for (played, count) in replies {
        let next = fen.play(&played.to_string()).expect("the compiler has played this move");
        let name = name_of(&next).map(|name| format!(", to the {name}")).unwrap_or_default();
        println!("  {played} in {count} of its {} lines{name}", NAMES.len());
    }
}
