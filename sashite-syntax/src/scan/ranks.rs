//! A second look at a placement that has been scanned: rank by rank, or piece by piece.

use core::iter;
use core::ops::Range;

use super::Cursor;
use super::rank::{Tally, scan_rank};
use crate::layout::{Header, Planes};
use crate::value::{Field, MAX_SIZES, Piece, Rank, Shape};

/// Each rank from `cursor` on, with its text.
pub(crate) fn ranks(cursor: Cursor<'_>) -> impl Iterator<Item = (Rank, Range<usize>)> + Clone {
    let mut next = Some(cursor);
    (0..).map_while(move |index| {
        let (mut cursor, mut tally) = (next.take()?, Tally::default());
        let start = cursor.at;
        loop {
            scan_rank(&mut cursor, &mut tally, &mut Planes::of(&mut [], 0)).ok()?;
            if !(cursor.field == Field::Board && cursor.eat(b'~')) {
                break;
            }
        }
        let end = cursor.at;
        while cursor.eat(b'/') {
            next = Some(cursor);
        }
        Some((Rank { index, width: tally.squares, separator: cursor.at - end }, start..end))
    })
}

/// Each piece from `cursor` on, with the index of its square and its text.
pub(crate) fn pieces(mut cursor: Cursor<'_>) -> impl Iterator<Item = (usize, Piece, Range<usize>)> {
    let mut index = 0;
    iter::from_fn(move || {
        while let Some(b'0'..=b'9' | b'/') = cursor.peek() {
            cursor.eat(b'/');
            index += cursor.number() as usize;
        }
        let start = cursor.at;
        let piece = cursor.piece()?;
        index += 1;
        Some((index - 1, piece, start..cursor.at))
    })
}

/// The shape of a board with ranks of one width, if every level splits evenly into the next.
pub(super) fn nested_shape(
    header: &Header,
    mut ranks: impl Iterator<Item = Rank> + Clone,
) -> Option<Shape> {
    if header.dimension > MAX_SIZES {
        return None;
    }
    // The first part at each level proposes its size; then every separator must agree.
    let (mut shape, mut whole) = (Shape::EMPTY, header.ranks);
    for run in (1..header.dimension).rev() {
        let part = ranks.clone().find(|rank| rank.separator >= run)?.index + 1;
        if part == whole || whole % part != 0 {
            return None;
        }
        shape.push(whole / part);
        whole = part;
    }
    shape.push(header.squares / header.ranks);
    let agrees =
        |rank: Rank| rank.separator == 0 || rank.separator == shape.separator_after(rank.index + 1);
    ranks.all(agrees).then_some(shape)
}
