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

use super::bytes::WORD;

/// The length of a header: a `u64` of packed fields, and then a byte for the dimension.
pub(super) const HEADER_LEN: usize = 9;

/// The length of a rank's row in the tail of an irregular board: a word for the index at which the
/// rank ends, and a byte for the number of slashes after it.
pub(super) const RANK_ROW_LEN: usize = WORD + 1;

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
    /// Unpacks the header at the start of `board`.
    #[inline]
    pub(super) const fn read(board: &[u8]) -> Self {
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
    pub(super) const fn tail_at(&self) -> usize {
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
}
