//! Boards and hands: the bytes that macros expand to and parsers allocate, with their scanners and
//! writers.
//!
//! Equal values have equal bytes, so `Eq` and `Hash` can work on the bytes alone. Numbers are
//! little-endian, because a macro writes them on the host and the program reads them on the target.
//! The layout is never saved to a file, and may change in any release.
//!
//! The scanners are the hottest loops of the crate. They must also be quick without optimisation,
//! because that is how cargo builds a macro and its dependencies.

mod error;
mod hand;
mod layout;
mod locate;
mod position;
mod rank;
mod scan;
mod shape;
mod view;
mod write;

pub use self::error::RankName;
pub(crate) use self::error::{BadBoard, CheckError, Place, check_shape};
pub(crate) use self::hand::{HAND_ITEM_LEN, ScannedHand, change_count, count_in_hand};
pub use self::hand::{HandView, keep_hand};
pub use self::layout::keep_regular;
pub(crate) use self::layout::{HEADER_LEN, Header, WORD, empty_board, put, word, word_at};
pub(crate) use self::locate::Spans;
pub use self::position::{OwnedPosition, PositionView, Styles};
pub(crate) use self::rank::{
    Alphabet, Symbol, Tally, measure_ranks, rescan_pieces, rescan_ranks, rescan_width, scan_run,
};
pub(crate) use self::scan::ScannedBoard;
pub(crate) use self::shape::Rank;
pub use self::shape::{BadShape, Shape, coordinate_in, index_in};
pub use self::view::BoardView;
pub(crate) use self::write::{Marks, TextWriter, padded};
