//! Follows the opening book from the start, or from a position given as the argument.

use std::env;
use std::process::ExitCode;

use xiangqi::Position;

fn main() -> ExitCode {
    let text = env::args().nth(1).unwrap_or_else(|| "startpos".to_owned());
    match text.parse() {
        Ok(position) => {
            follow_book(position);
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{}", error.report(&text));
            ExitCode::FAILURE
        }
    }
}

fn follow_book(mut position: Position) {
    while let Some(next) = position.book_moves().first().and_then(|&usual| position.play(usual)) {
        position = next;
        println!("{}", position.opening().unwrap_or("Out of the book"));
    }
    println!("\n{}\n\n{position}", position.diagram());
    println!("{} legal moves", position.moves().len());
}
