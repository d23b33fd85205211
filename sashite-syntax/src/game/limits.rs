//! Checks the limits of a game's table: `on`, `max`, `total`, `per_file` and `min`. It never sees
//! text, so it serves every notation.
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
//! takes the slow path, the `#[cold]` functions, which find the piece at fault if there is one.
//!
//! [`Census::add`] follows the chain of parents at every call. That is slower, but it keeps the
//! counts right after each piece, which is what the slow path needs. It also counts the hands.
//!
//! The fast path uses `while` loops and plain indexing, because macros run it unoptimised, where
//! each step of an iterator is a function call.

use super::error::{BadPosition, BrokenLimit, Scope, Whereabouts};
use super::kind::{KindSpec, PieceId};
use super::sets::{SET_SIZE, occupied};
use super::state::GameState;
use super::table::Game;
use crate::board::{BoardView, CheckError, Place};
use crate::token::Side;

/// CELL, which names every square of a game, has this many values for each index.
const MOST_FILES: usize = 256;

/// Checks a state whose pieces have been resolved. If `partial` is true, `min` is skipped.
///
/// If several limits are broken, the error is for `on`, else `max`, `total`, `per_file` or `min`,
/// in that order.
pub(crate) fn check_limits(
    game: &'static Game,
    state: &GameState,
    partial: bool,
) -> Result<(), CheckError<BadPosition>> {
    let ids = state.piece_ids(game);
    let mut census = Census::new(game);

    let zones_hold = census.count_board(ids);
    if !zones_hold {
        check_zones(game, ids)?;
    }

    // `per_file` and `min` concern the board alone, so they are checked before the hands are
    // counted. Their result waits, because a broken `total` is reported first.
    let mut files_and_min = Ok(());
    let board_surely_fits = census.credit_board(ids);
    if !board_surely_fits {
        if census.kind_over_max().is_some() {
            return refuse_first_excess(game, state, Scope::Player);
        }
        files_and_min = check_files_and_min(game, state, &census, partial);
    }

    state.each_held(game, |piece, count| census.add(piece, count));
    if census.kind_over_total().is_some() {
        return refuse_first_excess(game, state, Scope::Game);
    }
    files_and_min
}

/// Each piece among a board's `ids`, with the index of its square.
pub(crate) fn pieces_on_board(ids: &[u8]) -> impl Iterator<Item = (usize, PieceId)> {
    let occupied = ids.iter().enumerate().filter(|(_, id)| **id != 0);
    occupied.map(|(index, &id)| (index, PieceId(id)))
}

/// Refuses the first piece that stands where its `on` does not allow.
#[cold]
fn check_zones(game: &'static Game, ids: &[u8]) -> Result<(), CheckError<BadPosition>> {
    for (index, piece) in pieces_on_board(ids) {
        if !game.allows(piece, index) {
            let broken = BrokenLimit::OutsideZone(piece, game.coordinate(index));
            return Place::Square(index).refuse(BadPosition::Limit(game, broken));
        }
    }
    Ok(())
}

/// Checks `per_file` for every piece, and then refuses the first piece that is below its `min`.
/// A `min` binds only a player whose style has the kind.
#[cold]
fn check_files_and_min(
    game: &'static Game,
    state: &GameState,
    census: &Census,
    partial: bool,
) -> Result<(), CheckError<BadPosition>> {
    let mut too_few = None;
    for piece in all_piece_ids(game) {
        let kind = &game.kinds[piece.kind()];
        let limits = &kind.limits[piece.side() as usize];
        if let Some(limit) = limits.per_file {
            check_files(game, state.piece_ids(game), piece, limit)?;
        }
        let found = census.count_of(piece);
        let lacks_pieces = found < limits.min && kind.is_in_style_of(piece.side(), state.styles());
        if lacks_pieces && !partial && too_few.is_none() {
            too_few = Some(BrokenLimit::TooFew { piece, found: found as u16 });
        }
    }
    match too_few {
        Some(broken) => Place::Board.refuse(BadPosition::Limit(game, broken)),
        None => Ok(()),
    }
}

