//! The names of a move: as engines write it, as SAN tells it from another, and by its wing of
//! castling.

use core::fmt;

use crate::text::prefix;

/// A move as engines write it, in UCI or USI: four characters, and a fifth for a promotion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EngineMove {
    /// The last is zero where there is no promotion.
    pub characters: [u8; 5],
}

impl EngineMove {
    /// What UCI writes for a turn that is passed.
    pub const NULL: Self = Self { characters: *b"0000\0" };

    /// The move whose text is `word`, which has at most five characters.
    pub fn new(word: &[u8]) -> Self {
        let mut characters = [0; 5];
        characters[..word.len()].copy_from_slice(word);
        Self { characters }
    }

    /// A number that differs for each move, in its low bits as in its high ones.
    pub const fn spread(self) -> u64 {
        const ODD_MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
        let [a, b, c, d, e] = self.characters;
        let spread = u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]).wrapping_mul(ODD_MULTIPLIER);
        spread ^ (spread >> 32)
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        let len = if self.characters[4] == 0 { 4 } else { 5 };
        prefix(&self.characters, len)
    }
}

/// A chess move with as much of its origin as tells it from another, such as `Nbd2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PreciseMove {
    /// The piece's letter, the origin's file and rank, and the target's. A part left out is zero.
    pub(crate) characters: [u8; 5],
}

impl fmt::Display for PreciseMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut written = self.characters.into_iter().filter(|&byte| byte != 0);
        written.try_for_each(|byte| char::from(byte).fmt(f))
    }
}

/// The side of its king on which a rook castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wing {
    /// Towards the h-file: short castling.
    King,
    /// Towards the a-file: long castling.
    Queen,
}

impl Wing {
    /// What FEN writes for Black's right on this wing.
    pub(crate) const fn letter(self) -> u8 {
        match self {
            Self::King => b'k',
            Self::Queen => b'q',
        }
    }
}

/// Writes `king side` or `queen side`.
impl fmt::Display for Wing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::King => "king side",
            Self::Queen => "queen side",
        })
    }
}
