//! The one reader of a line, be it a file's or a string's.
//!
//! A line is a position, perhaps moves, and a *rest*: operations such as `bm e4;`, and the user's own
//! data. A *slip* is one wrong keystroke: a character that was left out, added or mistaken for another.
//!
//! Each module imports only those above it in this table.
//!
//! | Module | Says |
//! |---|---|
//! | `words` | Where a word or a line ends, and what a comment is |
//! | `board` | Whether a word was meant as a board |
//! | `find` | Where in a line a position was meant |
//! | `mistake` | What is wrong with a line, and where |
//! | `split` | Where the position and its moves end |
//! | `rest` | Which operations and data follow them |
//! | `moves` | Whether the value of an operation is legal moves |
//! | `known` | What the operations with a meaning say |
//! | `hidden` | Whether the rest hides a field, a move or an operation |

mod board;
mod find;
mod hidden;
mod known;
mod mistake;
mod moves;
mod rest;
mod split;
mod words;

#[cfg(feature = "sources")]
pub(crate) use self::board::distance;
pub(crate) use self::board::{lacks_fields, starts_with_any_field, starts_with_fields};
#[cfg(feature = "book")]
pub(crate) use self::find::has_board;
pub(crate) use self::find::{Finder, FoundPosition, Lead, may_hold_position};
pub(crate) use self::hidden::check_hides_nothing;
#[cfg(feature = "book")]
pub(crate) use self::known::is_listed;
pub(crate) use self::known::{KnownOperations, LineOptions, Reached};
pub use self::mistake::Mistake;
pub(crate) use self::mistake::Refusal;
pub(crate) use self::moves::{MoveOrder, MoveValue};
#[cfg(feature = "book")]
pub(crate) use self::rest::Operation;
pub(crate) use self::rest::Rest;
pub(crate) use self::split::Split;
#[cfg(feature = "book")]
pub(crate) use self::words::{CELL_SEPARATORS, words};
pub(crate) use self::words::{
    after_word_moves, first_word, is_comment, is_move, is_prose, line_end, starts_data,
    starts_with_moves, within_reach,
};
