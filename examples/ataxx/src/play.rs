//! Legal moves, and playing them.

use crate::sets::{grown, jumps_from, only, squares_in};
use crate::{Kind, Move, Piece, Position, Side};

impl Position {
    /// Every legal move. A player who cannot move must pass, and a finished game has no moves.
    #[must_use]
    pub fn moves(&self) -> Vec<Move> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let own = self.side_bitboard(self.turn());
        let open = self.open_squares();
        let copies = squares_in(grown(own) & open).map(|to| Move::Drop { kind: Kind::Stone, to });
        let jumps = squares_in(own).flat_map(|from| {
            squares_in(jumps_from(from) & open).map(move |to| Move::Step {
                from,
                to,
                promotion: None,
            })
        });
        let moves: Vec<Move> = copies.chain(jumps).collect();
        if moves.is_empty() { vec![Move::Pass] } else { moves }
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
            1 => self.moves().len() as u64,
            _ => self.moves().into_iter().map(|chosen| self.after(chosen).perft(depth - 1)).sum(),
        }
    }

    fn after(&self, chosen: Move) -> Self {
        let mover = self.turn();
        let (left, reached) = match chosen {
            Move::Step { from, to, .. } => (only(from), only(to)),
            Move::Drop { to, .. } => (0, only(to)),
            Move::Pass => (0, 0),
        };
        let turned = grown(reached) & self.side_bitboard(!mover);
        let own = self.side_bitboard(mover) & !left | reached | turned;
        let other = self.side_bitboard(!mover) & !turned;

        let stone = |side| Piece { side, kind: Kind::Stone };
        let stones = [(stone(mover), own), (stone(!mover), other)];
        // Only a copy fills the board further, so only that sets the clock back.
        let is_copy = matches!(chosen, Move::Drop { .. });
        let ends_round = mover == Side::Second;
        Self::from_bitboards(stones, !mover, self.wall_bitboard())
            .expect("a legal move ends on an open square")
            .with_halfmove_clock(if is_copy { 0 } else { self.halfmove_clock().saturating_add(1) })
            .with_move_number(self.move_number().saturating_add(ends_round.into()))
    }
}
