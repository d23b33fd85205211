//! A move as engines write it.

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
