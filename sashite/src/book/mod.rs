//! Files that were compiled into the binary, and the moves that an engine takes from them.

mod chess;
mod compiled;
mod entries;
mod entry;
mod macros;
mod polyglot;
#[cfg(feature = "alloc")]
mod polyglot_buf;
mod shogi;
mod value;
mod weights;

pub use self::chess::ChessMove;
pub use self::compiled::{Book, book, book_of};
pub use self::entries::Entries;
pub use self::entry::Entry;
pub use self::polyglot::{Polyglot, polyglot};
#[cfg(feature = "alloc")]
pub use self::polyglot_buf::PolyglotBuf;
pub use self::shogi::ShogiMove;
pub use self::value::BookValue;
