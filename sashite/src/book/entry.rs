use core::fmt;
use core::marker::PhantomData;
use core::ops::{Deref, Range};

use sashite_syntax::layout::{BookView, Record};

use crate::bytes::Bytes::Static;
use crate::game::Declared;
use crate::hands::Hands::Held;
use crate::{Fen, Hand, Placement, Position, Sfen};

/// One position of a [`Book`](crate::Book), with what its file says about it.
///
/// `value` gives the position, for any [`BookValue`].
pub struct Entry<T>(AnyEntry<T>);

impl<T> Entry<T> {
    pub(super) const fn new(book: BookView<'static>, index: usize) -> Self {
        Self(AnyEntry { book, index, value: PhantomData })
    }

    const fn record(&self) -> Record<'static> {
        self.0.book.record(self.0.index)
    }

    /// The line in the file, from 1.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.0.book.line(self.0.index)
    }

    /// All that follows the position on its line, as written, less blanks at both ends.
    ///
    /// It is empty for an entry from PGN or from a column.
    // Not `const`, since clippy 1.95 crashes on a constant `&str` that points into a static.
    #[must_use]
    pub fn rest(&self) -> &'static str {
        self.record().rest()
    }

    /// The value of the first operation called `name`: its operands as written, less the quotes if
    /// they are one string. It is empty if there are none.
    #[must_use]
    pub fn operation(&self, name: &str) -> Option<&'static str> {
        self.operations().find_map(|(other, value)| (other == name).then_some(value))
    }

    /// The name and value of every operation, in the order written.
    pub fn operations(
        &self,
    ) -> impl Iterator<Item = (&'static str, &'static str)> + Clone + use<T> {
        self.record().operations()
    }

    const fn position(&self) -> Position {
        let position = self.record().position;
        let [first, second] = position.hands;
        Position {
            __placement: Placement { __bytes: Static { bytes: position.board.0 } },
            __hands: Held {
                both: [
                    Hand { __bytes: Static { bytes: first.0 } },
                    Hand { __bytes: Static { bytes: second.0 } },
                ],
            },
            __styles: position.styles.code(),
        }
    }
}

// One method a type, since a trait's could not be `const`.
impl Entry<Position> {
    /// The position, which borrows from the book and allocates nothing.
    #[must_use]
    pub const fn value(&self) -> Position {
        self.position()
    }
}

impl Entry<Fen> {
    /// The position with its counters, which borrows from the book and allocates nothing.
    #[must_use]
    pub const fn value(&self) -> Fen {
        Fen { __position: self.position(), __extras: self.record().extras }
    }
}

impl Entry<Sfen> {
    /// The position with its move number, which borrows from the book and allocates nothing.
    #[must_use]
    pub const fn value(&self) -> Sfen {
        Sfen { __position: self.position(), __extras: self.record().extras }
    }
}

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

pub trait Sealed: Sized {
    fn __of(entry: &Entry<Self>) -> Self;

    fn __search(&self, book: BookView<'_>) -> Range<usize>;
}

macro_rules! book_values {
    ($($type:ty: $position:expr),+) => {$(
        impl BookValue for $type {}

        impl Sealed for $type {
            fn __of(entry: &Entry<Self>) -> Self {
                entry.value()
            }

            fn __search(&self, book: BookView<'_>) -> Range<usize> {
                book.search(&$position(self).view())
            }
        }
    )+};
}

book_values!(Position: core::convert::identity, Fen: Fen::position, Sfen: Sfen::position);

// Each game implements `BookValue` itself, since rustdoc would show a blanket impl's bound.
impl<P: Declared> Sealed for P {
    fn __of(entry: &Entry<Self>) -> Self {
        let (record, mut position) = (entry.record(), P::NO_PIECES);
        let state = position.state_mut();
        P::GAME.adopt(record.position, state).expect("the book was checked while compiling");
        state.set_extras(record.extras);
        state.set_fields(record.fields);
        position
    }

    fn __search(&self, book: BookView<'_>) -> Range<usize> {
        self.spelled(|buffer| book.search(&buffer.position()))
    }
}

/// Holds the generic `value`, which `Entry` cannot have beside its `const` ones of that name.
#[doc(hidden)]
pub struct AnyEntry<T> {
    book: BookView<'static>,
    index: usize,
    value: PhantomData<fn() -> T>,
}

impl<T: BookValue> AnyEntry<T> {
    /// The position, which allocates nothing.
    #[must_use]
    pub fn value(&self) -> T {
        T::__of(&Entry::new(self.book, self.index))
    }
}

impl<T> Deref for Entry<T> {
    type Target = AnyEntry<T>;

    fn deref(&self) -> &AnyEntry<T> {
        &self.0
    }
}

// Deriving would ask the same traits of `T`.
impl<T> Clone for AnyEntry<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for AnyEntry<T> {}

impl<T> Clone for Entry<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Entry<T> {}

impl<T> fmt::Debug for Entry<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry")
            .field("line", &self.line())
            .field("position", &self.position())
            .finish_non_exhaustive()
    }
}
