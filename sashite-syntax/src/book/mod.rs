//! The bytes of a book, which is a file of positions that has been compiled into a program.

mod record;
mod varint;
mod view;

pub use self::record::{NotesWriter, Record, RecordWriter, whole_number};
pub use self::varint::write_bytes;
pub use self::view::{BookView, index_word, index_words};
