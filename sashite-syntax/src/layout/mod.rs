//! The bytes that macros expand to and parsers allocate, and the views that read them.
//!
//! Equal values have equal bytes. Numbers are little-endian, so host and target may differ.
//! The layout is never stored, and may change in any release.

mod board;
#[cfg(feature = "book")]
mod book;
mod hand;
mod position;
mod select;
pub mod token;

pub use self::board::{BoardView, Square, piece_on, write_regular};
pub(crate) use self::board::{Header, RANK_BYTES, flat_len, rank_bytes};
#[cfg(feature = "book")]
pub use self::book::{BookView, Record, write_contents};
pub(crate) use self::hand::Item;
pub use self::hand::{HandView, HandWriter};
pub use self::position::{Extras, PositionView, Styles};
pub use self::select::Select;

/// Counts and offsets take four bytes.
const WORD: usize = 4;

#[inline]
const fn word_at(bytes: &[u8], at: usize) -> usize {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]]) as usize
}

/// The limits keep every count and offset below 2³².
#[inline]
const fn word(value: usize) -> [u8; WORD] {
    (value as u32).to_le_bytes()
}
