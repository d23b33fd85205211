//! The scanners that all the notations share: those of tokens, boards and hands.
//!
//! These are the hottest loops of the crate. They must also be quick without optimisation, because
//! that is how cargo builds a macro and its dependencies.

mod board;
mod characters;
mod cursor;
mod hand;
mod locate;
mod rank;
mod rescan;
mod shape;
mod token;

pub(crate) use self::board::ScannedBoard;
pub(crate) use self::cursor::Cursor;
pub(crate) use self::hand::ScannedHand;
pub(crate) use self::locate::Spans;
pub(crate) use self::rank::{Tally, scan_run};
pub(crate) use self::rescan::{pieces, ranks};
pub(crate) use self::token::scan_letters;
