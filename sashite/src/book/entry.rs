//! [`Entry`], one position of a book with what its file says about it, and [`BookValue`],
//! through which generic code reads and searches a book of any type of position.

use core::fmt;
use core::marker::PhantomData;
use core::ops::{Deref, Range};

use sashite_syntax::book::{BookView, Record, Standing};
use sashite_syntax::check;
use sashite_syntax::text::whole_number;

use crate::declared::Declared;
use crate::feen::bytes::LayoutBytes;
use crate::feen::hand::Hands;
use crate::{Fen, Hand, Placement, Position, Sfen};

/// One position of a [`Book`](crate::Book), with what its file says about it.
///
/// `value` gives the position, for any [`BookValue`].
pub struct Entry<T>(AnyEntry<T>);

impl<T> Entry<T> {
    pub(super) const fn new(book: BookView<'static>, index: usize) -> Self {
        Self(AnyEntry { book, index, value: PhantomData })
    }

    pub(super) const fn record(&self) -> Record<'static> {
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
    // This is not `const`: clippy 1.95 crashes on a constant `&str` that points into a static.
    #[must_use]
    pub fn rest(&self) -> &'static str {
        self.record().rest()
    }

    /// The value of the first operation called `name`: its operands as written, less the quotes if
    /// they are one string. It is empty if there are none.
    #[must_use]
    pub fn operation(&self, name: &str) -> Option<&'static str> {
        let (_, value) = self.operations().find(|&(other, _)| other == name)?;
        Some(value)
    }

    /// The operation `count` as a number, or 1 if the entry has none. Its name may be in any case.
    ///
    /// In a book of `plies`, it is how often the entry's move was played from its position.
    #[must_use]
    pub fn count(&self) -> u64 {
        let mut counts = self.operations().filter(|(name, _)| name.eq_ignore_ascii_case("count"));
        counts.find_map(|(_, value)| whole_number(value.trim())).unwrap_or(1)
    }

    /// Whether it has a move in `sm`.
    pub(super) fn has_move(&self) -> bool {
        self.record().supplied_move().is_some()
    }

    /// What a YaneuraOu book says its move is worth. That engine reads a missing value as 0.
    pub(super) fn eval(&self) -> i64 {
        self.operation("eval").and_then(|value| value.parse().ok()).unwrap_or(0)
    }

    /// The name and value of every operation, in the order written.
    pub fn operations(
        &self,
    ) -> impl Iterator<Item = (&'static str, &'static str)> + Clone + use<T> {
        self.record().operations()
    }

    /// The position, pointing into the book's own bytes so that nothing is copied.
    const fn position(&self) -> Position {
        let position = self.record().position;
        let [first, second] = position.hands;
        Position {
            __placement: Placement { __bytes: LayoutBytes::Static { bytes: position.board.0 } },
            __hands: Hands::Held {
                both: [
                    Hand { __bytes: LayoutBytes::Static { bytes: first.0 } },
                    Hand { __bytes: LayoutBytes::Static { bytes: second.0 } },
                ],
            },
            __styles: position.styles.code(),
        }
    }
}

// Each built-in type has its own `value`, because a method that calls a trait cannot be `const`.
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
        Fen { __position: self.position(), __common: self.record().common.to_bytes() }
    }
}

impl Entry<Sfen> {
    /// The position with its move number, which borrows from the book and allocates nothing.
    #[must_use]
    pub const fn value(&self) -> Sfen {
        Sfen { __position: self.position(), __common: self.record().common.to_bytes() }
    }
}

/// The contents of an [`Entry`], and the owner of the generic method `value`.
///
/// `Entry` cannot have a generic `value` beside its `const` methods of that name, because they
/// would overlap. So it dereferences to this type: a call finds a `const` method where one exists,
/// and otherwise falls back through `Deref` to the generic one.
#[doc(hidden)]
pub struct AnyEntry<T> {
    book: BookView<'static>,
    index: usize,
    value: PhantomData<fn() -> T>,
}

impl<T> Deref for Entry<T> {
    type Target = AnyEntry<T>;

    fn deref(&self) -> &AnyEntry<T> {
        &self.0
    }
}

// These are written out because a derive would require each trait of `T` too.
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
