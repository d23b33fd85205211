//! The entries of a Polyglot book, which is nothing but entries in the order of their keys.
//!
//! Its positions cannot be known from their keys, so a move is checked only for its form.

use thiserror::Error;

use crate::rules::EngineMove;
use crate::text::limits::MIB;

/// One move from one position.
#[derive(Clone, Copy)]
pub struct PolyglotEntry {
    /// The position's key.
    pub key: u64,
    /// The move, with castling as the king taking its rook or, in some books, as `e1g1`.
    pub played: PolyglotMove,
    /// How often the move is to be chosen, beside the position's others.
    pub weight: u16,
}

impl PolyglotEntry {
    /// The bytes of an entry. Numbers are big-endian, and the last four bytes are for engines that
    /// learn.
    pub const LEN: usize = 16;

    /// Reads an entry.
    #[inline]
    pub const fn from_bytes(bytes: &[u8; Self::LEN]) -> Self {
        let bits = u128::from_be_bytes(*bytes);
        Self {
            key: (bits >> 64) as u64,
            played: PolyglotMove((bits >> 48) as u16),
            weight: (bits >> 32) as u16,
        }
    }

    /// The inverse of [`from_bytes`](Self::from_bytes).
    pub const fn to_bytes(self) -> [u8; Self::LEN] {
        let Self { key, played: PolyglotMove(played), weight } = self;
        ((key as u128) << 64 | (played as u128) << 48 | (weight as u128) << 32).to_be_bytes()
    }
}

/// The entries of a `book`, from the first whose key is at least `key`.
///
/// This is an interpolation search. Keys are spread evenly, so a key says about where it stands, and
/// the key that is found there says how far off that guess was. It saves most steps of a binary
/// search, each of which waits for memory.
pub fn entries_from(book: &[u8], key: u64) -> &[[u8; PolyglotEntry::LEN]] {
    const CORRECTIONS: usize = 2;
    /// After those, a guess is seldom off by more entries than this.
    const MARGIN: usize = 8;

    let (entries, _) = book.as_chunks();
    let Some(last) = entries.len().checked_sub(1) else { return entries };
    let key_of = |bytes: &_| PolyglotEntry::from_bytes(bytes).key;
    let likely_place = |key: u64| ((u128::from(key) * entries.len() as u128) >> u64::BITS) as usize;
    let mut guess = likely_place(key);
    for _ in 0..CORRECTIONS {
        let found = key_of(&entries[guess]);
        guess = (guess + likely_place(key)).saturating_sub(likely_place(found)).min(last);
    }

    let start = guess.saturating_sub(MARGIN);
    let end = (guess + MARGIN).min(last);
    let is_earlier = |bytes: &_| key_of(bytes) < key;
    let first = if is_earlier(&entries[start]) && !is_earlier(&entries[end]) {
        start + entries[start..end].iter().filter(|bytes| is_earlier(bytes)).count()
    } else {
        entries.partition_point(is_earlier)
    };
    &entries[first..]
}

/// From the lowest bit up, three bits each: the target's file and rank, the origin's file and rank,
/// and the promotion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PolyglotMove(pub u16);

/// The last character of a move in UCI, by the number of its promotion.
const PROMOTIONS: [u8; 5] = *b"\0nbrq";

impl PolyglotMove {
    /// The move that `text` spells, which must be UCI.
    pub fn of(text: EngineMove) -> Self {
        let [from_file, from_rank, to_file, to_rank, letter] = text.characters;
        let square = |file: u8, rank: u8| u16::from(rank - b'1') << 3 | u16::from(file - b'a');
        let promotion = PROMOTIONS.iter().position(|&known| known == letter).unwrap_or(0) as u16;
        Self(promotion << 12 | square(from_file, from_rank) << 6 | square(to_file, to_rank))
    }

    /// The move in UCI, unless its promotion is none that the format has.
    #[inline]
    pub fn text(self) -> Option<EngineMove> {
        let field = |shift: u32| (self.0 >> shift & 0b111) as u8;
        let promotion = *PROMOTIONS.get(usize::from(self.0 >> 12))?;
        let characters =
            [b'a' + field(6), b'1' + field(9), b'a' + field(0), b'1' + field(3), promotion];
        Some(EngineMove { characters })
    }
}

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
