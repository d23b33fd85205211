//! The pieces of grammar that the notations are made of: tokens, boards and hands.

mod board;
mod cursor;
mod hand;
mod locate;
mod rank;
mod ranks;
mod token;

pub(crate) use self::board::ScannedBoard;
pub(crate) use self::cursor::Cursor;
pub(crate) use self::hand::ScannedHand;
pub(crate) use self::locate::Spans;
pub(crate) use self::rank::{Tally, scan_run};
pub(crate) use self::ranks::{pieces, ranks};
pub(crate) use self::token::missing_letter;
