//! The fields of a declared game's FEN that decide which moves a position has.

use crate::game::{CheckCounts, DeclaredFields};
use crate::token::Side;

/// The checks that win a game of three-check.
const CHECKS_TO_WIN: u8 = 3;

/// The castling rights and the counts of checks. Each is `None` where a text leaves it out.
#[derive(Clone, Copy)]
pub struct Standing {
    /// For each side, a bit for each letter of its rights, so that their order plays no part.
    castling: Option<[u32; 2]>,
    checks_left: Option<[u8; 2]>,
}

impl Standing {
    /// That of a position with these `fields`.
    pub fn of(fields: &DeclaredFields) -> Self {
        let mut castling = [0; 2];
        for letter in fields.castling().bytes() {
            castling[Side::of(letter) as usize] |= 1 << (letter.to_ascii_lowercase() - b'a');
        }
        let left_after = |given: [u8; 2]| given.map(|count| CHECKS_TO_WIN.wrapping_sub(count));
        let from_given = fields.checks(CheckCounts::Given).map(left_after);
        Self {
            castling: (!fields.omits_pair()).then_some(castling),
            checks_left: fields.checks(CheckCounts::Left).or(from_given),
        }
    }

    /// Whether the two are equal in each part that both have.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let castling = self.castling.zip(other.castling);
        let checks = self.checks_left.zip(other.checks_left);
        castling.is_none_or(|(ours, theirs)| ours == theirs)
            && checks.is_none_or(|(ours, theirs)| ours == theirs)
    }
}
