//! Works out the shape of a board from the runs of slashes between its ranks.

use crate::layout::Header;
use crate::value::{MAX_SIZES, Rank, Shape};

/// The shape of a board whose ranks have one width, if every level splits evenly into the next.
///
/// For example, `2/2/2//2/2/2` has 6 ranks, and its first `//` follows rank 3. So it has 2 layers
/// of 3 ranks, and its shape is `[2, 3, 2]`.
pub(super) fn nested_shape(
    header: &Header,
    mut ranks: impl Iterator<Item = Rank> + Clone,
) -> Option<Shape> {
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
