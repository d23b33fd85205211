//! Checks the bytes of a Polyglot book. Its positions cannot be known from their keys, so a move is
//! checked only for its form.

use sashite_syntax::book::{PolyglotEntry, PolyglotMove};

const LEN: usize = PolyglotEntry::LEN;
/// So many entries tell a Polyglot book from any other file.
const TELLING_ENTRIES: usize = 256;

/// Whether `bytes` start as a Polyglot book does. Text has no zeros, and UTF-16 has no such entries.
pub fn is_polyglot(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(TELLING_ENTRIES * LEN) / LEN * LEN];
    head.contains(&0) && check_entries(head) == Ok(true)
}

/// Says what is wrong with the book, if anything is.
pub(crate) fn check(bytes: &[u8]) -> Result<(), String> {
    let (entries, spare) = bytes.as_chunks::<LEN>();
    if !spare.is_empty() {
        let message = format!("it has {} bytes, expected {LEN}", spare.len());
        let help = "the file may have been cut short, or saved as text";
        return Err(format!("{}: {message}\nhelp: {help}", name_entry(entries.len())));
    }
    let has_move = check_entries(bytes)?;
    if has_move { Ok(()) } else { Err("the Polyglot book has no moves".to_owned()) }
}

/// Checks whole entries, and says whether any has a move.
fn check_entries(bytes: &[u8]) -> Result<bool, String> {
    let (entries, _) = bytes.as_chunks::<LEN>();
    // A book has few distinct moves, so each is judged once.
    let mut is_known_move = vec![false; 1 << u16::BITS];
    let is_known_move = is_known_move.as_mut_slice();
    let mut has_move = false;
    let mut last_key = 0;
    let mut index = 0;
    // Plain indexing, because macros run unoptimised.
    while index < entries.len() {
        let PolyglotEntry { key, played, .. } = PolyglotEntry::from_bytes(&entries[index]);
        if key < last_key {
            let message = format!("its key {key:016x} is below the {last_key:016x} before it");
            let help = "a book is sorted by its keys; were two books joined?";
            return Err(format!("{}: {message}\nhelp: {help}", name_entry(index)));
        }
        // Entries with the key 0 are a header, and the move 0 is one that has been struck out.
        if key != 0 && played.0 != 0 && !is_known_move[played.0 as usize] {
            check_move(played).map_err(|message| format!("{}: {message}", name_entry(index)))?;
            is_known_move[played.0 as usize] = true;
            has_move = true;
        }
        last_key = key;
        index += 1;
    }
    Ok(has_move)
}

/// How a message starts that is about the entry at `index`.
fn name_entry(index: usize) -> String {
    format!("invalid Polyglot entry {}, at byte {}", index + 1, index * LEN)
}

/// Refuses a move that no piece could make in any position.
fn check_move(played: PolyglotMove) -> Result<(), String> {
    let Some(text) = played.text() else {
        return Err(format!("its move {:#06x} promotes to no piece of chess", played.0));
    };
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
    if is_possible { Ok(()) } else { Err(format!("no piece can make its move {}", text.as_str())) }
}
