//! The file macros' reader, in every layout (PGN too), from bytes to a book in which every entry can be found.

#![no_main]


use sashite_files::{Request, compile};
use libfuzzer_sys::fuzz_target;
use sashite::__private::game::Declared;
use sashite_syntax::game::{CHESS, SHOGI};
use sashite_syntax::layout::BookView;
use sashite_syntax::value::{FeenOptions, Grammar, GameOptions};

sashite::game! {
    #[game(shape = [8, 8], styles = "C", notation = fen)]
    mod pockets {
        pub enum Kind {
            #[piece("K", max = 1)]
            King,
            #[piece("R", total = 4, hand)]
            Rook,
        }
    }
}

fuzz_target!(|bytes: &[u8]| {
    let legal = GameOptions { legal: true, ..GameOptions::NONE };
    let grammars = [
        Grammar::Feen(FeenOptions::NONE),
        Grammar::Game(&CHESS, GameOptions::NONE),
        Grammar::Game(&CHESS, legal),
        Grammar::Game(&SHOGI, GameOptions::NONE),
        Grammar::Game(pockets::Position::GAME, GameOptions::NONE),
    ];
    for grammar in grammars {
        let plain = Request::new("book", grammar);
        read(&plain, bytes);
        read(&Request { column: Some("fen"), ..plain }, bytes);
        if matches!(grammar, Grammar::Game(game, _) if game.built_in.is_some()) {
            read(&Request { plies: Some(sashite_files::PlyOptions::ALL), ..plain }, bytes);
            read(&Request { moves: "bm pv", ..plain }, bytes);
            read(&Request { column: Some("fen"), moves: "best", ..plain }, bytes);
        }
    }
});

fn read(request: &Request<'_>, bytes: &[u8]) {
    let messages = match compile(request, bytes) {
        Ok(book) => {
            check(request, BookView(&book.bytes));
            book.warnings
        }
        Err(errors) => errors,
    };
    assert!(messages.len() <= 11 && messages.iter().all(|message| message.starts_with("book:")));
}

fn check(request: &Request<'_>, book: BookView<'_>) {
    for index in 0..book.count() {
        let record = book.record(index);
        assert!(book.search(&record.position).any(|rank| book.record_in_slot(rank) == index));
        assert!(request.column.is_some() || record.operations().all(|(name, _)| !name.is_empty()));
        assert!(!record.rest().contains(['\n', '\r']) || request.column.is_some());
        assert!(index == 0 || book.record(index - 1).line <= record.line);
    }
}
