//! What the readers of all layouts share. A *layout* is a way to write a file, such as PGN or one
//! position a line. Each reader hands its entries and errors to a [`Collector`], which counts the
//! moves of games and builds the book.

mod builder;
mod castling;
mod collector;
mod errors;
mod game_log;
mod notes;
mod plies;
mod request;
mod size;
mod text;

pub(crate) use self::castling::respelled;
pub(crate) use self::collector::{Collector, Reported, Target};
pub(crate) use self::game_log::{GameLog, GameRecord};
pub(crate) use self::notes::{Notes, SharedNotes};
pub(crate) use self::plies::Ply;
pub use self::request::{Encoding, PlyOptions, Request};
pub(crate) use self::size::Storing;
pub(crate) use self::text::{Line, line_breaks, lines, unescape};
