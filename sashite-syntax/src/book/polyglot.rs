//! The entries of a Polyglot book, which is nothing but entries in the order of their keys.

use crate::rules::EngineMove;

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
