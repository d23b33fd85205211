//! The fields of a variant's FEN, which are checked for their form and kept as they were given.

use super::bytes::{WORD, put, word_at};
use crate::value::limits::GAME_COUNTERS;
use crate::value::prefix;

/// A flag that is set if the text had no castling and en passant fields. It must stay first,
/// because `GameState::identity` skips the first byte.
const PAIR_OMITTED_AT: usize = 0;
/// Makruk's number: a flag that is set if there is one, and then a word.
const COUNT_AT: usize = PAIR_OMITTED_AT + 1;
/// An entry for each of the two [`CheckCounts`].
const CHECKS_AT: usize = COUNT_AT + 1 + WORD;
/// An entry of checks is a flag that is set if they were given, and then a byte for each side.
const CHECKS_ENTRY_LEN: usize = 3;
/// The castling letters, padded with zeros.
const CASTLING_AT: usize = CHECKS_AT + 2 * CHECKS_ENTRY_LEN;
/// A word for each counter of a plain game. Such a game has no castling, so they take that room.
/// They leave its first byte zero, so that they are never read as castling letters.
const COUNTERS_AT: usize = CASTLING_AT + 1;
const _: () = assert!(GAME_COUNTERS * WORD < VariantFields::MOST_RIGHTS);

/// Castling, makruk's number, and the counts of three-check, or else a plain game's counters. Bytes
/// that are all zero mean that the text had `- -` and no counts.
#[derive(Clone, Copy, Debug)]
pub struct VariantFields(pub(super) [u8; Self::LEN]);

/// The two ways to count checks.
#[derive(Clone, Copy)]
pub enum CheckCounts {
    /// The checks that remain, written as `3+3` before the counters.
    Left,
    /// The checks that were given, written as `+0+0` after the counters.
    Given,
}

impl VariantFields {
    /// The most letters in the castling field.
    pub(crate) const MOST_RIGHTS: usize = 24;
    pub(super) const LEN: usize = CASTLING_AT + Self::MOST_RIGHTS;
    /// What a position has if its text says nothing else.
    pub const DEFAULT: Self = Self([0; Self::LEN]);

    /// Reads the fields from their bytes. Missing bytes at the end count as zeros.
    pub(super) const fn from_bytes(bytes: &[u8]) -> Self {
        let mut fields = Self::DEFAULT;
        put(&mut fields.0, 0, bytes);
        fields
    }

    /// The bytes without their trailing zeros, which is how a book stores them.
    pub(super) fn trimmed(&self) -> &[u8] {
        // Most records have the defaults, and one comparison is quicker than the search below.
        if self.0 == Self::DEFAULT.0 {
            return &[];
        }
        let last_nonzero = self.0.iter().rposition(|&byte| byte != 0);
        let len = last_nonzero.map_or(0, |last| last + 1);
        &self.0[..len]
    }

    /// Whether the text had neither castling nor en passant, not even as `- -`.
    pub(crate) const fn omits_pair(&self) -> bool {
        self.0[PAIR_OMITTED_AT] == 1
    }

    pub(crate) const fn omit_pair(&mut self) {
        self.0[PAIR_OMITTED_AT] = 1;
    }

    /// Borrows the castling letters from `bytes`, which start with these fields.
    pub(super) const fn castling_in(bytes: &[u8]) -> &str {
        let letters = bytes.split_at(CASTLING_AT).1;
        let mut len = 0;
        while len < Self::MOST_RIGHTS && letters[len] != 0 {
            len += 1;
        }
        prefix(letters, len)
    }

    /// The letters of the castling rights, as they were written.
    pub const fn castling(&self) -> &str {
        Self::castling_in(&self.0)
    }

    /// Sets at most [`MOST_RIGHTS`](Self::MOST_RIGHTS) letters.
    pub(crate) const fn set_castling(&mut self, letters: &[u8]) {
        let mut padded = [0; Self::MOST_RIGHTS];
        put(&mut padded, 0, letters);
        put(&mut self.0, CASTLING_AT, &padded);
    }

    /// The counter of a plain game that is declared at `index`.
    pub const fn counter(&self, index: usize) -> u32 {
        word_at(&self.0, COUNTERS_AT + index * WORD) as u32
    }

    /// Sets the counter of a plain game that is declared at `index`.
    pub const fn set_counter(&mut self, index: usize, value: u32) {
        put(&mut self.0, COUNTERS_AT + index * WORD, &value.to_le_bytes());
    }

    /// The number that makruk writes in place of an en passant square.
    pub const fn count(&self) -> Option<u32> {
        if self.0[COUNT_AT] == 0 { None } else { Some(word_at(&self.0, COUNT_AT + 1) as u32) }
    }

    /// Sets or clears makruk's number.
    pub const fn set_count(&mut self, count: Option<u32>) {
        let [a, b, c, d] = if let Some(count) = count { count.to_le_bytes() } else { [0; WORD] };
        put(&mut self.0, COUNT_AT, &[count.is_some() as u8, a, b, c, d]);
    }

    /// Each side's count of checks, if the text gave them in the form `which`.
    pub const fn checks(&self, which: CheckCounts) -> Option<[u8; 2]> {
        let at = CHECKS_AT + CHECKS_ENTRY_LEN * which as usize;
        if self.0[at] == 0 { None } else { Some([self.0[at + 1], self.0[at + 2]]) }
    }

    /// Sets or clears each side's count of checks in the form `which`.
    pub const fn set_checks(&mut self, which: CheckCounts, counts: Option<[u8; 2]>) {
        let bytes = if let Some([first, second]) = counts {
            [1, first, second]
        } else {
            [0; CHECKS_ENTRY_LEN]
        };
        put(&mut self.0, CHECKS_AT + CHECKS_ENTRY_LEN * which as usize, &bytes);
    }
}
