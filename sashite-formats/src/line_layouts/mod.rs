//! Reads the layouts that go line by line. In the usual one, a line is blank, a comment, or one
//! position.

mod entry;
mod foreign;
mod listed_moves;
mod losses;
pub(crate) mod pos;
pub(crate) mod yaneuraou;

pub(crate) use self::entry::{LineEntry, read};
