//! A board's bytes, and how they are written.
//!
//! | Part | Present |
//! |---|---|
//! | the header | always |
//! | a byte a square: letter, side and state | always |
//! | a byte a square: `^` and `'` | if any piece has one |
//! | the sizes | on a regular board of 3 or more dimensions |
//! | for each rank, where it ends and the slashes after it | on an irregular board |
//!
//! Counts and shape are stored because a `const` loop over a large board takes seconds.

use super::{BoardView, Store, WORD, word};
use crate::value::{PartsError, Piece, Rank, Shape};

pub(super) const HEADER: usize = 9;
pub(super) const RANK_BYTES: usize = WORD + 1;

// Where the fields lie in the header's first eight bytes. The ninth is the dimension.
const PIECES_AT: u32 = 21;
const RANKS_AT: u32 = 42;
const REGULAR_AT: u32 = 62;
const SUFFIXED_AT: u32 = 63;

#[derive(Clone, Copy)]
pub(crate) struct Header {
    pub(crate) squares: usize,
    pub(crate) pieces: usize,
    pub(crate) ranks: usize,
    pub(crate) dimension: usize,
    pub(crate) regular: bool,
    /// Whether any piece has `^` or `'`.
    pub(crate) suffixed: bool,
}

impl Header {
    #[inline]
    pub(super) const fn read(board: &[u8]) -> Self {
        let Some([bits @ .., dimension]) = board.first_chunk::<HEADER>() else {
            panic!("every board has a header")
        };
        let bits = u64::from_le_bytes(*bits);
        Self {
            squares: (bits % (1 << PIECES_AT)) as usize,
            pieces: ((bits % (1 << RANKS_AT)) >> PIECES_AT) as usize,
            ranks: ((bits % (1 << REGULAR_AT)) >> RANKS_AT) as usize,
            dimension: *dimension as usize,
            regular: bits >> REGULAR_AT & 1 == 1,
            suffixed: bits >> SUFFIXED_AT == 1,
        }
    }

    #[inline]
    pub(crate) const fn write(&self, board: &mut [u8]) {
        let Some([bits @ .., dimension]) = board.first_chunk_mut::<HEADER>() else { return };
        let counts = self.squares as u64
            + ((self.pieces as u64) << PIECES_AT)
            + ((self.ranks as u64) << RANKS_AT);
        let flags = ((self.regular as u64) << REGULAR_AT) + ((self.suffixed as u64) << SUFFIXED_AT);
        (*bits, *dimension) = ((counts + flags).to_le_bytes(), self.dimension as u8);
    }

    /// Whether the counts say all about the shape.
    #[inline]
    pub(crate) const fn is_flat(&self) -> bool {
        self.regular && self.dimension <= 2
    }

    /// Where the sizes or the table of ranks start.
    #[inline]
    pub(super) const fn tail_at(&self) -> usize {
        HEADER + self.squares * (1 + self.suffixed as usize)
    }

    /// The length of the whole board.
    #[inline]
    pub(crate) const fn len(&self) -> usize {
        self.tail_at()
            + match self.regular {
                true if self.is_flat() => 0,
                true => self.dimension * WORD,
                false => self.ranks * RANK_BYTES,
            }
    }

    pub(crate) fn write_sizes(&self, shape: &Shape, board: &mut [u8]) {
        let words = board[self.tail_at()..self.len()].as_chunks_mut().0;
        words.iter_mut().zip(shape.iter()).for_each(|(bytes, &size)| *bytes = word(size));
    }

    pub(crate) fn write_ranks(&self, ranks: &mut dyn Iterator<Item = Rank>, board: &mut [u8]) {
        let (rows, mut end) = (board[self.tail_at()..].as_chunks_mut().0, 0);
        for (row, rank) in rows.iter_mut().zip(ranks) {
            end += rank.width;
            let [a, b, c, d] = word(end);
            *row = [a, b, c, d, rank.separator as u8];
        }
    }
}

/// Where a board's squares go while their number is not known yet.
pub(crate) struct Planes<'o> {
    pub(crate) bytes: &'o mut [u8],
    suffixes: &'o mut [u8],
    /// Whether any piece has had `^` or `'`.
    pub(crate) suffixed: bool,
}

