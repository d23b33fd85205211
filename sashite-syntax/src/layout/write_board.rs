//! Writes the bytes of a board whose size is known.

use super::bytes::word;
use super::header::Header;
use super::{BoardView, Planes, Store};
use crate::value::{PartsError, Piece, Rank, Shape};

/// Gives the piece on a square, by the square's index in written order.
type PieceLookup<'s> = &'s dyn Fn(usize) -> Option<Piece>;

/// An empty board of `size` by `size`. `LEN` must be its squares plus the 9 bytes of the header.
pub(crate) const fn empty_board<const LEN: usize>(size: usize) -> [u8; LEN] {
    let header = Header {
        squares: size * size,
        pieces: 0,
        ranks: size,
        dimension: 2,
        regular: true,
        suffixed: false,
    };
    let mut board = [0; LEN];
    header.write(&mut board);
    board
}

/// Lays out a regular board in a new store.
pub fn keep_regular<S: Store>(sizes: &[usize], squares: &[Option<Piece>]) -> Result<S, PartsError> {
    let shape = Shape::new(sizes).map_err(|_| PartsError::Shape)?;
    let found = squares.len();
    let expected = sizes.iter().product();
    if found != expected {
        return Err(PartsError::SquareCount { found, expected });
    }
    let piece_at = &|index| squares[index];
    let empty = Header {
        squares: found,
        pieces: 0,
        ranks: shape.ranks().len(),
        dimension: sizes.len(),
        regular: true,
        suffixed: false,
    };
    let header = empty.with_pieces(piece_at);
    Ok(S::filled(header.len(), &mut |board| {
        header.write_with_squares(piece_at, board);
        header.write_sizes(&shape, board);
    }))
}

impl BoardView<'_> {
    /// Lays out a board with the same ranks and separators as this one, but with other pieces.
    pub fn keep_with<S: Store>(self, piece_at: PieceLookup<'_>) -> S {
        let len = self.header().with_pieces(piece_at).len();
        S::filled(len, &mut |board| self.write_with(piece_at, board))
    }

    /// Like [`keep_with`](Self::keep_with), but writes into the start of the zeroed `board`.
    pub(super) fn write_with(self, piece_at: PieceLookup<'_>, board: &mut [u8]) {
        let header = self.header().with_pieces(piece_at);
        header.write_with_squares(piece_at, board);
        board[header.tail_at()..header.len()].copy_from_slice(self.tail());
    }
}

impl Header {
    /// This header, with `pieces` and `suffixed` worked out from the given pieces.
    fn with_pieces(mut self, piece_at: PieceLookup<'_>) -> Self {
        self.pieces = 0;
        self.suffixed = false;
        for piece in (0..self.squares).filter_map(piece_at) {
            self.pieces += 1;
            self.suffixed |= piece.suffixes() != 0;
        }
        self
    }

    /// Writes the header and the planes, but not the tail, into the zeroed `board`.
    fn write_with_squares(&self, piece_at: PieceLookup<'_>, board: &mut [u8]) {
        let mut planes = Planes::of(&mut board[..self.tail_at()], self.squares);
        for index in 0..self.squares {
            if let Some(piece) = piece_at(index) {
                planes.put(index, piece);
            }
        }
        self.write(board);
    }

    /// Writes the tail of a regular board. A flat board has none, so nothing is written for it.
    pub(crate) fn write_sizes(&self, shape: &Shape, board: &mut [u8]) {
        let (words, _) = board[self.tail_at()..self.len()].as_chunks_mut();
        for (bytes, &size) in words.iter_mut().zip(shape.iter()) {
            *bytes = word(size);
        }
    }

    /// Writes the tail of an irregular board.
    pub(crate) fn write_ranks(&self, ranks: &mut dyn Iterator<Item = Rank>, board: &mut [u8]) {
        let (rows, _) = board[self.tail_at()..].as_chunks_mut();
        let mut end = 0;
        for (row, rank) in rows.iter_mut().zip(ranks) {
            end += rank.width;
            let [a, b, c, d] = word(end);
            *row = [a, b, c, d, rank.separator as u8];
        }
    }
}
