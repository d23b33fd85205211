//! The end of a game.

use std::cmp::Ordering;

use crate::sets::grown;
use crate::{Position, Side};

/// A game is drawn after this many turns in a row with no copy.
const MOST_HALFMOVES: u32 = 100;

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player has more stones.
    Win(Side),
    /// Both have as many, or the halfmove clock has run out.
    Draw,
}

impl Position {
    /// How the game has ended, if it has. It ends when a player has no stones, when neither can
    /// move, or when the halfmove clock reaches 100.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        let first = self.side_bitboard(Side::First);
        let second = self.side_bitboard(Side::Second);
        let someone_can_move = grown(grown(first | second)) & self.open_squares() != 0;
        if first != 0 && second != 0 && someone_can_move {
            return (self.halfmove_clock() >= MOST_HALFMOVES).then_some(Outcome::Draw);
        }
        Some(match first.count_ones().cmp(&second.count_ones()) {
            Ordering::Greater => Outcome::Win(Side::First),
            Ordering::Less => Outcome::Win(Side::Second),
            Ordering::Equal => Outcome::Draw,
        })
    }
}
