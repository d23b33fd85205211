//! What went wrong, and where. Drawing it is the job of `report`.
//!
//! A `Reason` says what is wrong. A scanner puts it in a `TextError`, with the bytes at fault.
//! A check puts it in a `CheckError`, with the part of the position at fault. Users get either
//! as a [`ParseError`] or, where there was no text, as a [`PositionError`].

mod bad_options;
mod check;
mod chess;
mod choice;
mod convert;
mod declared_move;
mod doubt;
mod kind;
mod limit;
mod moves;
mod movetext;
mod not_in_game;
mod parse;
mod position;
mod reason;
mod rule;
mod unwritten;
mod warning;
mod words;

pub use self::bad_options::BadOptions;
pub(crate) use self::check::{CheckError, Place};
pub(crate) use self::chess::{BadCastling, BadEnPassant};
pub(crate) use self::choice::Among;
pub use self::convert::ConvertError;
pub(crate) use self::declared_move::BadDeclaredMove;
pub(crate) use self::doubt::Doubt;
pub use self::kind::ErrorKind;
pub(crate) use self::limit::{BrokenLimit, Location, Scope};
pub(crate) use self::moves::{BadMove, BadSpelling, PreciseMove};
pub(crate) use self::movetext::BadMovetext;
pub(crate) use self::not_in_game::NotInGame;
pub use self::parse::ParseError;
pub(crate) use self::parse::{Headline, TextError};
pub use self::position::PositionError;
pub(crate) use self::reason::Reason;
pub(crate) use self::rule::{BrokenRule, Remedy};
pub use self::unwritten::UnwrittenPiece;
pub(crate) use self::warning::Typo;
pub use self::warning::Warning;
pub use self::words::{Count, Expected, Found, RankName};
use self::words::{LetterChoice, Slashes};
pub(crate) use self::words::{Missing, Nth, One};
