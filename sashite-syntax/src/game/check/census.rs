//! Counts a position's pieces, so that they can be compared with the limits of its game.
//!
//! # What is counted
//!
//! A kind may come `from` another, its parent, as a queen comes from a pawn. The `max` of such a
//! kind is not a limit. It is the number that a side may have without promoting, and each further
//! piece also counts as one of the parent. So three queens and seven pawns count as nine pawns,
//! which is one too many. If the kind has no `max`, every piece of it also counts as the parent.
//!
//! # The fast path
//!
//! A declared game checks its limits each time it reads a position, and nearly every position is
//! within them. So the board is first counted in a way that cannot tell which piece is at fault:
//!
//! 1. [`Census::count_board`] visits only the occupied squares, and counts each piece as itself.
//! 2. [`Census::credit_board`] visits each kind once for each side. It passes the whole surplus to
//!    the parent in one addition, and tests `min`, `max` and `per_file` on the way.
//!
//! Each step returns `true` only if its limits are sure to hold. After a `false`, `check_limits`
//! takes the slow path, which finds the piece at fault, or finds that there is none.
//!
//! [`Census::add`] follows the chain of parents at every call. That is slower, but it keeps the
//! counts right after each piece, which is what the slow path needs. It also counts the hands.
//!
//! The fast path uses `while` loops and plain indexing, because macros run it unoptimised, where
//! each step of an iterator is a function call.

use super::sets::{SET_SIZE, occupied};
use crate::board::BoardView;
use crate::game::kind::{KindSpec, PieceId};
use crate::game::table::Game;
use crate::token::Side;

/// How many pieces of each kind each side has.
pub(crate) struct Census {
    game: &'static Game,
    /// Indexed by `PieceId`. Every byte has an entry, so the optimiser drops the bounds checks.
    counts: [u32; 256],
}

impl Census {
    #[inline]
    pub(crate) const fn new(game: &'static Game) -> Self {
        Self { game, counts: [0; 256] }
    }

    /// The number of `piece`, including the pieces of other kinds that count as it.
    pub(crate) const fn count_of(&self, piece: PieceId) -> u32 {
        self.counts[piece.0 as usize]
    }

    /// The first step of the fast path: counts each piece as itself.
    ///
    /// Returns `true` if every piece stands on a square that its `on` allows.
    #[inline]
    pub(crate) fn count_board(&mut self, ids: &[u8]) -> bool {
        let forbidden = self.game.forbidden;
        let row_len = Game::forbidden_row(self.game.kinds.len());
        let mut any_forbidden = 0;
        let mut start = 0;
        while start < ids.len() {
            // Walking a bit set of the occupied squares avoids a test of each square for a piece,
            // which is a branch that the processor cannot predict.
            let mut unvisited = occupied(&ids[start..]);
            while unvisited != 0 {
                let index = start + unvisited.trailing_zeros() as usize;
                let id = ids[index] as usize;
                self.counts[id] += 1;
                // This is `Game::allows` without a branch: the answers are tested once, at the end.
                any_forbidden |= forbidden[index * row_len + id];
                // This clears the lowest bit that is set.
                unvisited &= unvisited - 1;
            }
            start += SET_SIZE;
        }
        any_forbidden == 0
    }

    /// The second step of the fast path: also counts the pieces as the kinds that they come from.
    /// Call it once, after [`count_board`](Self::count_board).
    ///
    /// Returns `true` if `min`, `max` and `per_file` are sure to hold. They may hold even if it
    /// returns `false`. The counts are complete in either case.
    #[inline]
    pub(crate) fn credit_board(&mut self, ids: &[u8]) -> bool {
        let kinds = self.game.kinds;
        let mut sure = true;
        // Each kind is visited before its parent, so its count is final when it is tested. There is
        // no early return, because the slow path reads the counts too.
        for &kind_index in &self.game.tables.descendants_first[..kinds.len()] {
            let kind_index = kind_index as usize;
            let kind = &kinds[kind_index];
            sure &= self.credit_kind(ids, kind_index, kind, Side::First);
            sure &= self.credit_kind(ids, kind_index, kind, Side::Second);
        }
        sure
    }

