//! Legal moves, and playing them.

use crate::{Position, Side, Square};

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes, capturing whatever is there.
    pub to: Square,
}

impl Move {
    /// Reads two squares with a hyphen between them, such as `h3-e3`.
    #[must_use]
    pub fn parse(text: &str) -> Option<Self> {
        let (from, to) = text.split_once('-')?;
        Some(Self { from: from.parse().ok()?, to: to.parse().ok()? })
    }
}

impl Position {
    /// Every legal move. A player who has none has lost, in check or not.
    #[must_use]
    pub fn moves(&self) -> Vec<Move> {
        self.pieces()
            .filter(|(_, piece)| piece.side == self.turn())
            .flat_map(|(from, piece)| {
                self.reach(from, piece).into_iter().map(move |to| Move { from, to })
            })
            .filter(|&candidate| self.is_safe(candidate))
            .collect()
    }

    /// The position after `chosen`, if that is one of the legal [`moves`](Self::moves).
    #[must_use]
    pub fn play(&self, chosen: Move) -> Option<Self> {
        self.moves().contains(&chosen).then(|| self.after(chosen))
    }

    /// The number of ways to play `depth` moves. Move generators are compared by it.
    #[must_use]
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            _ => self.moves().into_iter().map(|chosen| self.after(chosen).perft(depth - 1)).sum(),
        }
    }

    fn is_safe(&self, candidate: Move) -> bool {
        let next = self.after(candidate);
        !next.generals_face() && !next.is_in_check(self.turn())
    }

    fn after(&self, Move { from, to }: Move) -> Self {
        let captures = self.get(to).is_some();
        let ends_round = self.turn() == Side::Second;
        self.with(to, self.get(from))
            .with(from, None)
            .with_turn(!self.turn())
            .with_halfmove_clock(if captures { 0 } else { self.halfmove_clock().saturating_add(1) })
            .with_move_number(self.move_number().saturating_add(ends_round.into()))
    }
}
