//! Checking a Polyglot book, and cutting one.

use sashite_formats::{PlyOptions, Request, check_polyglot, cut_polyglot};
use sashite_syntax::book::{PolyglotEntry, PolyglotMove};
use sashite_syntax::rules::EngineMove;

use crate::read::{FEN, PLIES, errors, expand};

const WHAT_IS_READ: &str = "help: the formats that are read are Polyglot's and, with `plies`, games \
    as text; unpack or convert any other file";

fn encoded(text: &str) -> u16 {
    PolyglotMove::of(EngineMove::new(text.as_bytes())).0
}

/// A book with these keys and moves.
fn book(entries: &[(u64, u16)]) -> Vec<u8> {
    let entry = |&(key, played)| PolyglotEntry { key, played: PolyglotMove(played), weight: 1 };
    entries.iter().map(entry).flat_map(PolyglotEntry::to_bytes).collect()
}

fn refusal(bytes: &[u8]) -> String {
    check_polyglot("book", bytes).unwrap_err()
}

/// The entries that are cut from `text`, whose bytes must pass the check.
fn cut(text: &str) -> Vec<PolyglotEntry> {
    let bytes = cut_polyglot(&PLIES, expand(text).as_bytes()).unwrap();
    check_polyglot("book", &bytes).unwrap();
    bytes.as_chunks().0.iter().map(PolyglotEntry::from_bytes).collect()
}

#[test]
fn an_entry_has_the_bytes_of_the_format() {
    let bytes = cut_polyglot(&PLIES, b"e4; count 258").unwrap();
    assert_eq!(bytes, b"\x46\x3b\x96\x18\x16\x91\xfc\x9c\x03\x1c\x01\x02\0\0\0\0");
}

#[test]
fn a_header_a_struck_move_and_a_repeat_are_sound() {
    let e4 = encoded("e2e4");
    assert_eq!(check_polyglot("book", &book(&[(0, u16::MAX), (1, 0), (1, e4), (1, e4)])), Ok(()));
    for moveless in [&[][..], &[(0, e4)], &[(1, 0)]] {
        let message = refusal(&book(moveless));
        assert_eq!(message, format!("book: the Polyglot book has no moves\n{WHAT_IS_READ}"));
    }
}

#[test]
fn a_move_is_accepted_if_some_piece_can_make_it() {
    // A queen has 1,456 moves and a knight 336. Each side has 22 ways to the last rank.
    let possible = 1456 + 336 + 2 * 22 * 4;
    let is_accepted = |&played: &u16| check_polyglot("book", &book(&[(1, played)])).is_ok();
    assert_eq!((0..=u16::MAX).filter(is_accepted).count(), possible);
}

#[test]
fn an_error_names_its_entry() {
    let e4 = encoded("e2e4");
    for (bytes, words) in [
        (book(&[(2, e4), (1, e4)]), "is below"),
        (book(&[(2, e4), (0, e4)]), "is below"),
        (book(&[(1, e4), (1, encoded("e2e4q"))]), "its move e2e4q"),
        (book(&[(1, e4), (1, 0x5000 | e4)]), "promotes to no piece"),
        (book(&[(1, e4), (2, e4)])[..31].to_vec(), "it has 15 bytes"),
    ] {
        let message = refusal(&bytes);
        assert!(message.starts_with("book: invalid Polyglot entry 2, at byte 16: "), "{message}");
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn another_format_is_named() {
    for (bytes, name) in [
        (&b"1. e4 e5 2. Nf3\n"[..], "text"),
        (b"\xff\xfe1\0.\0", "text"),
        (b"version https://git-lfs.github.com/spec/v1\n", "a Git LFS pointer"),
    ] {
        assert!(refusal(bytes).starts_with(&format!("book: this is {name}")), "{name}");
    }
    for archive_or_arena in [&b"PK\x03\x04\x14\0"[..], b"\x03ABK\x70\x62\0\0"] {
        assert!(refusal(archive_or_arena).ends_with(WHAT_IS_READ));
    }
    assert!(errors(&FEN, book(&[(1, encoded("e2e4"))]))[0].contains("`include_polyglot!`"));
}

#[test]
fn large_counts_are_scaled_together_and_none_becomes_zero() {
    let weights = |text: &str| cut(text).iter().map(|entry| entry.weight).collect::<Vec<_>>();
    assert_eq!(weights("e4; count 65535\nd4; count 7"), [65535, 7]);
    assert_eq!(
        weights("c4; count 1\ne4; count 300000\nd4; count 100000\na3; count 0"),
        [1, 65535, 21845, 0]
    );
    assert_eq!(weights("e4; count 18446744073709551615\ne4\nd4"), [65535, 1]);
    assert_eq!(weights("e4 e5; count 9\nd4; count 655350"), [1, 65535, 9]);
}

#[test]
fn results_weigh_the_moves_that_are_played_often_enough() {
    let weights = |min_count, text: &str| {
        let plies = Some(PlyOptions { results: true, min_count, ..PlyOptions::ALL });
        let bytes = cut_polyglot(&Request { plies, ..PLIES }, text.as_bytes())?;
        let entries = bytes.as_chunks().0.iter().map(PolyglotEntry::from_bytes);
        Ok::<Vec<u16>, Vec<String>>(entries.map(|entry| entry.weight).collect())
    };
    let games = "1. e4 1-0\n1. e4 1/2-1/2\n1. d4 0-1\n1. d4 1/2-1/2\n1. c4 1-0\n1. a3 *\n1. h3 0-1";
    assert_eq!(weights(0, games), Ok(vec![3, 1, 2]));
    assert_eq!(weights(2, games), Ok(vec![3, 1]));
    let often = "[Count \"65535\"]\n1. e4 1-0\n[Count \"1\"]\n1. d4 1/2-1/2";
    assert_eq!(weights(0, often), Ok(vec![65535, 1]));
    assert!(weights(0, "1. e4 0-1").unwrap_err()[0].contains("`results` leaves the book empty"));
    assert!(weights(0, "1. e4 *").unwrap_err()[0].contains("no game has a result"));
}

#[test]
fn a_file_of_any_other_length_may_be_no_polyglot_book() {
    // A book of the engine Crafty starts with a table of offsets, in which -1 stands for none.
    let crafty = [[0xFF; 4].repeat(32_768), vec![3; 4 + 24 * 3]].concat();
    let message = refusal(&crafty);
    assert!(message.contains("it has 12 bytes, expected 16"), "{message}");
    assert!(message.contains("may be no Polyglot book"), "{message}");
}

#[test]
fn castling_is_cut_as_the_king_taking_its_rook() {
    assert_eq!(cut("@ moves O-O")[0].played.0, encoded("e1h1"));
}

#[test]
fn a_pinned_pawn_keeps_its_en_passant_square_in_the_key() {
    let text = "k3r3/8/8/3pP3/8/8/8/4K3 w - - sm e6\nk3r3/8/8/3pP3/8/8/8/4K3 w - d6 sm e6";
    let [first, second] = cut(text)[..] else { panic!("expected two entries") };
    assert_ne!(first.key, second.key);
}