    /// Does the work of [`credit_board`](Self::credit_board) for one kind of one side.
    // Inlining is forced because two calls for each kind slow the benchmark of a declared game's
    // `FromStr`.
    #[inline(always)]
    fn credit_kind(&mut self, ids: &[u8], kind_index: usize, kind: &KindSpec, side: Side) -> bool {
        let PieceId(id) = PieceId::new(kind_index, side);
        let limits = &kind.limits[side as usize];
        let count = self.counts[id as usize];
        if count == 0 {
            return limits.min == 0;
        }
        if let Some(parent_kind) = kind.from {
            let PieceId(parent) = PieceId::new(parent_kind as usize, side);
            let surplus = count.saturating_sub(limits.max.unwrap_or(0));
            self.counts[parent as usize] += surplus;
        } else if let Some(max) = limits.max
            && count > max
        {
            return false;
        }
        if count < limits.min {
            return false;
        }
        match limits.per_file {
            Some(limit) => surely_fits_each_file(BoardView(self.game.board), ids, id, limit),
            None => true,
        }
    }

    /// Counts `added` more of a piece, and passes those beyond its `max` up the chain of parents.
    #[inline]
    pub(crate) fn add(&mut self, mut piece: PieceId, mut added: u32) {
        while added > 0 {
            let kind = &self.game.kinds[piece.kind()];
            let count = &mut self.counts[piece.0 as usize];
            *count += added;
            let Some(parent_kind) = kind.from else { return };
            if let Some(max) = kind.limits[piece.side() as usize].max {
                // Any surplus from before this call has been passed on already.
                added = added.min(count.saturating_sub(max));
            }
            piece = PieceId::new(parent_kind as usize, piece.side());
        }
    }

    /// The index of the first kind of which one side has more than its `max`.
    pub(crate) fn kind_over_max(&self) -> Option<usize> {
        for piece in all_piece_ids(self.game) {
            let kind = &self.game.kinds[piece.kind()];
            // A kind with a parent cannot be over: its surplus counts against the parent.
            if kind.from.is_none()
                && let Some(max) = kind.limits[piece.side() as usize].max
                && self.count_of(piece) > max
            {
                return Some(piece.kind());
            }
        }
        None
    }

    /// The index of the first kind of which the two sides together have more than its `total`.
    #[inline]
    pub(crate) fn kind_over_total(&self) -> Option<usize> {
        let kinds = self.game.kinds;
        let mut index = 0;
        while index < kinds.len() {
            if let Some(total) = kinds[index].total {
                // The two indices are `PieceId::new` for each side, written out to save the calls.
                let first_side = self.counts[2 * index + 1];
                let second_side = self.counts[2 * index + 2];
                if first_side + second_side > total {
                    return Some(index);
                }
            }
            index += 1;
        }
        None
    }
}

/// Every piece of the game, in the order of its kinds, with the first side's before the second's.
pub(crate) fn all_piece_ids(game: &Game) -> impl Iterator<Item = PieceId> {
    (1..=2 * game.kinds.len() as u8).map(PieceId)
}

/// Returns `true` if it is sure that no file has more than `limit` of the piece `id`.
///
/// The trick is to keep a byte-sized counter for each file, and to add a whole rank to them in a
/// loop of fixed length, which the optimiser can turn into a few SIMD instructions. That needs a
/// regular board whose ranks fit in the counters, and too few squares for a counter to overflow.
/// For any other board the result is `false`, which leaves the answer to the slow path.
fn surely_fits_each_file(board: BoardView<'_>, ids: &[u8], id: u8, limit: u32) -> bool {
    /// The number of bytes in a 128-bit SIMD register.
    const LANES: usize = 16;

    let width = board.rank(0).end;
    if !board.header().regular || width > LANES || ids.len() > u8::MAX as usize {
        return false;
    }
    let mut file_counts = [0_u8; LANES];
    let mut rest = ids;
    // The window starts at a rank and may reach into later ones. Those squares only add to the
    // counters past `width`, which are ignored below.
    while let Some(window) = rest.first_chunk::<LANES>() {
        let mut file = 0;
        while file < LANES {
            file_counts[file] += (window[file] == id) as u8;
            file += 1;
        }
        rest = &rest[width..];
    }
    // The last ranks are too short to fill a window, so they are counted a square at a time.
    while let [earlier @ .., last] = rest {
        if *last == id {
            file_counts[earlier.len() % width] += 1;
        }
        rest = earlier;
    }
    file_counts[..width].iter().all(|&count| u32::from(count) <= limit)
}
