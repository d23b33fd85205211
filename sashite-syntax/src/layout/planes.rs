//! Writes the squares of a board whose size is not known yet.

use super::header::{HEADER_LEN, Header};
use crate::value::Piece;

/// The piece plane and the suffix plane of a board that is being written.
///
/// The suffix plane belongs right after the last square, but a scanner learns the number of squares
/// only at the end. So the suffixes start after a fixed `room` for squares, and
/// [`finish`](Self::finish) moves them into place.
pub(crate) struct Planes<'o> {
    /// Each square's `Piece::byte`, or zero if it is empty.
    pub(crate) pieces: &'o mut [u8],
    /// Each square's `Piece::suffixes`.
    suffixes: &'o mut [u8],
    /// Whether any piece so far has `^` or `'`.
    pub(crate) suffixed: bool,
}

impl<'o> Planes<'o> {
    /// The most squares for which a header and both planes fit in `len` bytes.
    pub(crate) const fn room_in(len: usize) -> usize {
        len.saturating_sub(HEADER_LEN) / 2
    }

    /// Splits the zeroed `board` into planes for up to `room` squares.
    #[inline]
    pub(crate) fn of(board: &'o mut [u8], room: usize) -> Self {
        let after_header = board.get_mut(HEADER_LEN..).unwrap_or_default();
        let (pieces, suffixes) = after_header.split_at_mut(room);
        Self { pieces, suffixes, suffixed: false }
    }

    /// Puts a piece on a square, if there is room for it. A suffix is noted even if there is not,
    /// so that the header gives the right length for a second attempt.
    #[inline]
    pub(crate) fn put(&mut self, index: usize, piece: Piece) {
        self.suffixed |= piece.suffixes() != 0;
        let Some(byte) = self.pieces.get_mut(index) else { return };
        *byte = piece.byte();
        if let Some(suffixes) = self.suffixes.get_mut(index) {
            *suffixes = piece.suffixes();
        }
    }

    /// Closes the gap between the planes and writes the header. If the whole board does not fit,
    /// it does neither, and returns false.
    #[inline]
    pub(crate) fn finish(board: &mut [u8], room: usize, header: &Header) -> bool {
        if header.squares > room || header.len() > board.len() {
            return false;
        }
        if header.suffixed {
            let from = HEADER_LEN + room;
            let to = HEADER_LEN + header.squares;
            board.copy_within(from..from + header.squares, to);
        }
        header.write(board);
        true
    }
}
