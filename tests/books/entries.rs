//! The entries of a book: reading them, finding them and going through them.

use sashite::{
    Book, Entry, Fen, Position, Sfen, feen, fen, include_feen, include_fen, include_sfen,
};

static CHESS: Book<Fen> = include_fen!("tests/books/files/clean.epd");
static SHOGI: Book<Sfen> = include_sfen!("tests/books/files/shogi.epd");
const BOARDS: Book<Position> = include_feen!("tests/books/files/boards.feen", pieces = "KPRB",);

type Row = (usize, String, Vec<(&'static str, &'static str)>);

fn rows(book: &Book<Fen>) -> Vec<Row> {
    book.iter()
        .map(|entry| (entry.line(), entry.value().to_string(), entry.operations().collect()))
        .collect()
}

fn lines<T>(entries: impl Iterator<Item = Entry<T>>) -> Vec<usize> {
    entries.map(|entry| entry.line()).collect()
}

#[test]
fn every_way_to_write_a_line_is_read() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let expected = [
        (2, start, vec![("bm", "e4 d4"), ("id", "Start; of play")]),
        (
            4,
            "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1",
            vec![("D1", "20"), ("D2", "600")],
        ),
        (5, "4k3/8/8/8/8/8/8/4K2R w K - 12 34", vec![]),
        (
            6,
            "4k3/8/8/8/8/8/8/4K2R w K - 7 9",
            vec![("hmvc", "7"), ("fmvn", "9"), ("hmvc", "8"), ("noop", ""), ("bm", "#2")],
        ),
        (
            8,
            "4k3/8/8/8/8/8/8/4K3 b - - 0 1",
            vec![("id", "Grünfeld 将棋"), ("c0", r#""a" "b""#), ("c1", ""), ("c0", "later")],
        ),
        (9, start, vec![]),
        (
            10,
            "4k3/8/8/8/8/8/8/4K3 w - - 3 1",
            vec![("c0", r"}); compile_error!(x) \ {0} \u{41} /* //")],
        ),
    ];
    assert_eq!(
        rows(&CHESS),
        expected.map(|(line, text, operations)| (line, text.to_owned(), operations))
    );
}

#[test]
fn every_way_to_save_a_file_gives_the_same_book() {
    for book in [
        include_fen!("tests/books/files/crlf_no_final_newline.epd"),
        include_fen!("tests/books/files/cr.epd"),
        include_fen!("tests/books/files/utf8_bom.epd"),
        include_fen!("tests/books/files/utf16le.epd"),
        include_fen!("tests/books/files/utf16be.epd"),
    ] {
        assert_eq!(rows(&book), rows(&CHESS));
    }
}

#[test]
fn a_look_up_gives_the_first_operation_of_its_name() {
    let entry = CHESS.get(4).unwrap();
    let values = ["c0", "c1", "c", "ID"].map(|name| entry.operation(name));
    assert_eq!(values, [Some(r#""a" "b""#), Some(""), None, None]);
}

#[test]
fn shogi_lines_keep_their_hands_and_move_numbers() {
    let texts: Vec<String> = SHOGI.iter().map(|entry| entry.value().to_string()).collect();
    assert_eq!(
        texts[1..4],
        ["w 2Pb 24", "w 2Pb 30", "b - 1"].map(|rest| format!("8k/9/9/9/9/9/9/9/K8 {rest}"))
    );
    assert_eq!(SHOGI.get(1).unwrap().operation("bm"), Some("B*5e"));
    assert_eq!(lines(SHOGI.find_all(SHOGI.get(0).unwrap().value().position())), [2, 6]);
    assert_eq!(lines(SHOGI.find_all(SHOGI.get(2).unwrap().value().position())), [3, 4]);
}

#[test]
fn a_book_works_in_const() {
    const LEN: usize = BOARDS.len();
    const LAYERS: &Position = &BOARDS.get(1).unwrap().value();
    const PIECES: usize = LAYERS.piece_count();
    assert_eq!((LEN, PIECES, LAYERS), (7, 3, &feen!("5/5//5/5 2P/b c/C")));
    assert_eq!(BOARDS.get(2).unwrap().value(), feen!("99999/3///K/k//r / C/c"));
    assert!(BOARDS.get(LEN).is_none() && !BOARDS.is_empty());
}

#[test]
fn find_tells_positions_apart_by_every_field() {
    let found: Vec<Vec<usize>> =
        BOARDS.iter().map(|entry| lines(BOARDS.find_all(&entry.value()))).collect();
    assert_eq!(found, [&[1, 7][..], &[2], &[3], &[4], &[5], &[6], &[1, 7]]);
    assert_eq!(BOARDS.find(&"K2P3k / C/c".parse().unwrap()).unwrap().line(), 1);
    for absent in [
        feen!("K2P3k B/ C/c"),
        feen!("K2P3k /B C/c"),
        feen!("K2B3k / C/c"),
        feen!("K2P3k / C/s"),
        feen!("1 / C/c"),
    ] {
        assert!(BOARDS.find(&absent).is_none(), "{absent}");
    }
    // Neither the counters nor an en passant square that nobody can use keep a position from being
    // found.
    let after_e4 = fen!("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 5 5");
    assert_eq!(CHESS.find(after_e4.position()).unwrap().line(), 4);
}

#[test]
fn a_generated_book_is_indexed() {
    static BOOK: Book<Position> = include_feen!(concat!(env!("OUT_DIR"), "/generated.feen"));
    assert_eq!(BOOK.len(), 500);
    for (n, entry) in BOOK.iter().enumerate() {
        let found = BOOK.find(&entry.value().to_string().parse().unwrap()).unwrap();
        assert_eq!((found.line(), found.operation("n")), (n + 1, Some(n.to_string().as_str())));
    }
}

#[test]
fn entries_run_both_ways() {
    assert_eq!((CHESS.iter().len(), lines(CHESS.iter().rev().step_by(3))), (7, vec![10, 6, 2]));
    assert_eq!(CHESS.iter().nth(2).unwrap().line(), 5);
    assert_eq!(
        format!("{BOARDS:?} {:?}", BOARDS.get(0).unwrap()),
        r#"Book { len: 7, .. } Entry { line: 1, position: Position("K2P3k / C/c"), .. }"#
    );
}

#[test]
fn books_are_iterated_by_value_and_read_in_generic_code() {
    fn texts<T: sashite::BookValue + ToString>(book: Book<T>) -> Vec<String> {
        book.into_iter().map(|entry| entry.value().to_string()).collect()
    }
    assert_eq!(texts(BOARDS)[0], "K2P3k / C/c");
    assert_eq!(texts(CHESS)[2], "4k3/8/8/8/8/8/8/4K2R w K - 12 34");
    assert_eq!(texts(SHOGI)[1], "8k/9/9/9/9/9/9/9/K8 w 2Pb 24");
}

/// A module is compiled apart from the others, and would get its own copy of a constant's bytes.
mod elsewhere {
    #[inline(never)]
    pub(super) fn id() -> &'static str {
        super::BOARDS.get(1).unwrap().operation("id").unwrap()
    }
}

#[test]
fn a_const_book_is_in_the_binary_once() {
    let here = BOARDS.get(1).unwrap().operation("id").unwrap();
    assert_eq!((here, here.as_ptr()), ("layers", elsewhere::id().as_ptr()));
}

#[test]
fn entries_show_how_many_are_left() {
    let shown = format!("Entries {{ len: {}, .. }}", BOARDS.len());
    assert_eq!(format!("{:?}", BOARDS.iter()), shown);
}