/// Refuses the first `piece` that takes the number on its file over `limit`.
fn check_files(
    game: &'static Game,
    ids: &[u8],
    piece: PieceId,
    limit: u32,
) -> Result<(), CheckError<BadPosition>> {
    let board = BoardView(game.board);
    let mut file_counts = [0_u16; MOST_FILES];
    let mut highest_count = 0;
    for rank in 0..board.rank_count() {
        // This loop has no branch, so that the optimiser can count several files at once.
        for (count, &id) in file_counts.iter_mut().zip(&ids[board.rank(rank)]) {
            *count += u16::from(id == piece.0);
            highest_count = highest_count.max(*count);
        }
        if u32::from(highest_count) > limit {
            let file = file_counts.iter().position(|&count| count == highest_count).unwrap_or(0);
            let index = board.rank(rank).start + file;
            let location = Whereabouts::Square(game.coordinate(index));
            let counted_as = piece.kind() as u8;
            let broken = BrokenLimit::TooMany { piece, location, counted_as, scope: Scope::File };
            return Place::Square(index).refuse(BadPosition::Limit(game, broken));
        }
    }
    Ok(())
}

/// Counts again, one piece at a time in the order of the text, and refuses the first that breaks
/// the limit of `scope`, which is `max` or `total`.
#[cold]
fn refuse_first_excess(
    game: &'static Game,
    state: &GameState,
    scope: Scope,
) -> Result<(), CheckError<BadPosition>> {
    let mut census = Census::new(game);
    let mut add_and_check = |piece: PieceId, count: usize, location: Whereabouts, place: Place| {
        census.add(piece, count as u32);
        let kind_over_limit =
            if scope == Scope::Game { census.kind_over_total() } else { census.kind_over_max() };
        let Some(kind) = kind_over_limit else { return Ok(()) };
        let broken = BrokenLimit::TooMany { piece, location, counted_as: kind as u8, scope };
        place.refuse(BadPosition::Limit(game, broken))
    };

    // Pieces that may or may not be promoted are counted in a second round. Otherwise a second
    // queen would use up a pawn's place, and the eighth of eight pawns would be called a ninth.
    for second_round in [false, true] {
        for (index, piece) in pieces_on_board(state.piece_ids(game)) {
            if only_surplus_is_promoted(game, piece) == second_round {
                let location = Whereabouts::Square(game.coordinate(index));
                add_and_check(piece, 1, location, Place::Square(index))?;
            }
        }
    }
    for holder in Side::ALL {
        for (piece, count) in state.hand(game, holder) {
            let place = Place::Held(holder, game.piece_of(piece, state.styles()));
            add_and_check(piece, count, Whereabouts::Hand(holder), place)?;
        }
    }
    Ok(())
}

/// Whether `piece` counts as another kind only beyond its own `max`, as a chess queen does.
fn only_surplus_is_promoted(game: &Game, piece: PieceId) -> bool {
    let kind = &game.kinds[piece.kind()];
    kind.from.is_some() && kind.limits[piece.side() as usize].max.is_some()
}

/// How many pieces of each kind each side has.
struct Census {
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
    const fn count_of(&self, piece: PieceId) -> u32 {
        self.counts[piece.0 as usize]
    }

    /// The first step of the fast path: counts each piece as itself.
    ///
    /// Returns `true` if every piece stands on a square that its `on` allows.
    #[inline]
    fn count_board(&mut self, ids: &[u8]) -> bool {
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
    fn credit_board(&mut self, ids: &[u8]) -> bool {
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
    fn kind_over_max(&self) -> Option<usize> {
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
    fn kind_over_total(&self) -> Option<usize> {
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
fn all_piece_ids(game: &Game) -> impl Iterator<Item = PieceId> {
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
