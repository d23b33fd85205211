//! The bytes of a book, which is a file of positions that has been compiled into a program.
//!
//! Only the compiler writes them, so the writer is in `sashite-formats`.

mod polyglot;
mod record;
mod view;

pub use self::polyglot::{
    POLYGLOT_MIB, PolyglotEntry, PolyglotError, PolyglotMove, check_polyglot, entries_from,
    is_polyglot,
};
pub use self::record::{CONTINUES, NotesHead, PAYLOAD_BITS, Record};
pub use self::view::{BookKind, BookView, Standing, head_word, index_word, index_words};
