//! What follows a position on its line, in a file or in a program's string: the operations of EPD,
//! such as `bm e4;`, and the user's own data.

mod move_value;
mod parts;
mod slips;

pub(crate) use self::move_value::{MoveOrder, MoveValue};
#[cfg(feature = "book")]
pub(crate) use self::parts::{Part, Parts};
pub(crate) use self::parts::{split, words};
pub(crate) use self::slips::{LineStart, MovesBefore};
