//! How many pieces there are of each kind, with each also counted as the kinds that it comes from.
//!
//! The loops index plainly, since macros run them unoptimised, where every call costs.

use super::sets::occupied;
use crate::layout::BoardView;
use crate::value::{Game, KindSpec, PieceId, Side};

pub(super) struct Census {
    game: &'static Game,
    /// Indexed by cell.
    counts: [u32; 256],
}

impl Census {
    #[inline]
    pub(super) const fn new(game: &'static Game) -> Self {
        Self { game, counts: [0; 256] }
    }

    pub(super) const fn of(&self, piece: PieceId) -> u32 {
        self.counts[piece.0 as usize]
    }

    /// Counts each piece as itself, and returns whether they all stand where they may.
    #[inline]
    pub(super) fn count_board(&mut self, cells: &[u8]) -> bool {
        let (forbidden, row) = (self.game.forbidden, Game::forbidden_row(self.game.kinds.len()));
        let (mut outside, mut start) = (0, 0);
        while start < cells.len() {
            let mut left = occupied(&cells[start..]);
            while left != 0 {
                let index = start + left.trailing_zeros() as usize;
                let cell = cells[index] as usize;
                self.counts[cell] += 1;
                outside |= forbidden[index * row + cell];
                left &= left - 1;
            }
            start += u64::BITS as usize;
        }
        outside == 0
    }

    /// After [`count_board`](Self::count_board), counts the pieces as the kinds that they come from.
    /// Returns whether `min`, `max` and `per_file` are sure to hold.
    #[inline]
    pub(super) fn credit_board(&mut self, cells: &[u8]) -> bool {
        let (kinds, mut sure) = (self.game.kinds, true);
        for &index in &self.game.tables.descendants_first[..kinds.len()] {
            let (index, kind) = (index as usize, &kinds[index as usize]);
            sure &= self.credit(cells, index, kind, Side::First);
            sure &= self.credit(cells, index, kind, Side::Second);
        }
        sure
    }

    // As a call, twice for each kind, it slows the benchmark of a declared game's `FromStr`.
    #[inline(always)]
    fn credit(&mut self, cells: &[u8], index: usize, kind: &KindSpec, side: Side) -> bool {
        let (PieceId(cell), limits) = (PieceId::new(index, side), &kind.limits[side as usize]);
        let count = self.counts[cell as usize];
        if count == 0 {
            return limits.min == 0;
        }
        match (kind.from, limits.max) {
            (Some(from), free) => {
                let PieceId(parent) = PieceId::new(from as usize, side);
                self.counts[parent as usize] += count.saturating_sub(free.unwrap_or(0))
            }
            (None, Some(max)) if count > max => return false,
            (None, _) => {}
        }
        count >= limits.min
            && match limits.per_file {
                Some(limit) => fits_each_file(BoardView(self.game.board), cells, cell, limit),
                None => true,
            }
    }

    /// Counts `more` of a piece. Those beyond its own `max` also count as the kind that it comes from.
    #[inline]
    pub(super) fn add(&mut self, mut piece: PieceId, mut more: u32) {
        while more > 0 {
            let (kind, count) =
                (&self.game.kinds[piece.kind()], &mut self.counts[piece.0 as usize]);
            *count += more;
            let Some(from) = kind.from else { return };
            if let Some(free) = kind.limits[piece.side() as usize].max {
                more = more.min(count.saturating_sub(free));
            }
            piece = PieceId::new(from as usize, piece.side());
        }
    }

    /// A kind of which one side has too many.
    pub(super) fn over_max(&self) -> Option<usize> {
        let mut pieces = (1..=2 * self.game.kinds.len() as u8).map(PieceId);
        let over = pieces.find(|&piece| {
            let kind = &self.game.kinds[piece.kind()];
            kind.from.is_none()
                && kind.limits[piece.side() as usize].max.is_some_and(|max| self.of(piece) > max)
        });
        over.map(PieceId::kind)
    }

    /// A kind of which the game has too many.
    #[inline]
    pub(super) fn over_total(&self) -> Option<usize> {
        let (kinds, mut index) = (self.game.kinds, 0);
        while index < kinds.len() {
            match kinds[index].total {
                Some(total) if self.counts[2 * index + 1] + self.counts[2 * index + 2] > total => {
                    return Some(index);
                }
                _ => index += 1,
            }
        }
        None
    }
}

/// Whether no file has more than `limit` of `cell`. It is sure only where it can count a rank at once.
fn fits_each_file(board: BoardView<'_>, cells: &[u8], cell: u8, limit: u32) -> bool {
    const LANES: usize = 16;
    let width = board.rank(0).end;
    if !board.header().regular || width > LANES || cells.len() > u8::MAX as usize {
        return false;
    }
    let (mut files, mut rest) = ([0_u8; LANES], cells);
    // The lanes past a rank's end count the next rank, and are left out below.
    while let Some(rank) = rest.first_chunk::<LANES>() {
        let mut file = 0;
        while file < LANES {
            files[file] += (rank[file] == cell) as u8;
            file += 1;
        }
        rest = &rest[width..];
    }
    while let [earlier @ .., last] = rest {
        if *last == cell {
            files[earlier.len() % width] += 1;
        }
        rest = earlier;
    }
    files[..width].iter().all(|&count| u32::from(count) <= limit)
}
