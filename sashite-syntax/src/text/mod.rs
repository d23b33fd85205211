//! What every scanner needs: a cursor in the text, errors with their spans, and the limits on input.

mod cursor;
mod error;
mod excerpt;
mod field;
pub mod limits;
mod store;
mod words;

pub(crate) use self::cursor::Cursor;
pub use self::error::ErrorKind;
pub(crate) use self::error::{BadText, Cause, TextError, tri};
pub use self::excerpt::Excerpt;
pub use self::field::{CounterSlot, Field, TextKind, whole_number};
pub use self::store::Store;
pub(crate) use self::store::{STACK_BUFFER_LEN, StackText, prefix};
pub use self::words::{Count, Expected, Found, debug};
pub(crate) use self::words::{One, debug_as_text, display_with, nth, slashes};
