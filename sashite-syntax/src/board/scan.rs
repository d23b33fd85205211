//! Scans a placement, which is ranks between runs of slashes, and lays it out as a board.

use super::error::BadBoard;
use super::layout::{Header, Planes};
use super::rank::{Tally, eat_usual_rank, rescan_ranks, scan_rank};
use super::shape::{MAX_SIZES, Rank, Shape};
use crate::text::{Cursor, Field, Store, TextError, limits};

/// A valid placement.
#[derive(Clone, Copy)]
pub(crate) struct ScannedBoard<'t> {
    /// A cursor at the start of the placement.
    pub(crate) cursor: Cursor<'t>,
    pub(crate) header: Header,
    /// Whether the whole board fitted in the bytes that it was scanned into.
    pub(crate) laid_out: bool,
}

impl<'t> ScannedBoard<'t> {
    /// Reads a placement, and lays it out in the zeroed `out` if it fits there.
    ///
    /// Inlining is forced so that the caller's cursor stays in registers.
    #[inline(always)]
    pub(crate) fn scan(
        cursor: &mut Cursor<'t>,
        out: &mut [u8],
    ) -> Result<Self, TextError<BadBoard>> {
        cursor.field = Field::Placement;
        let start = *cursor;
        let BoardOutcome { header, laid_out } = lay_out(cursor, Planes::room_in(out.len()), out)?;
        Ok(Self { cursor: start, header, laid_out })
    }

    /// Like [`scan`](Self::scan), but never inlined. Callers off the hottest path share this one
    /// copy of the scanner's code.
    #[inline(never)]
    pub(crate) fn scan_out_of_line(
        cursor: &mut Cursor<'t>,
        out: &mut [u8],
    ) -> Result<Self, TextError<BadBoard>> {
        Self::scan(cursor, out)
    }

    /// Copies the board from `out`, where it was scanned, to a new store. A board that did not fit
    /// in `out` is scanned again, straight into the store, since its size is known by then.
    #[inline]
    pub(crate) fn keep<S: Store>(&self, out: &[u8]) -> S {
        if self.laid_out {
            return S::copy_of(&out[..self.header.len()]);
        }
        S::filled(self.header.len(), &mut |out| {
            let mut cursor = self.cursor;
            let scanned = lay_out(&mut cursor, self.header.squares, out);
            assert!(scanned.is_ok(), "the same text was valid before");
        })
    }

    /// The width and separator of each rank, read from the text again.
    pub(crate) fn ranks(&self) -> impl Iterator<Item = Rank> + Clone + use<'t> {
        rescan_ranks(self.cursor).map(|(rank, _)| rank)
    }
}

/// What [`lay_out`] found.
struct BoardOutcome {
    header: Header,
    /// Whether the whole board fitted in the output.
    laid_out: bool,
}

/// Reads a placement into the zeroed `out`, which has `room` for that many squares. A larger board
/// is still validated and counted.
///
/// The loops are in one function, whose inlining is forced, to keep their state in registers.
#[inline(always)]
fn lay_out(
    cursor: &mut Cursor<'_>,
    room: usize,
    out: &mut [u8],
) -> Result<BoardOutcome, TextError<BadBoard>> {
    let start = *cursor;
    let mut planes = Planes::of(out, room);
    let mut tally = Tally::default();

    // The first rank sets the width that every rank of a regular board must have.
    scan_rank(cursor, &mut tally, &mut planes)?;
    let width = tally.squares;
    let mut rank_count = 1;
    let mut longest_separator = 0;
    let mut regular = width > 0;

    // The fast path takes ranks of that width after single slashes. It checks no limit: each of
    // its ranks has a square, so while there are fewer squares than the limit on ranks, neither
    // the ranks nor the squares can be too many.
    while (1..limits::RANKS).contains(&tally.squares)
        && eat_usual_rank(cursor, &mut tally, planes.pieces, width)
    {
        rank_count += 1;
        longest_separator = 1;
    }

    // The general path takes all the ranks that are left.
    while cursor.eat(b'/') {
        let separator_start = cursor.at - 1;
        while cursor.eat(b'/') {}
        let slashes = cursor.at - separator_start;
        if slashes > longest_separator {
            longest_separator = slashes;
            if longest_separator >= limits::DIMENSIONS {
                return Err(cursor.error_since(separator_start, BadBoard::TooManyDimensions));
            }
        }
        if rank_count == limits::RANKS {
            return Err(cursor.error_since(separator_start, BadBoard::TooManyRanks));
        }
        let squares_before = tally.squares;
        scan_rank(cursor, &mut tally, &mut planes)?;
        regular &= tally.squares - squares_before == width;
        rank_count += 1;
    }

    let header = Header {
        squares: tally.squares,
        pieces: tally.pieces,
        ranks: rank_count,
        dimension: longest_separator + 1,
        regular,
        suffixed: planes.suffixed,
    };
    if header.is_flat() {
        let laid_out = Planes::finish(out, room, &header);
        Ok(BoardOutcome { header, laid_out })
    } else {
        Ok(finish_with_tail(start, header, room, out))
    }
}

/// Completes a board that is not flat. Its tail holds its sizes or its table of ranks, for which
/// the text is read again from `start`.
#[cold]
fn finish_with_tail(
    start: Cursor<'_>,
    mut header: Header,
    room: usize,
    out: &mut [u8],
) -> BoardOutcome {
    let mut ranks = rescan_ranks(start).map(|(rank, _)| rank);
    // So far, `regular` only says that the ranks have one width. They must also nest evenly.
    let shape = if header.regular { nested_shape(&header, ranks.clone()) } else { None };
    header.regular = shape.is_some();
    let laid_out = Planes::finish(out, room, &header);
    if laid_out {
        match shape {
            Some(shape) => header.write_sizes(&shape, out),
            None => header.write_ranks(&mut ranks, out),
        }
    }
    BoardOutcome { header, laid_out }
}

/// The shape of a board whose ranks have one width, if every level splits evenly into the next.
///
/// For example, `2/2/2//2/2/2` has 6 ranks, and its first `//` follows rank 3. So it has 2 layers
/// of 3 ranks, and its shape is `[2, 3, 2]`.
fn nested_shape(header: &Header, mut ranks: impl Iterator<Item = Rank> + Clone) -> Option<Shape> {
    if header.dimension > MAX_SIZES {
        return None;
    }
    // From the outermost level inwards, the first part of each level proposes that level's size.
    let mut shape = Shape::EMPTY;
    let mut ranks_in_whole = header.ranks;
    for slashes in (1..header.dimension).rev() {
        let last_of_part = ranks.clone().find(|rank| rank.separator >= slashes)?;
        let ranks_in_part = last_of_part.index + 1;
        if ranks_in_part == ranks_in_whole || !ranks_in_whole.is_multiple_of(ranks_in_part) {
            return None;
        }
        shape.push(ranks_in_whole / ranks_in_part);
        ranks_in_whole = ranks_in_part;
    }
    shape.push(header.squares / header.ranks);

    // The proposal holds only if it predicts every separator. The last rank has none.
    let agrees =
        |rank: Rank| rank.separator == 0 || rank.separator == shape.separator_after(rank.index + 1);
    ranks.all(agrees).then_some(shape)
}
