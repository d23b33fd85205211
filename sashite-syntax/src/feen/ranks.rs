//! A second look at a valid placement, rank by rank, for whatever is not a plain rectangle.

use super::placement::{ScannedBoard, scan_rank};
use crate::Shape;
use crate::cursor::Cursor;
use crate::error::RankName;
use crate::rank::Tally;
use crate::shape::MAX_SIZES;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rank {
    /// Its place in the order written, from 0.
    pub(super) index: usize,
    /// Where its text starts and ends.
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) width: usize,
    /// The slashes that follow: 0 after the last rank.
    pub(super) separator: usize,
}

impl Rank {
    pub(super) const fn name(&self) -> RankName {
        RankName::Written(self.index as u32)
    }

    pub(super) const fn separator_end(&self) -> usize {
        self.end + self.separator
    }
}

#[derive(Clone, Debug)]
pub(super) struct Ranks<'t> {
    cursor: Option<Cursor<'t>>,
    index: usize,
}

impl<'t> Ranks<'t> {
    pub(super) const fn new(cursor: Cursor<'t>) -> Self {
        Self { cursor: Some(cursor), index: 0 }
    }
}

impl Iterator for Ranks<'_> {
    type Item = Rank;

    fn next(&mut self) -> Option<Rank> {
        let mut cursor = self.cursor.take()?;
        let (start, mut tally) = (cursor.at, Tally::default());
        scan_rank(&mut cursor, &mut tally, &mut []).ok()?;
        let end = cursor.at;
        while cursor.eat(b'/') {
            self.cursor = Some(cursor);
        }
        let rank = Rank {
            index: self.index,
            start,
            end,
            width: tally.squares,
            separator: cursor.at - end,
        };
        self.index += 1;
        Some(rank)
    }
}

/// The shape of a board with ranks of one width, if every level splits evenly into the next.
pub(super) fn nested_shape(board: &ScannedBoard<'_>) -> Option<Shape> {
    let header = board.header;
    if header.dimension > MAX_SIZES {
        return None;
    }
    // The first part at each level proposes its size; then every separator must agree.
    let (mut shape, mut whole) = (Shape::EMPTY, header.ranks);
    for run in (1..header.dimension).rev() {
        let part = board.ranks().find(|rank| rank.separator >= run)?.index + 1;
        if part == whole || whole % part != 0 {
            return None;
        }
        shape.push(whole / part);
        whole = part;
    }
    shape.push(header.squares / header.ranks);
    let agrees =
        |rank: Rank| rank.separator == 0 || rank.separator == shape.separator_after(rank.index + 1);
    board.ranks().all(agrees).then_some(shape)
}
