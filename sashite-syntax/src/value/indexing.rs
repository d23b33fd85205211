//! Converts between the coordinates of a regular board and the indices of its squares.
//!
//! Indices follow the text, which starts with the highest rank, while coordinates count ranks from
//! the bottom. Each conversion therefore turns the rank over.

use super::Coordinate;

/// Layers, ranks and files, with 1 for each that the board lacks.
const fn three_sizes(shape: &[usize]) -> Option<[usize; 3]> {
    match *shape {
        [files] => Some([1, 1, files]),
        [ranks, files] => Some([1, ranks, files]),
        [layers, ranks, files] => Some([layers, ranks, files]),
        _ => None,
    }
}

/// The index of `coordinate` on a regular board.
#[inline]
pub const fn index_in(shape: &[usize], coordinate: Coordinate) -> Option<usize> {
    let Some([layers, ranks, files]) = three_sizes(shape) else { return None };
    let file = coordinate.indices[0] as usize;
    let rank = coordinate.indices[1] as usize;
    let layer = coordinate.indices[2] as usize;
    if coordinate.len as usize == shape.len() && file < files && rank < ranks && layer < layers {
        let row = layer * ranks + (ranks - 1 - rank);
        Some(row * files + file)
    } else {
        None
    }
}

/// The coordinate of the square at `index` on a regular board.
#[inline]
pub const fn coordinate_in(shape: &[usize], index: usize) -> Option<Coordinate> {
    let Some([layers, ranks, files]) = three_sizes(shape) else { return None };
    // Rows are the ranks of all the layers, in the order written.
    let row = index / files;
    let file = index % files;
    if row >= layers * ranks {
        return None;
    }
    let rank = ranks - 1 - row % ranks;
    let layer = row / ranks;
    coordinate([file, rank, layer], shape.len())
}

/// The coordinate that has the first `parts` of these indices, or `None` if one is above 255.
pub(crate) const fn coordinate(
    [file, rank, layer]: [usize; 3],
    parts: usize,
) -> Option<Coordinate> {
    const MAX_INDEX: usize = u8::MAX as usize;
    if file > MAX_INDEX || rank > MAX_INDEX || layer > MAX_INDEX {
        return None;
    }
    Some(Coordinate { indices: [file as u8, rank as u8, layer as u8], len: parts as u8 })
}
