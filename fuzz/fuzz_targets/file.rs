//! The file macros' reader, from bytes to a book in which every entry can be found.

#![no_main]

// A procedural macro crate cannot be linked, so its source is compiled in.
#[path = "../../sashite-macros/src/book/file/mod.rs"]
mod file;
#[path = "../../sashite-macros/src/heap.rs"]
mod heap;

use file::{Request, compile};
use libfuzzer_sys::fuzz_target;
use sashite_syntax::game::{CHESS, SHOGI};
use sashite_syntax::layout::BookView;
use sashite_syntax::value::{Demands, Grammar, Rigour};

fuzz_target!(|bytes: &[u8]| {
    let games = [&CHESS, &SHOGI].map(|game| Grammar::Game(game, Rigour::NONE));
    for grammar in [Grammar::Feen(Demands::NONE), games[0], games[1]] {
        let request = Request { path: "book", grammar, plies: false, column: None, moves: "" };
        let messages = match compile(&request, bytes) {
            Ok(book) => {
                check(BookView(&book.bytes));
                book.warnings
            }
            Err(errors) => errors,
        };
        assert!(
            messages.len() <= 11 && messages.iter().all(|message| message.starts_with("book:"))
        );
    }
});

fn check(book: BookView<'_>) {
    for index in 0..book.count() {
        let record = book.record(index);
        assert!(book.search(&record.position).any(|rank| book.by_key(rank) == index));
        assert!(record.operations().all(|(name, _)| !name.is_empty()));
        assert!(index == 0 || book.record(index - 1).line < record.line);
    }
}
