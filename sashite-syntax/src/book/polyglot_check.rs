//! Checks the bytes of a Polyglot book. Its positions cannot be known from their keys, so a move is
//! checked only for its form.

use thiserror::Error;

use super::polyglot::{PolyglotEntry, PolyglotMove};
use crate::rules::EngineMove;
use crate::text::limits::MIB;

/// Mebibytes in a Polyglot book.
pub const POLYGLOT_MIB: usize = 256;
const LEN: usize = PolyglotEntry::LEN;
/// So many entries tell a Polyglot book from any other file.
const TELLING_ENTRIES: usize = 256;

/// Why some bytes are no Polyglot book. Its message is one line, which names any entry at fault.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error(transparent)]
pub struct PolyglotError(BadPolyglot);

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
enum BadPolyglot {
    #[error("the Polyglot book is larger than the limit of {POLYGLOT_MIB} MiB")]
    TooLarge,
    #[error("the Polyglot book has no moves")]
    NoMoves,
    #[error("invalid Polyglot entry {}, at byte {}: {reason}", .index + 1, .index * LEN)]
    Entry { index: usize, reason: BadEntry },
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
enum BadEntry {
    #[error(
        "it has {0} bytes, expected {LEN}; the file may be no Polyglot book, or one that was cut short or saved as text"
    )]
    Short(usize),
    #[error(
        "its key {key:016x} is below the {last_key:016x} before it; the file may be no Polyglot book, or two that were joined"
    )]
    OutOfOrder { key: u64, last_key: u64 },
    #[error("its move {:#06x} promotes to no piece of chess", .0.0)]
    Promotion(PolyglotMove),
    #[error("no piece can make its move {}", .0.as_str())]
    Impossible(EngineMove),
}

impl BadEntry {
    const fn at(self, index: usize) -> PolyglotError {
        PolyglotError(BadPolyglot::Entry { index, reason: self })
    }
}

/// Whether `bytes` start as a Polyglot book does. Text has no zeros, and UTF-16 has no such entries.
pub fn is_polyglot(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(TELLING_ENTRIES * LEN) / LEN * LEN];
    head.contains(&0) && check_polyglot(head).is_ok()
}

/// Says what is wrong with a book, if anything is.
pub fn check_polyglot(bytes: &[u8]) -> Result<(), PolyglotError> {
    if bytes.len() as u64 > POLYGLOT_MIB as u64 * MIB {
        return Err(PolyglotError(BadPolyglot::TooLarge));
    }
    let (entries, spare) = bytes.as_chunks::<LEN>();
    if !spare.is_empty() {
        return Err(BadEntry::Short(spare.len()).at(entries.len()));
    }
    // A book has few distinct moves, so each is judged once, and then gets a bit here.
    let mut known_moves = [0_u8; (1 << u16::BITS) / 8];
    let mut has_move = false;
    let mut last_key = 0;
    let mut index = 0;
    // Plain indexing, because macros run unoptimised.
    while index < entries.len() {
        let PolyglotEntry { key, played, .. } = PolyglotEntry::from_bytes(&entries[index]);
        if key < last_key {
            return Err(BadEntry::OutOfOrder { key, last_key }.at(index));
        }
        let known = &mut known_moves[played.0 as usize / 8];
        let bit = 1 << (played.0 % 8);
        // Entries with the key 0 are a header, and the move 0 is one that has been struck out.
        if key != 0 && played.0 != 0 && *known & bit == 0 {
            check_move(played).map_err(|reason| reason.at(index))?;
            *known |= bit;
            has_move = true;
        }
        last_key = key;
        index += 1;
    }
    if has_move { Ok(()) } else { Err(PolyglotError(BadPolyglot::NoMoves)) }
}

/// Refuses a move that no piece could make in any position.
fn check_move(played: PolyglotMove) -> Result<(), BadEntry> {
    let text = played.text().ok_or(BadEntry::Promotion(played))?;
    let [from_file, from_rank, to_file, to_rank, promotion] = text.characters;
    let files = from_file.abs_diff(to_file);
    let ranks = from_rank.abs_diff(to_rank);
    let is_possible = if promotion == 0 {
        let is_along_line = files == 0 || ranks == 0 || files == ranks;
        let is_jump = files * ranks == 2;
        files + ranks > 0 && (is_along_line || is_jump)
    } else {
        files <= 1 && matches!([from_rank, to_rank], [b'7', b'8'] | [b'2', b'1'])
    };
    if is_possible { Ok(()) } else { Err(BadEntry::Impossible(text)) }
}
