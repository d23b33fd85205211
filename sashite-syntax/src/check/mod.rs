//! Checks of a position against a game's table, or against the options of `feen!`.
//!
//! A check takes a position's ranks, pieces or hands, and names the part that is at fault. It never
//! sees text, so it serves every notation.

mod bitboards;
mod castling_field;
mod census;
mod changed;
mod declared;
pub(crate) mod feen_options;
pub(crate) mod limits;
mod raw_feen_options;
pub(crate) mod resolve;
pub(crate) mod sets;
mod strict;
mod typo;
mod unwritten;

pub use self::raw_feen_options::RawFeenOptions;
pub use self::resolve::rank_name;
pub(crate) use self::typo::likely_typo;
