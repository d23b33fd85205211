//! What a game with `notation = plain` declares about its own text.

use core::fmt::{self, Write};

use super::Field;
use super::limits::GAME_COUNTERS;

/// The keys `turn`, `empty` and `counters` of a declaration.
pub struct PlainDialect {
    /// The word for each side to move.
    pub turns: [&'static str; 2],
    /// The character that is written for each empty square, in place of counts.
    pub empty: Option<u8>,
    /// The numbers after the side to move, in the order written.
    pub counters: &'static [Counter],
}

/// One of the numbers after the side to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Counter {
    /// The name of its method, such as `move_number`.
    pub name: &'static str,
    /// Its value in a text that leaves it out.
    pub default: u32,
}

/// Writes the name as words, such as `move number`.
impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut spaced = self.name.chars().map(|found| if found == '_' { ' ' } else { found });
        spaced.try_for_each(|character| f.write_char(character))
    }
}

/// The place of a counter among a game's. It is an enum so that a `Field` stays one byte.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are ordinals")]
pub enum CounterSlot {
    First,
    Second,
    Third,
    Fourth,
}

impl PlainDialect {
    /// The fields that follow the side to move.
    pub(super) const fn fields(&self) -> &'static [Field] {
        const ALL: &[Field; GAME_COUNTERS] = &[
            Field::Counter(CounterSlot::First),
            Field::Counter(CounterSlot::Second),
            Field::Counter(CounterSlot::Third),
            Field::Counter(CounterSlot::Fourth),
        ];
        ALL.split_at(self.counters.len()).0
    }
}
