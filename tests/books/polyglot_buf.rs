//! Polyglot books that are opened at run time.

use allocation_counter::measure;
use sashite::{Fen, Polyglot, PolyglotBuf, fen, include_polyglot};

use crate::listed;

const ENTRY_BYTES: usize = 16;
const E2E4: u16 = 0x031C;
static ODD: Polyglot = include_polyglot!("tests/books/files/odd.bin");

fn entry(key: u64, played: u16, weight: u16) -> [u8; ENTRY_BYTES] {
    (u128::from(key) << 64 | u128::from(played) << 48 | u128::from(weight) << 32).to_be_bytes()
}

fn refusal(bytes: Vec<u8>) -> String {
    PolyglotBuf::from_bytes(bytes).unwrap_err().to_string()
}

#[test]
fn it_answers_as_the_built_in_book_does() {
    let opened = PolyglotBuf::from_bytes(std::fs::read("tests/books/files/odd.bin").unwrap());
    for book in [opened.unwrap(), PolyglotBuf::from(ODD)] {
        assert_eq!((book.len(), book.is_empty(), book.as_bytes()), (16, false, ODD.as_bytes()));
        assert_eq!(format!("{book:?}"), "PolyglotBuf { len: 16, .. }");
        let castling = fen!("r3k2r/8/8/8/8/8/8/R3K2R b KQkq -");
        assert_eq!(listed(book.moves(&castling)), ["e8g8 3", "e8c8 4"]);
        for position in [fen!("startpos"), fen!("1. e4"), castling] {
            assert!(book.moves(&position).eq(ODD.moves(&position)));
            for random in 0..10 {
                assert_eq!(book.choose_move(&position, random), ODD.choose_move(&position, random));
            }
        }
    }
}

#[test]
fn nothing_is_copied_or_allocated() {
    let bytes = ODD.as_bytes().to_vec();
    let address = bytes.as_ptr();
    let heap = measure(|| {
        let opened = PolyglotBuf::from_bytes(bytes).unwrap();
        assert_eq!(opened.as_bytes().as_ptr(), address);
        assert!(opened.choose_move(&fen!("startpos"), 0).is_some());
        let built_in = PolyglotBuf::from(ODD);
        assert_eq!(built_in.clone().as_bytes().as_ptr(), ODD.as_bytes().as_ptr());
    });
    assert_eq!(heap.count_total, 0);
}

#[test]
fn moves_outlive_their_position() {
    let book = PolyglotBuf::from(ODD);
    let moves = book.moves(&Fen::parse_command("position startpos").unwrap());
    assert_eq!(moves.count(), 4);
}

#[test]
fn an_error_names_its_entry_in_one_line() {
    for (second, words) in [
        (&entry(1, E2E4, 1)[..], "its key 0000000000000001 is below"),
        (&entry(2, 0x4000 | E2E4, 1), "no piece can make its move e2e4q"),
        (&entry(2, 0x5000 | E2E4, 1), "promotes to no piece"),
        (&[0; 12], "it has 12 bytes, expected 16; the file may be no Polyglot book"),
    ] {
        let message = refusal([&entry(2, E2E4, 1), second].concat());
        assert!(message.starts_with("invalid Polyglot entry 2, at byte 16: "), "{message}");
        assert!(message.contains(words) && !message.contains('\n'), "{message}");
    }
    assert_eq!(refusal(Vec::new()), "the Polyglot book has no moves");
}

#[test]
fn a_book_has_at_most_256_mib() {
    // The zeros are a header, and the system gives them no memory until they are written.
    let book_of = |len: usize| {
        let mut bytes = vec![0; len];
        *bytes.last_chunk_mut().unwrap() = entry(fen!("startpos").polyglot_key(), E2E4, 7);
        bytes
    };
    let largest = PolyglotBuf::from_bytes(book_of(256 << 20)).unwrap();
    assert_eq!(listed(largest.moves(&fen!("startpos"))), ["e2e4 7"]);
    for excess in [1, ENTRY_BYTES] {
        assert_eq!(
            refusal(book_of((256 << 20) + excess)),
            "the Polyglot book is larger than the limit of 256 MiB"
        );
    }
}

/// The search guesses a key's place from its value, which must not matter to what it finds.
#[test]
fn every_move_is_found_however_the_keys_are_spread() {
    let start = fen!("startpos");
    let key = start.polyglot_key();
    let mut random = fastrand::Rng::with_seed(1);
    for spread in [1..=u64::MAX, 1..=key, key..=u64::MAX, key - 999..=key + 999] {
        for others in (1..60).chain([5000]) {
            let own = random.usize(0..40);
            let mut keys: Vec<u64> = (0..others).map(|_| random.u64(spread.clone())).collect();
            keys.extend(vec![key; own]);
            keys.sort_unstable();
            let bytes = keys.iter().flat_map(|&key| entry(key, E2E4, 1)).collect();
            let found = PolyglotBuf::from_bytes(bytes).unwrap().moves(&start).count();
            assert_eq!(found, keys.iter().filter(|&&other| other == key).count(), "{spread:?}");
        }
    }
}