impl<'o> Planes<'o> {
    /// The most squares that are sure to fit in `len` bytes.
    pub(crate) const fn room_in(len: usize) -> usize {
        len.saturating_sub(HEADER) / 2
    }

    /// The parts of the zeroed `board` for up to `room` squares.
    #[inline]
    pub(crate) fn of(board: &'o mut [u8], room: usize) -> Self {
        let (bytes, suffixes) = board.get_mut(HEADER..).unwrap_or_default().split_at_mut(room);
        Self { bytes, suffixes, suffixed: false }
    }

    /// Puts a piece on a square, if there is room for it.
    #[inline]
    pub(crate) fn put(&mut self, index: usize, piece: Piece) {
        self.suffixed |= piece.suffixes() != 0;
        let Some(byte) = self.bytes.get_mut(index) else { return };
        *byte = piece.byte();
        if let Some(suffixes) = self.suffixes.get_mut(index) {
            *suffixes = piece.suffixes();
        }
    }

    /// Closes the gap between the planes and writes the header, if the whole board fits.
    #[inline]
    pub(crate) fn finish(board: &mut [u8], room: usize, header: &Header) -> bool {
        if header.squares > room || header.len() > board.len() {
            return false;
        }
        if header.suffixed {
            board.copy_within(
                HEADER + room..HEADER + room + header.squares,
                HEADER + header.squares,
            );
        }
        header.write(board);
        true
    }
}

/// An empty board of `size` by `size`. `LEN` is 9 more than its squares.
pub(crate) const fn empty_board<const LEN: usize>(size: usize) -> [u8; LEN] {
    let (mut board, squares) = ([0; LEN], size * size);
    Header { squares, pieces: 0, ranks: size, dimension: 2, regular: true, suffixed: false }
        .write(&mut board);
    board
}

/// What stands on each square, in the order written.
pub(super) type Squares<'s> = &'s dyn Fn(usize) -> Option<Piece>;

impl Header {
    /// This header, for a board with `squares` on it.
    fn counting(mut self, squares: Squares<'_>) -> Self {
        (self.pieces, self.suffixed) = (0, false);
        for piece in (0..self.squares).filter_map(squares) {
            self.pieces += 1;
            self.suffixed |= piece.suffixes() != 0;
        }
        self
    }

    /// Writes all but the tail into the zeroed `board`.
    fn write_squares(&self, squares: Squares<'_>, board: &mut [u8]) {
        let mut planes = Planes::of(&mut board[..self.tail_at()], self.squares);
        for index in 0..self.squares {
            squares(index).inspect(|&piece| planes.put(index, piece));
        }
        self.write(board);
    }
}

/// Lays out a regular board.
pub fn keep_regular<S: Store>(sizes: &[usize], squares: &[Option<Piece>]) -> Result<S, PartsError> {
    let shape = Shape::new(sizes).map_err(|_| PartsError::Shape)?;
    let (found, expected, ranks) = (squares.len(), sizes.iter().product(), shape.ranks().len());
    if found != expected {
        return Err(PartsError::SquareCount { found, expected });
    }
    let (dimension, squares) = (sizes.len(), &|index| squares[index]);
    let header =
        Header { squares: found, pieces: 0, ranks, dimension, regular: true, suffixed: false }
            .counting(squares);
    Ok(S::filled(header.len(), &mut |board| {
        header.write_squares(squares, board);
        header.write_sizes(&shape, board);
    }))
}

impl BoardView<'_> {
    /// Lays out a board of the same outline, with other pieces.
    pub fn keep_with<S: Store>(self, squares: Squares<'_>) -> S {
        let len = self.header().counting(squares).len();
        S::filled(len, &mut |board| self.write_with(squares, board))
    }

    /// Like [`keep_with`](Self::keep_with), into the start of the zeroed `board`.
    pub(super) fn write_with(self, squares: Squares<'_>, board: &mut [u8]) {
        let header = self.header().counting(squares);
        header.write_squares(squares, board);
        board[header.tail_at()..header.len()].copy_from_slice(self.tail());
    }
}
