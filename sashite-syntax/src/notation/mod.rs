//! The readers and writers of whole positions.
//!
//! [`Reader::read`](crate::value::Reader::read) is the one dispatch to the readers.

pub mod built_in;
pub mod declared;
mod dispatch;
pub mod feen;
pub(crate) mod fen;
pub mod moves;
pub(crate) mod out;
mod parsed;

pub(crate) use self::dispatch::scan_game;
pub(crate) use self::parsed::Outline;
pub use self::parsed::Parsed;
