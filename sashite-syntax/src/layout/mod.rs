//! The bytes that macros expand to and parsers allocate, and the views that read them.
//!
//! Equal values have equal bytes, so `Eq` and `Hash` can work on the bytes alone. Numbers are
//! little-endian, because a macro writes them on the host and the program reads them on the target.
//! The layout is never saved to a file, and may change in any release.
//!
//! A position takes one of four forms:
//!
//! | Type | Purpose |
//! |---|---|
//! | [`PositionView`] | Borrows the notation's own bytes, wherever they are. |
//! | [`OwnedPosition`] | Keeps those bytes in a [`Store`], so that they outlive a call. |
//! | [`PositionBuf`] | Holds those bytes on the stack. Text is read into it, and moves are played on it. |
//! | [`GameState`] | Holds a declared game's position by kinds of piece, in a fixed size, for `const` code. |

mod bitboards;
mod board;
mod book;
mod bytes;
mod extra_fields;
mod game_state;
mod geometry;
mod hand;
mod header;
mod key;
mod owned_position;
mod planes;
mod position;
mod position_buf;
mod record;
mod scratch;
mod store;
mod variant_fields;
mod varint;
mod write_board;

pub use self::bitboards::BitOrder;
pub use self::board::BoardView;
pub use self::book::{BookView, index_word, index_words};
pub use self::extra_fields::ExtraFields;
pub use self::game_state::{GameState, state_len};
pub use self::hand::{HandView, keep_hand};
pub(crate) use self::header::Header;
pub use self::owned_position::OwnedPosition;
pub(crate) use self::planes::Planes;
pub use self::position::{GameView, PositionView};
pub use self::position_buf::{PositionBuf, SmallPositionBuf, buffer_room};
pub use self::record::{NotesWriter, Record, RecordWriter, whole_number};
pub use self::scratch::with_room;
pub(crate) use self::store::STACK_BUFFER_LEN;
pub use self::store::Store;
pub use self::variant_fields::{CheckCounts, VariantFields};
pub use self::varint::write_bytes;
pub(crate) use self::write_board::empty_board;
pub use self::write_board::keep_regular;
