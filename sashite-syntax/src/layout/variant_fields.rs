//! The fields of a variant's FEN, which are checked for their form and kept as they were given.

use super::{put, word_at};
use crate::value::prefix;

const PAIR_OMITTED: usize = 0;
/// A flag and a word.
const COUNT: usize = 1;
/// For each of [`CheckCounts`], a flag and a count for each side.
const CHECKS: usize = 6;
const CASTLING: usize = 12;

/// Castling, makruk's number, and the counts of three-check. All zeros is `- -` and no counts.
#[derive(Clone, Copy, Debug)]
pub struct VariantFields(pub(super) [u8; Self::LEN]);

/// The two ways to count checks.
#[derive(Clone, Copy)]
pub enum CheckCounts {
    /// `3+3`, before the counters.
    Left,
    /// `+0+0`, after them.
    Given,
}

impl VariantFields {
    pub(crate) const MOST_RIGHTS: usize = 24;
    pub(super) const LEN: usize = CASTLING + Self::MOST_RIGHTS;
    /// What a position has if its text says nothing else.
    pub const DEFAULT: Self = Self([0; Self::LEN]);

    /// From its bytes, of which zeros at the end may be left out.
    pub(super) const fn from_bytes(bytes: &[u8]) -> Self {
        let mut fields = Self::DEFAULT;
        put(&mut fields.0, 0, bytes);
        fields
    }

    pub(super) fn trimmed(&self) -> &[u8] {
        if self.0 == Self::DEFAULT.0 {
            return &[];
        }
        &self.0[..self.0.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]
    }

    /// Whether the text had neither castling nor en passant, not even as `- -`.
    pub(crate) const fn omits_pair(&self) -> bool {
        self.0[PAIR_OMITTED] == 1
    }

    pub(crate) const fn omit_pair(&mut self) {
        self.0[PAIR_OMITTED] = 1;
    }

    /// The castling letters in bytes that start with these fields.
    pub(super) const fn castling_in(bytes: &[u8]) -> &str {
        let (letters, mut len) = (bytes.split_at(CASTLING).1, 0);
        while len < Self::MOST_RIGHTS && letters[len] != 0 {
            len += 1;
        }
        prefix(letters, len)
    }

    pub(crate) const fn castling(&self) -> &str {
        Self::castling_in(&self.0)
    }

    /// Sets at most [`MOST_RIGHTS`](Self::MOST_RIGHTS) letters.
    pub(crate) const fn set_castling(&mut self, letters: &[u8]) {
        let mut padded = [0; Self::MOST_RIGHTS];
        put(&mut padded, 0, letters);
        put(&mut self.0, CASTLING, &padded);
    }

    /// The number that makruk writes in place of an en passant square.
    pub const fn count(&self) -> Option<u32> {
        if self.0[COUNT] == 0 { None } else { Some(word_at(&self.0, COUNT + 1) as u32) }
    }

    /// Sets or clears that number.
    pub const fn set_count(&mut self, count: Option<u32>) {
        let [a, b, c, d] = if let Some(count) = count { count.to_le_bytes() } else { [0; 4] };
        put(&mut self.0, COUNT, &[count.is_some() as u8, a, b, c, d]);
    }

    /// Each side's count.
    pub const fn checks(&self, which: CheckCounts) -> Option<[u8; 2]> {
        let at = CHECKS + 3 * which as usize;
        if self.0[at] == 0 { None } else { Some([self.0[at + 1], self.0[at + 2]]) }
    }

    /// Sets or clears each side's count.
    pub const fn set_checks(&mut self, which: CheckCounts, counts: Option<[u8; 2]>) {
        let bytes = if let Some([first, second]) = counts { [1, first, second] } else { [0; 3] };
        put(&mut self.0, CHECKS + 3 * which as usize, &bytes);
    }
}
