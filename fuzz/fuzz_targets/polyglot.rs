//! Polyglot books: no bytes make the check or a look-up panic, and each move that is given is legal.
//!
//! The first line of the input is tried as a position, and the rest as entries.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sashite::{Fen, fen};
use sashite_formats::check_polyglot;

const ENTRY_BYTES: usize = 16;

fuzz_target!(|bytes: &[u8]| {
    if let Err(message) = check_polyglot("book", bytes) {
        assert!(message.starts_with("book: "));
    }
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let written = parts.next().and_then(|line| str::from_utf8(line).ok()?.parse().ok());
    let position: Fen = written.unwrap_or(fen!("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6"));
    let entries = parts.next().unwrap_or(bytes);
    look_up(&position, entries);

    // Chance would never find the position's key, so each entry is given it.
    let mut keyed = entries.to_vec();
    for entry in keyed.as_chunks_mut::<ENTRY_BYTES>().0 {
        entry[..size_of::<u64>()].copy_from_slice(&position.polyglot_key().to_be_bytes());
    }
    look_up(&position, &keyed);
});

fn look_up(position: &Fen, bytes: &[u8]) {
    // A book needs bytes that live for ever, so `fuzz/run` bounds the number of runs of this target.
    let book = sashite::__private::polyglot(Box::leak(bytes.into()));
    let has_weight = book.moves(position).any(|(_, weight)| weight > 0);
    assert_eq!(book.choose_move(position, bytes.len() as u64).is_some(), has_weight);
    if position.legal_chess960().is_err() {
        return;
    }
    for (played, _) in book.moves(position) {
        let after = position.play(&played.to_string()).unwrap();
        assert_eq!(position.play(&format!("{played:#}")).as_ref(), Ok(&after));
        assert_eq!(after.piece_at(played.to()).map(|piece| piece.side()), Some(position.turn()));
    }
}
