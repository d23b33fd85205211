//! Files that were compiled into the binary, and the moves that an engine takes from them.

mod compiled;
mod entry;
mod macros;
mod moves;
mod polyglot;
#[cfg(feature = "alloc")]
mod polyglot_buf;

pub use self::compiled::{Book, Entries, book, book_of};
pub use self::entry::{BookValue, Entry};
pub use self::moves::{ChessMove, ShogiMove};
pub use self::polyglot::{Polyglot, polyglot};
#[cfg(feature = "alloc")]
pub use self::polyglot_buf::PolyglotBuf;
