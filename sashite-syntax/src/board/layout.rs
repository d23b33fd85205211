//! The header of a board, which holds its counts and says where its other parts lie.
//!
//! A board's bytes are these parts, in order:
//!
//! | Part | Holds | Present |
//! |---|---|---|
//! | header | the fields of [`Header`] | always |
//! | piece plane | a byte for each square: letter, side and state | always |
//! | suffix plane | a byte for each square: `^` and `'` | if any piece has one |
//! | tail | a word for each size | on a regular board of 3 or more dimensions |
//! | tail | for each rank, where it ends and the slashes after it | on an irregular board |
//!
//! The counts and the shape are stored, because a `const` loop that worked them out from a large
//! board would take seconds.
//!
//! A `const fn` cannot index by a range, so the layouts use `split_at` in its place:
//! `bytes.split_at(n).0` means `bytes[..n]`, and `bytes.split_at(n).1` means `bytes[n..]`.

use super::shape::{Rank, Shape};
use crate::text::Store;
use crate::token::{PartsError, Piece};

/// Gives the piece on a square, by the square's index in written order.
pub(crate) type PieceLookup<'s> = &'s dyn Fn(usize) -> Option<Piece>;

/// The length of a header: a `u64` of packed fields, and then a byte for the dimension.
pub(crate) const HEADER_LEN: usize = 9;

/// The length of a rank's row in the tail of an irregular board: a word for the index at which the
/// rank ends, and a byte for the number of slashes after it.
pub(crate) const RANK_ROW_LEN: usize = WORD + 1;

// Bit packing keeps the header short, since every literal and every record of a book has one.
// The number of squares starts at bit 0, and each field runs up to the start of the next.
// A count of squares or pieces needs 21 bits, since its limit is 2²⁰.
const PIECES_SHIFT: u32 = 21;
const RANKS_SHIFT: u32 = 42;
const REGULAR_SHIFT: u32 = 62;
const SUFFIXED_SHIFT: u32 = 63;

/// A board's header, unpacked.
#[derive(Clone, Copy)]
pub(crate) struct Header {
    pub(crate) squares: usize,
    pub(crate) pieces: usize,
    pub(crate) ranks: usize,
    pub(crate) dimension: usize,
    /// Whether the board has a `Shape`, that is, one size along each dimension.
    pub(crate) regular: bool,
    /// Whether any piece has `^` or `'`.
    pub(crate) suffixed: bool,
}

impl Header {
    /// That of a regular board with no pieces.
    const fn empty(squares: usize, ranks: usize, dimension: usize) -> Self {
        Self { squares, pieces: 0, ranks, dimension, regular: true, suffixed: false }
    }

    /// Unpacks the header at the start of `board`.
    #[inline]
    pub(crate) const fn read(board: &[u8]) -> Self {
        let Some([bits @ .., dimension]) = board.first_chunk::<HEADER_LEN>() else {
            panic!("every board has a header")
        };
        let bits = u64::from_le_bytes(*bits);
        // The remainder drops the fields above, and the shift drops those below.
        Self {
            squares: (bits % (1 << PIECES_SHIFT)) as usize,
            pieces: ((bits % (1 << RANKS_SHIFT)) >> PIECES_SHIFT) as usize,
            ranks: ((bits % (1 << REGULAR_SHIFT)) >> RANKS_SHIFT) as usize,
            dimension: *dimension as usize,
            regular: (bits >> REGULAR_SHIFT) & 1 == 1,
            suffixed: bits >> SUFFIXED_SHIFT == 1,
        }
    }

    /// Packs the header into the start of `board`. It does nothing if `board` is too short.
    #[inline]
    pub(crate) const fn write(&self, board: &mut [u8]) {
        let Some([bits @ .., dimension]) = board.first_chunk_mut::<HEADER_LEN>() else { return };
        let counts = self.squares as u64
            + ((self.pieces as u64) << PIECES_SHIFT)
            + ((self.ranks as u64) << RANKS_SHIFT);
        let flags =
            ((self.regular as u64) << REGULAR_SHIFT) + ((self.suffixed as u64) << SUFFIXED_SHIFT);
        *bits = (counts + flags).to_le_bytes();
        *dimension = self.dimension as u8;
    }

    /// Whether the board is a line or a rectangle. The counts give its shape, so it has no tail.
    #[inline]
    pub(crate) const fn is_flat(&self) -> bool {
        self.regular && self.dimension <= 2
    }

    /// The offset of the tail, which holds the sizes or the table of ranks.
    #[inline]
    pub(crate) const fn tail_at(&self) -> usize {
        let planes = 1 + self.suffixed as usize;
        HEADER_LEN + self.squares * planes
    }

    /// The length of the whole board, in bytes.
    #[inline]
    pub(crate) const fn len(&self) -> usize {
        let tail_len = if self.is_flat() {
            0
        } else if self.regular {
            self.dimension * WORD
        } else {
            self.ranks * RANK_ROW_LEN
        };
        self.tail_at() + tail_len
    }

    /// This header, with `pieces` and `suffixed` worked out from the given pieces.
    pub(crate) fn with_pieces(mut self, piece_at: PieceLookup<'_>) -> Self {
        self.pieces = 0;
        self.suffixed = false;
        for piece in (0..self.squares).filter_map(piece_at) {
            self.pieces += 1;
            self.suffixed |= piece.suffixes() != 0;
        }
        self
    }

    /// Writes the header and the planes, but not the tail, into the zeroed `board`.
    pub(crate) fn write_with_squares(&self, piece_at: PieceLookup<'_>, board: &mut [u8]) {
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

/// An empty board of `size` by `size`. `LEN` must be its squares plus [`HEADER_LEN`].
pub(crate) const fn empty_board<const LEN: usize>(size: usize) -> [u8; LEN] {
    let header = Header::empty(size * size, size, 2);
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
    let header = Header::empty(found, shape.ranks().len(), sizes.len()).with_pieces(piece_at);
    Ok(S::filled(header.len(), &mut |board| {
        header.write_with_squares(piece_at, board);
        header.write_sizes(&shape, board);
    }))
}

/// The length of a word, which is a little-endian `u32` that holds a count or an offset.
pub(crate) const WORD: usize = 4;

/// Reads the word that starts at the byte offset `at`.
#[inline]
pub(crate) const fn word_at(bytes: &[u8], at: usize) -> usize {
    let [a, b, c, d, ..] = *bytes.split_at(at).1 else { panic!("a layout holds its words") };
    u32::from_le_bytes([a, b, c, d]) as usize
}

/// Encodes a word. Nothing is lost, since the limits keep every count and offset below 2³².
pub(crate) const fn word(value: usize) -> [u8; WORD] {
    (value as u32).to_le_bytes()
}

/// Copies `bytes` into `layout`, starting at the offset `at`.
#[inline]
pub(crate) const fn put(layout: &mut [u8], at: usize, bytes: &[u8]) {
    let rest = layout.split_at_mut(at).1;
    let target = rest.split_at_mut(bytes.len()).0;
    target.copy_from_slice(bytes);
}
