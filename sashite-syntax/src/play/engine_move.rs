use crate::value::prefix;

/// A move as engines write it, in UCI or USI: four characters, and a fifth for a promotion.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct EngineMove {
    /// The last is zero where there is no promotion.
    pub(super) characters: [u8; 5],
}

impl EngineMove {
    /// What UCI writes for a turn that is passed.
    pub(crate) const NULL: Self = Self { characters: *b"0000\0" };

    /// Its text.
    pub fn as_str(&self) -> &str {
        let len = if self.characters[4] == 0 { 4 } else { 5 };
        prefix(&self.characters, len)
    }
}
