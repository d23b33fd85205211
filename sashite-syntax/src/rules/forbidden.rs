//! Builds the table of the squares where a piece of chess or shogi may not stand.

use crate::game::PieceId;

/// The table for `Game::forbidden`, on a board of `size` by `size`.
///
/// Each of `bans` is a piece and a rank that it may not stand on. Ranks are counted from 0 in the
/// order written. `LEN` is the number of squares times `Game::forbidden_row`.
pub(crate) const fn forbid_ranks<const LEN: usize>(
    size: usize,
    mut bans: &[(PieceId, usize)],
) -> [u8; LEN] {
    let mut table = [0; LEN];
    let row_len = LEN / (size * size);
    while let [(PieceId(id), rank), rest @ ..] = bans {
        let mut file = 0;
        while file < size {
            let square = *rank * size + file;
            table[square * row_len + *id as usize] = 1;
            file += 1;
        }
        bans = rest;
    }
    table
}
