//! A placement: ranks between runs of slashes.

use super::Cursor;
use super::rank::{Tally, eat_usual_rank, scan_rank};
use super::ranks::{nested_shape, ranks};
use crate::error::{Reason, TextError};
use crate::layout::{Header, Planes, Store};
use crate::value::{Field, Rank, limits};

/// A valid placement.
#[derive(Clone, Copy)]
pub(crate) struct ScannedBoard<'t> {
    /// At the field's start.
    pub(crate) cursor: Cursor<'t>,
    pub(crate) header: Header,
    /// Whether the bytes that it was scanned into hold all of it.
    pub(crate) laid_out: bool,
}

impl<'t> ScannedBoard<'t> {
    /// Reads a placement, and lays it out in the zeroed `out` if it fits there.
    #[inline(always)]
    pub(crate) fn scan(cursor: &mut Cursor<'t>, out: &mut [u8]) -> Result<Self, TextError> {
        cursor.field = Field::Placement;
        let start = *cursor;
        let (header, laid_out) = lay_out(cursor, Planes::room_in(out.len()), out)?;
        Ok(Self { cursor: start, header, laid_out })
    }

    /// Like [`scan`](Self::scan), for the callers that need no copy of their own.
    #[inline(never)]
    pub(crate) fn scan_apart(cursor: &mut Cursor<'t>, out: &mut [u8]) -> Result<Self, TextError> {
        Self::scan(cursor, out)
    }

    /// Keeps the board that was scanned into `out`. One that did not fit is scanned again.
    #[inline]
    pub(crate) fn keep<S: Store>(&self, out: &[u8]) -> S {
        if self.laid_out {
            return S::copy_of(&out[..self.header.len()]);
        }
        S::filled(self.header.len(), &mut |out| {
            let scanned = lay_out(&mut { self.cursor }, self.header.squares, out);
            assert!(scanned.is_ok(), "the same text was valid before");
        })
    }

    pub(crate) fn ranks(&self) -> impl Iterator<Item = Rank> + Clone + use<'t> {
        ranks(self.cursor).map(|(rank, _)| rank)
    }
}

/// The header, and whether the board fitted in `out`, with `room` for squares.
#[inline(always)]
fn lay_out(
    cursor: &mut Cursor<'_>,
    room: usize,
    out: &mut [u8],
) -> Result<(Header, bool), TextError> {
    let (start, mut planes, mut tally) = (*cursor, Planes::of(out, room), Tally::default());
    scan_rank(cursor, &mut tally, &mut planes)?;
    let width = tally.squares;
    let (mut count, mut longest, mut regular) = (1, 0, width > 0);
    // A board with fewer squares than the limit on ranks is far from every limit.
    while (1..limits::RANKS).contains(&tally.squares)
        && eat_usual_rank(cursor, &mut tally, planes.bytes, width)
    {
        (count, longest) = (count + 1, 1);
    }
    while cursor.eat(b'/') {
        let separator = cursor.at - 1;
        while cursor.eat(b'/') {}
        if cursor.at - separator > longest {
            longest = cursor.at - separator;
            if longest >= limits::DIMENSIONS {
                return Err(cursor.error_since(separator, Reason::TooManyDimensions));
            }
        }
        if count == limits::RANKS {
            return Err(cursor.error_since(separator, Reason::TooManyRanks));
        }
        let before = tally.squares;
        scan_rank(cursor, &mut tally, &mut planes)?;
        regular &= tally.squares - before == width;
        count += 1;
    }
    let (Tally { squares, pieces }, suffixed) = (tally, planes.suffixed);
    let header =
        Header { squares, pieces, ranks: count, dimension: longest + 1, regular, suffixed };
    Ok(match header.is_flat() {
        true => (header, Planes::finish(out, room, &header)),
        false => finish_by_ranks(start, header, room, out),
    })
}

/// Completes a board that is not a plain rectangle, which takes another look at its ranks.
#[cold]
fn finish_by_ranks(
    start: Cursor<'_>,
    mut header: Header,
    room: usize,
    out: &mut [u8],
) -> (Header, bool) {
    let mut ranks = ranks(start).map(|(rank, _)| rank);
    let shape = if header.regular { nested_shape(&header, ranks.clone()) } else { None };
    header.regular = shape.is_some();
    let fits = Planes::finish(out, room, &header);
    match shape {
        _ if !fits => {}
        Some(shape) => header.write_sizes(&shape, out),
        None => header.write_ranks(&mut ranks, out),
    }
    (header, fits)
}
