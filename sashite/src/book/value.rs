//! [`BookValue`], through which generic code reads and searches a book of any type of position.

use core::ops::Range;

use sashite_syntax::book::{BookView, Standing};
use sashite_syntax::check;

use super::entry::{AnyEntry, Entry};
use crate::declared::Declared;
use crate::{Fen, Position, Sfen};

/// What a [`Book`](crate::Book) can hold. It is sealed, and lets generic code call `value`.
///
/// ```
/// use sashite::{Book, BookValue, fen, include_fen};
///
/// fn first<T: BookValue>(book: Book<T>) -> Option<T> {
///     book.get(0).map(|entry| entry.value())
/// }
/// assert_eq!(first(include_fen!("books/openings.epd")), Some(fen!("startpos")));
/// ```
pub trait BookValue: Sealed {}

/// The methods behind [`BookValue`]. Other crates cannot name this trait, so cannot implement it.
pub trait Sealed: Sized {
    /// Reads the value that `entry` holds.
    fn __from_entry(entry: &Entry<Self>) -> Self;

    /// The places in the search index of `book` whose entries have this position.
    fn __search(&self, book: BookView<'_>) -> Range<usize>;

    /// What an entry must agree with, besides the position.
    fn __standing(&self) -> Option<Standing> {
        None
    }
}

/// Implements `BookValue` for each built-in type, given a function from `&Self` to `&Position`.
macro_rules! book_values {
    ($($type:ty: $to_position:expr),+) => {$(
        impl BookValue for $type {}

        impl Sealed for $type {
            fn __from_entry(entry: &Entry<Self>) -> Self {
                entry.value()
            }

            fn __search(&self, book: BookView<'_>) -> Range<usize> {
                book.search(&$to_position(self).view())
            }
        }
    )+};
}

book_values!(Position: core::convert::identity, Fen: Fen::position, Sfen: Sfen::position);

// Only `Sealed` has a blanket impl. Each `game!` implements `BookValue` itself, because rustdoc
// would show the private trait `Declared` in the bound of a blanket impl.
impl<P: Declared> Sealed for P {
    fn __from_entry(entry: &Entry<Self>) -> Self {
        let record = entry.record();
        let mut position = P::NO_PIECES;
        let state = position.state_mut();
        check::declared_from_book(P::GAME, record.position, state)
            .expect("the book was checked while compiling");
        // The operations `hmvc` and `fmvn` set these, but a plain game has counters of its own.
        if P::GAME.notation.plain().is_none() {
            state.set_extras(record.common);
        }
        state.set_fields(record.fields);
        position
    }

    fn __search(&self, book: BookView<'_>) -> Range<usize> {
        self.with_buffer(|buffer| book.search(&buffer.position()))
    }

    fn __standing(&self) -> Option<Standing> {
        P::GAME.notation.has_variant_fields().then(|| Standing::of(&self.state().fields()))
    }
}

impl<T: BookValue> AnyEntry<T> {
    /// The position, which allocates nothing.
    #[must_use]
    pub fn value(&self) -> T {
        T::__from_entry(&Entry::new(self.book, self.index))
    }
}
