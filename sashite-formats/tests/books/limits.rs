//! Files at and past the limits.

use sashite_syntax::book::BookView;

use crate::read::{FEEN, FEN, PLIES, SFEN, errors, expand, only, places, rows};
use sashite_formats::{Request, compile};

#[test]
fn reading_stops_at_the_line_that_passes_the_limit_of_squares() {
    let boards = |count| "1048576 / C/c\n".repeat(count);
    let passed = |line| {
        [format!("book:{line}:1: the file has more squares in all than the limit of 67108864")]
    };
    assert_eq!(errors(&FEEN, boards(64) + "bad"), errors(&FEEN, "\n".repeat(64) + "bad"));
    assert_eq!(errors(&FEEN, boards(64) + "1 / C/c\nbad\n1 / C/c"), passed(65));
    assert_eq!(
        errors(&Request { column: Some("a"), ..FEEN }, "a\n".to_owned() + &boards(70)),
        passed(66)
    );
}

#[test]
fn a_file_that_only_starts_with_large_boards_is_read_whole() {
    let text = "1048576 / C/c\n".to_owned() + &"K / C/c\n".repeat(200);
    let book = compile(&FEEN, text.as_bytes()).unwrap();
    let book = BookView(&book);
    assert_eq!(book.position(0).board.square_count(), 1_048_576);
    assert_eq!(book.search(&book.position(1)).count(), 200);
}

#[test]
fn a_file_past_the_limit_of_squares_is_refused_before_it_is_laid_out() {
    let text = "1048576 / C/c\n".repeat(65);
    let heap = allocation_counter::measure(|| assert_eq!(errors(&FEEN, &text).len(), 1));
    // Laid out, the boards would take 64 MiB.
    assert!(heap.bytes_max < 8 << 20, "{} bytes", heap.bytes_max);
}

#[test]
fn variations_nest_to_a_depth_of_64() {
    let nested = |depth| format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(only(&FEN, &nested(64)).operations, "moves=e2e4");
    for depth in [65, 1_000_000] {
        let [error] = &errors(&FEN, nested(depth))[..] else { panic!("one error") };
        assert!(error.starts_with("book:1:455: ") && error.contains("64"), "{error}");
    }
}

#[test]
fn equal_positions_are_found_in_the_order_of_the_file() {
    let book = compile(&FEEN, "K / C/c\nk / C/c\n".repeat(5000).as_bytes()).unwrap();
    let book = BookView(&book);
    let found = book.search(&book.position(1)).map(|rank| book.record_in_slot(rank));
    assert!(found.eq((1..10_000).step_by(2)));
}

#[test]
fn a_book_is_the_same_in_every_build() {
    let text: String =
        (0..200).map(|n| format!("e4 {}; n{n} a\n", ["c5", "e5", "e6"][n % 3])).collect();
    for request in [FEN, Request { plies: PLIES.plies, ..FEN }] {
        let build = || compile(&request, text.as_bytes()).unwrap();
        assert_eq!(build(), build());
    }
}

/// A YaneuraOu book of one position, with these `operations` and this many `moves`.
fn repeating_book(operations: &str, moves: usize) -> String {
    expand(&format!("sfen § 1; {operations}\n{}", "P*5e\n".repeat(moves)))
}

#[test]
fn the_moves_of_a_yaneuraou_position_share_its_notes() {
    for operations in [format!("c0 {}", "x".repeat(100_000)), "a;".repeat(50_000)] {
        let text = repeating_book(&operations, 20_000);
        let heap = allocation_counter::measure(|| {
            let book = compile(&SFEN, text.as_bytes()).unwrap();
            assert_eq!(BookView(&book).count(), 20_000);
        });
        // With a copy of the notes for each move, the book would take 2 GB.
        assert!(heap.bytes_max < 32 << 20, "{} bytes", heap.bytes_max);
    }
}

#[test]
fn a_line_past_the_limit_is_refused_before_it_is_read() {
    let length = (32 << 20) + 1;
    let text = expand("@\n@ ") + &"a;".repeat(length / 2);
    let heap = allocation_counter::measure(|| {
        assert_eq!(errors(&FEN, &text), ["book:2:1: this line is longer than the limit of 32 MiB"]);
    });
    assert!(heap.bytes_max < 4 * length as u64, "{} bytes", heap.bytes_max);
}

#[test]
fn each_move_has_the_operations_of_its_position() {
    let value = "x".repeat(10_000);
    let read = rows(&SFEN, &repeating_book(&format!("c0 {value}"), 300));
    assert_eq!(read.len(), 300);
    assert_eq!(read[299].operations, format!("c0={value} & sm=P*5e"));
}

#[test]
fn each_of_many_unclosed_variations_is_reported_where_it_opens() {
    let refused = errors(&FEN, "1. e4 (1. d4 d5\n".repeat(100));
    assert_eq!(places(&refused[..3]), ["1:7", "2:7", "3:7"]);
    assert_eq!(refused[10], "book: and 90 more bad lines");
}
