//! Polyglot books: no bytes make the check or a look-up panic, the macro and `from_bytes` accept the
//! same books, and each move that is given is legal.
//!
//! The first line of the input is tried as a position, and the rest as entries.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sashite::{Fen, PolyglotBuf, fen};
use sashite_formats::check_polyglot;

const ENTRY_BYTES: usize = 16;

fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let written = parts.next().and_then(|line| str::from_utf8(line).ok()?.parse().ok());
    let position: Fen = written.unwrap_or(fen!("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6"));
    look_up(&position, bytes.to_vec());

    // Chance would seldom give a sound book, and never the position's key. So every other entry is
    // given that key, the refused ones are left out, and the rest are sorted.
    let mut entries = parts.next().unwrap_or(bytes).as_chunks::<ENTRY_BYTES>().0.to_vec();
    for entry in entries.iter_mut().step_by(2) {
        *entry.first_chunk_mut().unwrap() = position.polyglot_key().to_be_bytes();
    }
    entries.retain(|entry| PolyglotBuf::from_bytes(entry.to_vec()).is_ok());
    entries.sort_unstable();
    assert_eq!(look_up(&position, entries.concat()), !entries.is_empty());
});

/// Returns whether `bytes` are a book.
fn look_up(position: &Fen, bytes: Vec<u8>) -> bool {
    let random = bytes.len() as u64;
    let compiles = check_polyglot("book", &bytes).is_ok();
    let opened = PolyglotBuf::from_bytes(bytes);
    assert_eq!(opened.is_ok(), compiles);
    let Ok(book) = opened.inspect_err(|error| assert!(!error.to_string().contains('\n'))) else {
        return false;
    };
    let has_weight = book.moves(position).any(|(_, weight)| weight > 0);
    assert_eq!(book.choose_move(position, random).is_some(), has_weight);
    if position.legal_chess960().is_err() {
        return true;
    }
    for (played, _) in book.moves(position) {
        let after = position.play(&played.to_string()).unwrap();
        assert_eq!(position.play(&format!("{played:#}")).as_ref(), Ok(&after));
        assert_eq!(after.piece_at(played.to()).map(|piece| piece.side()), Some(position.turn()));
    }
    true
}
