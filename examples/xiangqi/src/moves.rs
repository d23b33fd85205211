//! Legal moves, and playing them.

use crate::{Move, Position, Side, Square};

impl Position {
    /// Every legal move. A player who has none has lost, in check or not.
    #[must_use]
    pub fn moves(&self) -> Vec<Move> {
        self.legal_steps().map(|(from, to)| Move::Step { from, to, promotion: None }).collect()
    }

    /// The position after `chosen`, if that is one of the legal [`moves`](Self::moves).
    #[must_use]
    pub fn play(&self, chosen: Move) -> Option<Self> {
        let Move::Step { from, to, promotion: None } = chosen else { return None };
        self.legal_steps().any(|legal| legal == (from, to)).then(|| self.after(from, to))
    }

    /// The number of ways to play `depth` moves. Move generators are compared by it.
    #[must_use]
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            _ => self.legal_steps().map(|(from, to)| self.after(from, to).perft(depth - 1)).sum(),
        }
    }

    /// The square that each legal move leaves, and the one that it reaches.
    fn legal_steps(&self) -> impl Iterator<Item = (Square, Square)> {
        self.pieces()
            .filter(|(_, piece)| piece.side == self.turn())
            .flat_map(|(from, piece)| self.reach(from, piece).into_iter().map(move |to| (from, to)))
            .filter(|&(from, to)| self.is_safe(from, to))
    }

    fn is_safe(&self, from: Square, to: Square) -> bool {
        let next = self.after(from, to);
        !next.generals_face() && !next.is_in_check(self.turn())
    }

    fn after(&self, from: Square, to: Square) -> Self {
        let captures = self.get(to).is_some();
        let ends_round = self.turn() == Side::Second;
        self.with(to, self.get(from))
            .with(from, None)
            .with_turn(!self.turn())
            .with_halfmove_clock(if captures { 0 } else { self.halfmove_clock().saturating_add(1) })
            .with_move_number(self.move_number().saturating_add(ends_round.into()))
    }
}
