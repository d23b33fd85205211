//! What every scanner needs: a cursor in the text, errors with their spans, and the limits on input.

mod cursor;
mod error;
mod error_kind;
mod excerpt;
mod field;
pub mod limits;
mod number;
mod stack_text;
mod store;
mod words;

pub(crate) use self::cursor::Cursor;
pub(crate) use self::error::{BadText, Cause, TextError, tri};
pub use self::error_kind::ErrorKind;
pub use self::excerpt::Excerpt;
pub use self::field::{CounterSlot, Field, TextKind};
pub use self::number::whole_number;
pub use self::stack_text::debug;
pub(crate) use self::stack_text::{StackText, debug_as_text, prefix};
pub(crate) use self::store::STACK_BUFFER_LEN;
pub use self::store::Store;
pub use self::words::{Count, Expected, Found};
pub(crate) use self::words::{One, display_with, nth, slashes};
