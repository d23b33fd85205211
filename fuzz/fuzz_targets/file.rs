//! The file macros' reader, from bytes to a book in which every entry can be found.

#![no_main]

// A procedural macro crate cannot be linked, so its source is compiled in.
#[path = "../../sashite-macros/src/book/compile.rs"]
mod compile;
#[path = "../../sashite-macros/src/laid_out.rs"]
mod laid_out;

use compile::{Format, compile};
use libfuzzer_sys::fuzz_target;
use sashite_syntax::feen::Checks;
use sashite_syntax::layout::BookView;

fuzz_target!(|bytes: &[u8]| {
    for format in [Format::Feen(&Checks::NONE), Format::Fen, Format::Sfen] {
        let messages = match compile("book", bytes, format) {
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
        assert!(book.search(record.position).any(|rank| book.by_key(rank) == index));
        assert!(record.operations().all(|(name, _)| !name.is_empty()));
        assert!(index == 0 || book.record(index - 1).line < record.line);
    }
}
