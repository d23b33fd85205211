//! What the limits of a declaration mean.

use super::{Game, Piece, Position, Refusal, WALL};

impl Game {
    pub(super) fn check(&self, position: &Position, partial: bool) -> Result<(), Refusal> {
        let standing: Vec<(Piece, usize, usize)> = (position.board.iter().zip(self.squares()))
            .filter_map(|(piece, (file, rank))| Some(((*piece)?, file, rank)))
            .filter(|&(piece, _, _)| piece != WALL)
            .collect();
        let on_board = |piece| standing.iter().filter(|other| other.0 == piece).count();
        let anywhere = |piece| {
            on_board(piece)
                + position.hands.iter().filter_map(|hand| hand.get(&piece)).sum::<usize>()
        };
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };

        for &(piece @ (kind, side), file, rank) in &standing {
            let limits = self.kinds[kind].sides[side];
            let own_rank = if side == 0 { rank } else { self.widths.len() + 1 - rank };
            let own_file = if side == 1 && self.rotated { self.widths[0] + 1 - file } else { file };
            require((limits.on)(own_file, own_rank), Refusal::On)?;
            let on_file = standing.iter().filter(|other| (other.0, other.1) == (piece, file));
            require(on_file.count() <= limits.per_file, Refusal::PerFile)?;
        }
        for (index, kind) in self.kinds.iter().enumerate() {
            let both = self.count((index, 0), &anywhere) + self.count((index, 1), &anywhere);
            require(both <= kind.total, Refusal::Total)?;
            for (side, limits) in kind.sides.iter().enumerate() {
                let count = self.count((index, side), &on_board);
                let within = limits.max.is_none_or(|max| count <= max);
                require(within || kind.from.is_some(), Refusal::Max)?;
                require(count >= limits.min || partial, Refusal::Min)?;
            }
        }
        Ok(())
    }

    /// How many there are of `piece`, with those that count as it.
    fn count(&self, piece @ (kind, side): Piece, actual: &dyn Fn(Piece) -> usize) -> usize {
        let mut count = actual(piece);
        for (index, other) in self.kinds.iter().enumerate() {
            if other.from == Some(self.kinds[kind].spellings[0]) {
                let free = other.sides[side].max.unwrap_or(0);
                count += self.count((index, side), actual).saturating_sub(free);
            }
        }
        count
    }

    /// The file and rank of each square, in the order written.
    pub(crate) fn squares(&self) -> Vec<(usize, usize)> {
        let ranks = self.widths.iter().zip((1..=self.widths.len()).rev());
        let layer = ranks.flat_map(|(&width, rank)| (1..=width).map(move |file| (file, rank)));
        layer.collect::<Vec<_>>().repeat(self.layers)
    }
}
