//! FEN, SFEN and the `plain` notation of a declared game: one reader and one writer, led by the
//! game's table. Chess's FEN is put together from these parts in `rules::chess::fen`.
//!
//! Any run of blanks separates fields, and the fields after the side to move may be missing. In a
//! plain game, so may everything after the board.

mod after_board;
mod board;
mod diagnose;
mod hands;
mod locate;
mod read;
mod write;

pub(crate) use self::after_board::{scan_counter, scan_turn};
pub(crate) use self::board::scan_board;
pub(crate) use self::locate::FenSpans;
pub(crate) use self::read::{Extent, after_startpos, closing_words, opening_words, scan_fen};
pub(crate) use self::write::{write_fen, write_field};
