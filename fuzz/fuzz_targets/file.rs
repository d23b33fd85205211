//! The file macros' reader, in every layout (PGN too), from bytes to a book in which every entry can be found.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sashite::__private::declared::Declared;
use sashite_formats::{Encoding, PlyOptions, Request, check_polyglot, compile, cut_polyglot};
use sashite_syntax::book::{BookView, Record};
use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::{GameOptions, GameView};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, Referee, SHOGI, is_shogi_move};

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
    let grammars = [
        Grammar::Feen(FeenOptions::NONE),
        Grammar::Game(&CHESS, GameOptions::FORM_ONLY),
        Grammar::Game(&CHESS, GameOptions::DEFAULT),
        Grammar::Game(&SHOGI, GameOptions::FORM_ONLY),
        Grammar::Game(pockets::Position::GAME, GameOptions::FORM_ONLY),
    ];
    for grammar in grammars {
        let plain = Request::new("book", grammar);
        read(&plain, bytes);
        read(&Request { column: Some("fen"), ..plain }, bytes);
        if matches!(grammar, Grammar::Game(game, _) if game.notation.is_built_in()) {
            let cut = PlyOptions { depth: 3, min_count: 2, mainline: true, results: true };
            read(&Request { plies: Some(PlyOptions::ALL), ..plain }, bytes);
            read(&Request { plies: Some(cut), ..plain }, bytes);
            read(&Request { moves: "bm pv", played: "line", ..plain }, bytes);
            read(&Request { column: Some("fen"), moves: "best", ..plain }, bytes);
        }
    }
    for lenient in [false, true] {
        let grammar = Grammar::Game(&CHESS, GameOptions { lenient, ..GameOptions::DEFAULT });
        let encoding = Encoding::for_label("shift_jis").filter(|_| bytes.len().is_multiple_of(2));
        read(&Request { encoding, ..Request::new("book", grammar) }, bytes);
        let request = Request { plies: Some(PlyOptions::ALL), ..Request::new("book", grammar) };
        if let Ok(book) = cut_polyglot(&request, bytes) {
            assert_eq!(check_polyglot("book", &book), Ok(()));
        }
    }
});

fn read(request: &Request<'_>, bytes: &[u8]) {
    match compile(request, bytes) {
        Ok(book) => check(request, BookView(&book)),
        Err(messages) => {
            // Ten errors are shown, and a last message counts the rest.
            assert!((1..=11).contains(&messages.len()));
            assert!(messages.iter().all(|message| message.starts_with("book:")));
        }
    }
}

fn check(request: &Request<'_>, book: BookView<'_>) {
    for index in 0..book.count() {
        let record = book.record(index);
        assert!(book.search(&record.position).any(|rank| book.record_in_slot(rank) == index));
        assert!(request.column.is_some() || record.operations().all(|(name, _)| !name.is_empty()));
        assert!(!record.rest().contains(['\n', '\r']) || request.column.is_some());
        assert!(index == 0 || book.record(index - 1).line <= record.line);
        check_move(request, record);
    }
}

/// An entry's move is one that `moves` will give.
fn check_move(request: &Request<'_>, record: Record<'_>) {
    let Some(played) = record.supplied_move() else { return };
    let Grammar::Game(game, _) = request.grammar else { panic!("FEEN has no moves") };
    let Record { position, common, fields, .. } = record;
    if game.notation.is_chess() {
        assert!(
            Referee::of(&GameView { game, position, common, fields }).legal_move(played).is_some()
        );
    } else {
        assert!(is_shogi_move(played.as_str().as_bytes()));
    }
}
