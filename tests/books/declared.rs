//! `probe` in a declared game, which also compares the fields that decide its moves.

use sashite::Book;

sashite::game! {
    /// Enough of three-check to castle.
    #[game(shape = [8, 8], styles = "C", notation = fen)]
    mod checks {
        pub enum Kind {
            #[piece("K")]
            King,
            #[piece("R")]
            Rook,
        }
    }
}

static BOOK: Book<checks::Position> = checks::include_book!("tests/books/files/rights.epd");

fn position(fields: &str) -> checks::Position {
    format!("4k3/8/8/8/8/8/8/R3K2R {fields}").parse().unwrap()
}

#[test]
fn rights_and_checks_must_agree_where_both_texts_have_them() {
    for (fields, lines) in [
        ("w - -", &[2, 5][..]),
        ("w K -", &[5]),
        ("w kq -", &[5]),
        ("w QK -", &[1, 3, 4, 5, 6]),
        ("w KQ - 3+3 0 1", &[1, 4, 5]),
        ("w KQ - 2+3 7 9", &[3, 4, 5, 6]),
        ("w KQ - 0 1 +0+0", &[1, 4, 5]),
        ("w", &[1, 2, 3, 4, 5, 6]),
    ] {
        let found: Vec<usize> = BOOK.probe(&position(fields)).map(|entry| entry.line()).collect();
        assert_eq!(found, lines, "{fields}");
    }
}

#[test]
fn the_entries_that_agree_are_all_that_any_method_sees() {
    let no_rights = position("w - -");
    let mut entries = BOOK.probe(&no_rights);
    assert_eq!((entries.len(), entries.clone().nth(1).unwrap().line()), (2, 5));
    assert_eq!((entries.next_back().unwrap().line(), entries.len()), (5, 1));
    assert_eq!([0, 1, 2].map(|random| BOOK.choose(&no_rights, random).unwrap().line()), [2, 5, 2]);
}
