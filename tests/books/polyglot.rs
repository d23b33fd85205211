//! Polyglot books, from a `.bin` and cut from games.

use sashite::{Book, Fen, Polyglot, epin, fen, include_fen, include_polyglot};

use crate::listed;

/// It has a header, and these entries. Those in brackets are not legal.
///
/// | Position | Moves and weights |
/// |---|---|
/// | The start | e2e4 6, g1f3 0, (the move 0) 9, (e2e5) 9, d2d4 3, e2e4 1 |
/// | Kings and rooks at home | For White e1h1 1, e1c1 2; for Black e8g8 3, e8a8 4 |
/// | A pawn on a2 | a2a1n 5, (a2a1) 5 |
/// | A rook on e1 | For White e1h1 1; for Black d8d7 0, (d8e7) 7 |
const ODD: Polyglot = include_polyglot!("tests/books/files/odd.bin");

/// These are the test keys in the description of the format.
#[test]
fn keys_are_those_of_the_format() {
    for (position, key) in [
        (fen!("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"), 0x463b_9618_1691_fc9c),
        (
            fen!("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1"),
            0x823c_9b50_fd11_4196,
        ),
        (
            fen!("rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 2"),
            0x0756_b944_61c5_0fb0,
        ),
        (
            fen!("rnbqkbnr/ppp1pppp/8/3pP3/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2"),
            0x662f_afb9_65db_29d4,
        ),
        (
            fen!("rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6 0 3"),
            0x22a4_8b5a_8e47_ff78,
        ),
        (fen!("rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPPKPPP/RNBQ1BNR b kq - 0 3"), 0x652a_607c_a3f2_42c1),
        (fen!("rnbq1bnr/ppp1pkpp/8/3pPp2/8/8/PPPPKPPP/RNBQ1BNR w - - 0 4"), 0x00fd_d303_c946_bdd9),
        (
            fen!("rnbqkbnr/p1pppppp/8/8/PpP4P/8/1P1PPPP1/RNBQKBNR b KQkq c3 0 3"),
            0x3c81_23ea_7b06_7637,
        ),
        (
            fen!("rnbqkbnr/p1pppppp/8/8/P6P/R1p5/1P1PPPP1/1NBQKBNR b Kkq - 0 4"),
            0x5c3f_9b82_9b27_9560,
        ),
    ] {
        assert_eq!(position.polyglot_key(), key, "{position}");
    }
}

#[test]
fn the_program_holds_the_files_own_bytes() {
    const LEN: usize = ODD.len();
    assert_eq!(ODD.as_bytes(), include_bytes!("files/odd.bin"));
    assert_eq!((LEN, ODD.is_empty()), (16, false));
    assert_eq!(format!("{ODD:?}"), "Polyglot { len: 16, .. }");
}

#[test]
fn only_legal_moves_are_given_in_the_order_of_the_file() {
    assert_eq!(listed(ODD.moves(&fen!("startpos"))), ["e2e4 6", "g1f3 0", "d2d4 3", "e2e4 1"]);
    assert_eq!(ODD.moves(&fen!("1. e4")).count(), 0);
    let promotions: Vec<_> =
        ODD.moves(&fen!("4k3/8/8/8/8/8/p7/4K3 b")).map(|(played, _)| played.promotion()).collect();
    assert_eq!(promotions, [Some(epin!("n"))]);

    let has_the_headers_key = fen!("8/8/8/8/8/8/8/8 b", legal = false);
    assert_eq!(
        (has_the_headers_key.polyglot_key(), ODD.moves(&has_the_headers_key).count()),
        (0, 0)
    );
}

#[test]
fn castling_is_read_in_both_spellings() {
    assert_eq!(listed(ODD.moves(&fen!("r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"))), ["e1g1 1", "e1c1 2"]);
    assert_eq!(listed(ODD.moves(&fen!("r3k2r/8/8/8/8/8/8/R3K2R b KQkq -"))), ["e8g8 3", "e8c8 4"]);
    let of_rook = ODD.choose_move(&fen!("3k4/8/8/8/8/8/8/K3R3 w"), 0).unwrap();
    assert_eq!((&*of_rook.to_string(), of_rook.castling_rook()), ("e1h1", None));
}

#[test]
fn a_move_is_chosen_by_its_weight_and_never_with_none() {
    let start = fen!("startpos");
    let times = |text: &str| {
        (0..1000)
            .filter(|&random| ODD.choose_move(&start, random).unwrap().to_string() == text)
            .count()
    };
    assert_eq!(["e2e4", "d2d4", "g1f3"].map(times), [700, 300, 0]);
    assert_eq!(ODD.choose_move(&fen!("3k4/8/8/8/8/8/8/K3R3 b"), 0), None);
    let heap = allocation_counter::measure(|| assert!(ODD.choose_move(&start, u64::MAX).is_some()));
    assert_eq!(heap.count_total, 0);
}

#[test]
fn a_cut_has_the_moves_of_a_book_of_plies() {
    static CUT: Polyglot =
        include_polyglot!("examples/openings/book.pgn", plies = 6, min_count = 2, mainline);
    static BOOK: Book<Fen> =
        include_fen!("examples/openings/book.pgn", plies = 6, min_count = 2, mainline);
    assert_eq!(CUT.len(), BOOK.len());
    for entry in BOOK {
        assert!(CUT.moves(&entry.value()).eq(BOOK.moves(&entry.value())), "{entry:?}");
    }
}

#[test]
fn with_results_a_win_weighs_two_and_a_draw_one() {
    static CUT: Polyglot = include_polyglot!("sashite/books/games.pgn", plies, results);
    // White has won three of the five games, and drawn the others.
    assert_eq!(listed(CUT.moves(&fen!("startpos"))), ["e2e4 8"]);
    assert_eq!(listed(CUT.moves(&fen!("1. e4"))), ["e7e5 1", "c7c6 1"]);
    // One draw has Nf6 here twice, d6 has only lost, and f6 is a variation.
    assert_eq!(listed(CUT.moves(&fen!("1. e4 e5 2. Nf3"))), ["g8f6 2"]);
}

#[test]
fn a_cut_takes_any_layout() {
    static LINES: Polyglot = include_polyglot!("tests/books/files/positions.txt", plies);
    static TABLE: Polyglot =
        include_polyglot!("tests/books/files/weights.csv", column = "fen", plies);
    assert_eq!(listed(LINES.moves(&fen!("4k3/8/8/8/8/8/8/4K2R w K -"))), ["h1h2 243", "e1g1 1"]);
    assert_eq!(
        TABLE.moves(&fen!("startpos")).map(|(_, weight)| weight).collect::<Vec<_>>(),
        [1200, 0, 1]
    );
}

/// A module is compiled apart from the others, and would get its own copy of a constant's bytes.
mod elsewhere {
    #[inline(never)]
    pub(super) fn bytes() -> &'static [u8] {
        super::ODD.as_bytes()
    }
}

#[test]
fn a_const_book_is_in_the_binary_once() {
    assert_eq!(ODD.as_bytes().as_ptr(), elsewhere::bytes().as_ptr());
}
