//! The bytes of a book, which is a file of positions that has been compiled into a program.
//!
//! Only the compiler writes them, so the writer is in `sashite-formats`.

mod polyglot;
mod polyglot_check;
mod record;
mod standing;
mod varint;
mod view;

pub use self::polyglot::{PolyglotEntry, PolyglotMove, entries_from};
pub use self::polyglot_check::{POLYGLOT_MIB, PolyglotError, check_polyglot, is_polyglot};
pub use self::record::{NotesHead, Record};
pub use self::standing::Standing;
pub use self::varint::{CONTINUES, PAYLOAD_BITS};
pub use self::view::{BookKind, BookView, head_word, index_word, index_words};
