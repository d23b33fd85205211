//! The bytes that macros expand to and parsers allocate, and the views that read them.
//!
//! Equal values have equal bytes. Numbers are little-endian, so host and target may differ.
//! The layout is never stored, and may change in any release.

mod board;
mod book;
mod game_state;
mod geometry;
mod hand;
mod header;
mod key;
mod position;
mod position_buf;
mod store;
mod variant_fields;

pub use self::board::BoardView;
pub use self::book::{BookView, Record, RecordWriter, index_word, index_words, write_bytes};
pub use self::game_state::{GameState, state_len};
pub use self::hand::{HandView, keep_hand};
pub use self::header::keep_regular;
pub(crate) use self::header::{Header, Planes, empty_board};
pub use self::position::{ExtraFields, GameView, PositionView};
pub use self::position_buf::{PositionBuf, SmallPositionBuf, buffer_room, with_room};
pub(crate) use self::store::STACK;
pub use self::store::{OwnedPosition, Store};
pub use self::variant_fields::{CheckCounts, VariantFields};

/// Counts and offsets take four bytes.
const WORD: usize = 4;

#[inline]
const fn word_at(bytes: &[u8], at: usize) -> usize {
    let [a, b, c, d, ..] = *bytes.split_at(at).1 else { panic!("a layout holds its words") };
    u32::from_le_bytes([a, b, c, d]) as usize
}

/// The limits keep every count and offset below 2³².
const fn word(value: usize) -> [u8; WORD] {
    (value as u32).to_le_bytes()
}

/// Copies `bytes` into `layout` at an offset. A `const fn` cannot index by a range.
#[inline]
const fn put(layout: &mut [u8], at: usize, bytes: &[u8]) {
    layout.split_at_mut(at).1.split_at_mut(bytes.len()).0.copy_from_slice(bytes);
}
